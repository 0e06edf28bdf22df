#pragma once

#include <chrono>
#include <mutex>

#include <boost/asio/posix/stream_descriptor.hpp>

#include "wordrace/system/io_loop.hpp"

namespace wordrace::app {

/// Notices when the whole process has not been running: stopped by a signal, frozen with its container, or
/// asleep with its machine. Nobody could be heard meanwhile, so nobody's silence counts.
class StallWatch {
 public:
  /// Before any thread starts. `loop` keeps the watch wound.
  explicit StallWatch(net::IoLoop& loop);

  /// The time since the start or the last stall. It asks the kernel, so it is true from the moment of waking,
  /// whichever thread wakes first.
  Millis running_for();

 private:
  void wind();

  net::asio::posix::stream_descriptor ticker_;  // Counts the seconds since it was last read.
  std::mutex mutex_;
  std::chrono::steady_clock::time_point running_since_ = std::chrono::steady_clock::now();
};

}  // namespace wordrace::app
