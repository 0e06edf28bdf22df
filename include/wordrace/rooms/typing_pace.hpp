#pragma once

#include <algorithm>
#include <atomic>

#include "wordrace/base/time.hpp"

namespace wordrace::rooms {

/// Most events are typing, and most of an event's cost is its sends. So a quiet server passes typing on at
/// once, and a busy one lets it wait for its lobby's next event. Any thread may use it.
class TypingPace {
 public:
  /// Within 400 ms, on a beat that all lobbies share: a thread that wakes once for many finds its caches
  /// warm.
  static Time end_of_wait(Time now) {
    using Beats = std::chrono::duration<std::int64_t, std::ratio<1, 50>>;
    return std::chrono::floor<Beats>(now + Millis{400});
  }

  /// True for a burst of 200, and then for 100 a second. Two threads may both get the last turn.
  bool take_turn(Time now) {
    const Time earlier = full_at_.load(std::memory_order_relaxed);
    // Any further ahead, and the clock has been set back.
    const Time full_at = (earlier > now + 2 * burst ? now : std::max(earlier, now)) + interval;
    if (full_at > now + burst) return false;
    full_at_.store(full_at, std::memory_order_relaxed);
    return true;
  }

 private:
  static constexpr Millis interval{10};
  static constexpr Millis burst = 200 * interval;

  std::atomic<Time> full_at_;
};

}  // namespace wordrace::rooms
