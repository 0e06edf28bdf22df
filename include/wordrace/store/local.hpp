#pragma once

#include <deque>
#include <mutex>

#include "wordrace/store/database.hpp"

namespace wordrace::store {

/// Shares one `Database` between loops, with group commit.
///
/// It has no thread of its own, which would cost two context switches a move. Calls queue up, and one
/// loop at a time takes all that wait and commits them together: the busier the server, the larger the group.
class LocalBackend {
 public:
  /// Slow upkeep runs on `upkeep_loop`, so that no loop that serves games waits for the disk.
  LocalBackend(std::unique_ptr<Database> database, std::function<Time()> clock, Loop& upkeep_loop);
  ~LocalBackend();

  std::unique_ptr<Store> connect(Loop& loop);

 private:
  class Connection;
  struct Job;
  using Jobs = std::vector<std::shared_ptr<Job>>;

  void submit(std::shared_ptr<Job> job);
  void give_turn(const Job& job);
  void take_turn(Loop& here);
  Jobs next_group();
  void run(const Jobs& jobs);
  bool attempt(const Task& work);
  void start_upkeep();
  void sweep();

  std::unique_ptr<Database> database_;
  std::function<Time()> clock_;
  Loop& upkeep_loop_;
  std::unique_ptr<Timer> upkeep_timer_;
  std::optional<Time> complained_at_;  // Guarded by the turn, like the database.

  std::mutex mutex_;
  std::deque<std::shared_ptr<Job>> waiting_;
  bool turn_taken_ = false;
};

/// The wall clock at the first call plus the time since, so that setting the system's clock moves no
/// deadline. Time that the machine spends asleep counts.
Time steady_wall_time();

}  // namespace wordrace::store
