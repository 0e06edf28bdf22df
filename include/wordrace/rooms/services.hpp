#pragma once

#include "wordrace/base/random.hpp"
#include "wordrace/rooms/fair_queue.hpp"
#include "wordrace/scoring/dictionary.hpp"
#include "wordrace/system/metrics.hpp"

namespace wordrace::rooms {

/// What rooms are given. All of it may be used from any loop.
struct Services {
  const scoring::Dictionary& dictionary;
  Random& random;
  metrics::Metrics& metrics;
  FairQueue& background;
  /// How long the process has been running without a stall.
  std::function<Millis()> running_for = Millis::max;
};

}  // namespace wordrace::rooms
