#pragma once

#include <chrono>
#include <mutex>

#include "wordrace/base/loop.hpp"

namespace wordrace::app {

/// Notices when the whole process has not been running: stopped by a signal, frozen with its container, or
/// asleep with its machine. Nobody could be heard meanwhile, so nobody's silence counts.
class StallWatch {
 public:
  /// Before any thread starts. `loop` keeps the watch wound.
  explicit StallWatch(Loop& loop);
  StallWatch(const StallWatch&) = delete;
  StallWatch& operator=(const StallWatch&) = delete;
  ~StallWatch();

  /// The time since the start or the last stall. It asks the kernel, so it is true from the moment of waking,
  /// whichever thread wakes first.
  Millis running_for();

 private:
  void wind();

  int ticker_;  // Counts the seconds since it was last read.
  std::unique_ptr<Timer> winder_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point running_since_ = std::chrono::steady_clock::now();
};

}  // namespace wordrace::app
