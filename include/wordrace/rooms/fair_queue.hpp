#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "wordrace/base/loop.hpp"
#include "wordrace/base/result.hpp"

namespace wordrace::rooms {

/// Work that is too slow for a loop that serves games, shared out evenly on a loop of its own.
///
/// Each client has a line for each kind of job, and the next job is the one that would end first if all lines
/// were served at once. So a long line delays only itself. Any thread may use it.
class FairQueue {
 public:
  enum class Kind : std::uint8_t { word_list, recap, qr_code, large_lobby, languages };

  struct Job {
    std::uint64_t client;
    Kind kind;
    std::size_t cost;  ///< In bytes of word list that would take as long to read.
    Task work;
  };

  explicit FairQueue(Loop& worker) : worker_(worker) {}

  /// Refuses the job if its line or the whole queue is full.
  [[nodiscard]] std::optional<Refusal> offer(Job job);
  /// For a job that must be done, and whose number is bounded elsewhere.
  void push(Job job);

 private:
  struct Line {
    std::size_t waiting_cost = 0;
    std::uint64_t ends_at = 0;
  };

  void enqueue(Job job);
  void run_next();

  Loop& worker_;
  std::mutex mutex_;
  std::multimap<std::uint64_t, Job> jobs_;  // By when they would end, on a clock that counts cost.
  std::map<std::pair<std::uint64_t, Kind>, Line> lines_;
  std::size_t waiting_cost_ = 0;
  std::uint64_t now_ = 0;
};

}  // namespace wordrace::rooms
