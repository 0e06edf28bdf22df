#include "admission.hpp"

#include "wordrace/base/limits.hpp"

namespace wordrace::http {

Admission::Verdict Admission::enter(std::optional<net::ClientKey> client) {
  constexpr std::size_t lingering = limits::spare_descriptors / 2;
  const std::lock_guard lock(mutex_);
  const std::size_t total = ++connections_;
  const std::size_t own = client ? ++by_client_[*client] : 0;
  Verdict verdict{
      Ticket(shared_from_this(), client), std::nullopt,
      total <= max_connections_ + lingering && own <= limits::connections_per_address + lingering};
  if (total > max_connections_) {
    verdict.refusal = {Fault::busy, "server_full_of_connections"};
  } else if (own > limits::connections_per_address) {
    verdict.refusal = {Fault::rate_limited, "address_full_of_connections"};
  }
  return verdict;
}

void Admission::Ticket::give_back() {
  const auto admission = std::move(admission_);
  if (!admission) return;
  const std::lock_guard lock(admission->mutex_);
  --admission->connections_;
  if (client_ && --admission->by_client_[*client_] == 0) admission->by_client_.erase(*client_);
}

}  // namespace wordrace::http
