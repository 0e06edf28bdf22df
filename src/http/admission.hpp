#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>

#include "wordrace/base/result.hpp"
#include "wordrace/system/addresses.hpp"

namespace wordrace::http {

/// Counts open connections, in all and by client. Any thread may use it.
class Admission : public std::enable_shared_from_this<Admission> {
 public:
  /// Holds one connection's place until it goes.
  class Ticket {
   public:
    Ticket(Ticket&& other) noexcept = default;
    ~Ticket() { give_back(); }
    void give_back();

   private:
    friend Admission;
    Ticket(std::shared_ptr<Admission> admission, std::optional<net::ClientKey> client)
        : admission_(std::move(admission)), client_(client) {}

    std::shared_ptr<Admission> admission_;
    std::optional<net::ClientKey> client_;
  };

  struct Verdict {
    Ticket ticket;
    std::optional<Refusal> refusal;
    bool can_linger;  ///< Whether there are descriptors enough to see a refusal delivered.
  };

  explicit Admission(std::size_t max_connections) : max_connections_(max_connections) {}

  /// Without a `client` only the total counts.
  Verdict enter(std::optional<net::ClientKey> client);

 private:
  const std::size_t max_connections_;
  std::mutex mutex_;
  std::size_t connections_ = 0;
  std::unordered_map<net::ClientKey, std::size_t> by_client_;
};

}  // namespace wordrace::http
