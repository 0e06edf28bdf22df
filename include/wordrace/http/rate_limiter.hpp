#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "wordrace/base/limits.hpp"
#include "wordrace/base/result.hpp"

namespace wordrace::http {

/// Token buckets, one per rate and key. Any thread may use it.
class RateLimiter {
 public:
  /// `clock` must never go back, as a shared store's can: every bucket would be empty until it caught up.
  RateLimiter(bool enabled, std::function<Time()> clock) : enabled_(enabled), clock_(std::move(clock)) {}

  bool is_enabled() const { return enabled_; }

  /// Spends a token, or says how long until there is one. `rate` is a constant of `limits`.
  std::optional<Millis> spend(const limits::Rate& rate, std::uint64_t key);
  /// `spend`, with the wait as a refusal.
  Result<Done> allow(const limits::Rate& rate, std::uint64_t key,
                     std::string_view reason = "too_many_requests");
  /// What `spend` would say, without spending.
  std::optional<Millis> wait(const limits::Rate& rate, std::uint64_t key);

  /// Remembers `key` for a while, within the same bound on memory.
  void mark(std::uint64_t key, Millis lifetime);
  bool is_marked(std::uint64_t key);

 private:
  /// A bucket is just the time at which it will be full again, and can be forgotten from then on.
  struct Shard {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, Time> full_at;

    Time get(std::uint64_t key, Time now) const;
    void set(std::uint64_t key, Time until, Time now);
  };

  static constexpr std::size_t shard_count = 64;

  std::optional<Millis> consult(const limits::Rate& rate, std::uint64_t key, bool spends);

  const bool enabled_;
  const std::function<Time()> clock_;
  std::array<Shard, shard_count> shards_;
};

/// One key for a pair of them.
std::uint64_t combine_keys(std::uint64_t first, std::uint64_t second);

}  // namespace wordrace::http
