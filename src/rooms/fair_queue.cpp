#include "wordrace/rooms/fair_queue.hpp"

#include <algorithm>

#include "wordrace/base/limits.hpp"

namespace wordrace::rooms {

std::optional<Refusal> FairQueue::offer(Job job) {
  const std::lock_guard lock(mutex_);
  const auto line = lines_.find({job.client, job.kind});
  if (line != lines_.end() && line->second.waiting_cost + job.cost > limits::slow_work_bytes_per_address)
    return Refusal{Fault::rate_limited, "address_waiting"};
  if (waiting_cost_ + job.cost > limits::slow_work_bytes) return Refusal{Fault::busy, "server_behind"};
  enqueue(std::move(job));
  return std::nullopt;
}

void FairQueue::push(Job job) {
  const std::lock_guard lock(mutex_);
  enqueue(std::move(job));
}

void FairQueue::enqueue(Job job) {
  job.cost = std::max(job.cost, 4 * limits::kib);  // No job is free.
  Line& line = lines_[{job.client, job.kind}];
  line.ends_at = std::max(line.ends_at, now_) + job.cost;
  line.waiting_cost += job.cost;
  waiting_cost_ += job.cost;
  jobs_.emplace(line.ends_at, std::move(job));
  worker_.post([this] { run_next(); });
}

void FairQueue::run_next() {
  std::unique_lock lock(mutex_);
  const auto next = jobs_.extract(jobs_.begin());
  const Job& job = next.mapped();
  now_ = next.key();
  waiting_cost_ -= job.cost;
  const auto line = lines_.find({job.client, job.kind});
  line->second.waiting_cost -= job.cost;
  if (line->second.waiting_cost == 0) lines_.erase(line);
  lock.unlock();
  job.work();
}

}  // namespace wordrace::rooms
