#pragma once

#include <map>

#include "wordrace/store/store.hpp"

namespace wordrace::store {

/// The logs' charges and their sums, in memory.
class Ledger {
 public:
  /// Takes the charge in place of the log's earlier one on that budget, unless a limit forbids it.
  Written charge(const std::string& log, const Charge& charge);
  void release(const std::string& log);
  std::int64_t total(const std::string& budget) const { return sum({budget, std::nullopt}); }

 private:
  /// A budget with one of its payers, or with all of them.
  using Account = std::pair<std::string, std::optional<std::string>>;

  std::int64_t sum(const Account& account) const;
  void add(const Charge& charge, std::int64_t amount);

  std::map<std::pair<std::string, std::string>, Charge> charges_;  // By log and budget.
  std::map<Account, std::int64_t> sums_;
};

}  // namespace wordrace::store
