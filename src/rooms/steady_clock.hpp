#pragma once

#include <algorithm>
#include <utility>

#include "wordrace/store/store.hpp"

namespace wordrace::rooms {

/// The store's time with every step back left out. A shared store's clock can be set back, and a chore that
/// was due in a moment must not then wait for it to catch up.
class SteadyClock {
 public:
  explicit SteadyClock(store::Store& store) : store_(store) {}

  Time now() {
    const Time stored = store_.now();
    lead_ += std::max(std::exchange(latest_, stored) - stored, Millis{0});
    return stored + lead_;
  }

  /// What this clock will show when the store's shows `time`.
  Time at_store_time(Time time) const { return time == Time::max() ? time : time + lead_; }

 private:
  store::Store& store_;
  Time latest_;
  Millis lead_{0};
};

}  // namespace wordrace::rooms
