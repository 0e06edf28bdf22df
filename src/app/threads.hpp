#pragma once

#include <deque>
#include <thread>
#include <vector>

#include "wordrace/system/io_loop.hpp"

namespace wordrace::app {

/// The process's loops and the threads that run them.
class Threads {
 public:
  explicit Threads(unsigned game_threads);

  /// Those that serve requests and rooms.
  const std::vector<net::IoLoop*>& game_loops() const { return game_loops_; }
  /// For long computations; it yields the processor to the others.
  net::IoLoop& background() { return loops_[0]; }
  /// For waiting on the disk.
  net::IoLoop& upkeep() { return loops_[1]; }

  void start();
  /// Waits for the threads and destroys what they left undone. Call it before destroying anything that
  /// was given a loop.
  void stop();

 private:
  std::deque<net::IoLoop> loops_;
  std::vector<net::IoLoop*> game_loops_;
  std::vector<std::thread> threads_;
};

}  // namespace wordrace::app
