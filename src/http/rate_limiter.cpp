#include "wordrace/http/rate_limiter.hpp"

#include <algorithm>
#include <vector>

#include "wordrace/base/random.hpp"

namespace wordrace::http {

std::uint64_t combine_keys(std::uint64_t first, std::uint64_t second) {
  return SeededRandom(SeededRandom(first).next() ^ second).next();
}

Time RateLimiter::Shard::get(std::uint64_t key, Time now) const {
  const auto found = full_at.find(key);
  return found == full_at.end() ? now : std::max(found->second, now);
}

void RateLimiter::Shard::set(std::uint64_t key, Time until, Time now) {
  if (full_at.size() >= limits::rate_limit_keys / shard_count) {
    // Forgets the half that would lapse soonest: a flood of addresses must not lock newcomers out.
    std::vector<Time> times;
    times.reserve(full_at.size());
    for (const auto& bucket : full_at) times.push_back(bucket.second);
    const auto middle = times.begin() + std::ssize(times) / 2;
    std::ranges::nth_element(times, middle);
    std::erase_if(full_at, [&](const auto& bucket) { return bucket.second <= std::max(*middle, now); });
  }
  full_at[key] = until;
}

std::optional<Millis> RateLimiter::consult(const limits::Rate& rate, std::uint64_t key, bool spends) {
  if (!enabled_) return std::nullopt;
  const Time now = clock_();
  key = combine_keys(reinterpret_cast<std::uintptr_t>(&rate), key);
  Shard& shard = shards_[key % shard_count];
  const std::lock_guard lock(shard.mutex);
  const Time full_after_spending = shard.get(key, now) + rate.interval;
  const Millis early = full_after_spending - now - rate.burst * rate.interval;
  if (early > Millis{0}) return early;
  if (spends) shard.set(key, full_after_spending, now);
  return std::nullopt;
}

std::optional<Millis> RateLimiter::spend(const limits::Rate& rate, std::uint64_t key) {
  return consult(rate, key, true);
}

Result<Done> RateLimiter::allow(const limits::Rate& rate, std::uint64_t key, std::string_view reason) {
  if (const auto wait = spend(rate, key)) return Refusal{Fault::rate_limited, reason, {}, *wait};
  return Done{};
}

std::optional<Millis> RateLimiter::wait(const limits::Rate& rate, std::uint64_t key) {
  return consult(rate, key, false);
}

void RateLimiter::mark(std::uint64_t key, Millis lifetime) {
  if (!enabled_) return;
  const Time now = clock_();
  Shard& shard = shards_[key % shard_count];
  const std::lock_guard lock(shard.mutex);
  shard.set(key, now + lifetime, now);
}

bool RateLimiter::is_marked(std::uint64_t key) {
  const Time now = clock_();
  Shard& shard = shards_[key % shard_count];
  const std::lock_guard lock(shard.mutex);
  return shard.get(key, now) > now;
}

}  // namespace wordrace::http
