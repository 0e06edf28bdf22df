#include "wordrace/system/io_loop.hpp"

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>

namespace wordrace::net {
namespace {

class IoTimer final : public Timer {
 public:
  IoTimer(const Executor& executor, Task ring)
      : timer_(executor), ring_(std::make_shared<Task>(std::move(ring))) {}

  void set(Millis delay) override {
    timer_.expires_after(delay);
    // Asio cannot cancel a wait that has already come due, so the handler checks for itself.
    timer_.async_wait([this, ring = std::weak_ptr(ring_), setting = ++settings_](const ErrorCode& error) {
      if (const auto alive = ring.lock(); alive && !error && setting == settings_) (*alive)();
    });
  }

 private:
  using Clock = std::chrono::steady_clock;
  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> timer_;
  std::shared_ptr<Task> ring_;
  std::uint64_t settings_ = 0;
};

}  // namespace

void logging_failure(const Task& task) {
  try {
    task();
  } catch (const std::exception& error) {
    spdlog::error("A task failed: {}", error.what());
  }
}

void IoLoop::post(Task task) { asio::post(get_executor(), std::move(task)); }

void IoLoop::defer(Task task) {
  deferred_.push_back(std::move(task));
  if (!std::exchange(deferred_scheduled_, true)) schedule_deferred();
}

void IoLoop::schedule_deferred() {
  asio::post(get_executor(), [this, now = std::chrono::steady_clock::now()] { run_deferred(now); });
}

/// For a quarter as long as the rest of the loop's turn took, so that a busy loop gives them a fifth of its
/// time.
void IoLoop::run_deferred(std::chrono::steady_clock::time_point scheduled_at) {
  using Clock = std::chrono::steady_clock;
  const auto started = Clock::now();
  const auto until = started + (started - scheduled_at) / 4;
  do {
    const Task task = std::move(deferred_.front());
    deferred_.pop_front();
    logging_failure(task);
  } while (!deferred_.empty() && Clock::now() < until);
  deferred_scheduled_ = !deferred_.empty();
  if (deferred_scheduled_) schedule_deferred();
}

void IoLoop::post_patiently(Task task) {
  patient_.push_back(std::move(task));
  if (patient_.size() == 1) post([this] { run_patient_task(); });
}

void IoLoop::run_patient_task() {
  logging_failure(patient_.front());
  patient_.pop_front();
  if (!patient_.empty()) post([this] { run_patient_task(); });
}

void IoLoop::abandon_tasks() {
  shutdown();
  patient_.clear();
  deferred_.clear();
}

std::unique_ptr<Timer> IoLoop::make_timer(Task ring) {
  return std::make_unique<IoTimer>(get_executor(), std::move(ring));
}

void IoLoop::run_until_stopped() {
  const auto stay_awake = asio::make_work_guard(get_executor());
  while (!stopped()) logging_failure([this] { run(); });
}

}  // namespace wordrace::net
