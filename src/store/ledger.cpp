#include "ledger.hpp"

namespace wordrace::store {

Written Ledger::charge(const std::string& log, const Charge& charge) {
  const auto held = charges_.find({log, charge.budget});
  const Charge earlier = held == charges_.end() ? Charge{} : held->second;
  const std::int64_t payers_sum = sum({charge.budget, charge.payer}) + charge.amount -
                                  (earlier.payer == charge.payer ? earlier.amount : 0);
  const std::int64_t total = sum({charge.budget, std::nullopt}) + charge.amount - earlier.amount;
  if (payers_sum > charge.payer_limit.value_or(payers_sum)) return Written::payer_full;
  if (total > charge.total_limit.value_or(total)) return Written::full;
  add(earlier, -earlier.amount);
  add(charge, charge.amount);
  charges_[{log, charge.budget}] = charge;
  if (const auto freed = charges_.extract({log, charge.frees})) add(freed.mapped(), -freed.mapped().amount);
  return Written::done;
}

void Ledger::release(const std::string& log) {
  for (auto held = charges_.lower_bound({log, ""}); held != charges_.end() && held->first.first == log;
       held = charges_.erase(held)) {
    add(held->second, -held->second.amount);
  }
}

std::int64_t Ledger::sum(const Account& account) const {
  const auto found = sums_.find(account);
  return found == sums_.end() ? 0 : found->second;
}

void Ledger::add(const Charge& charge, std::int64_t amount) {
  for (const Account& account :
       {Account{charge.budget, charge.payer}, Account{charge.budget, std::nullopt}}) {
    sums_[account] += amount;
    if (sums_[account] == 0) sums_.erase(account);
  }
}

}  // namespace wordrace::store
