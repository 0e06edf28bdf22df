#pragma once

#include <deque>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "wordrace/base/loop.hpp"

namespace wordrace::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

/// Naming the executor spares every socket and operation a type-erased copy of it.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

/// Runs `task`. An exception is logged, and goes no further.
void logging_failure(const Task& task);

/// A `Loop` that is an Asio context, run by one thread.
class IoLoop final : public Loop, public asio::io_context {
 public:
  IoLoop() : asio::io_context(1) {}

  void post(Task task) override;
  void defer(Task task) override;
  void post_patiently(Task task) override;
  std::unique_ptr<Timer> make_timer(Task ring) override;

  /// Runs until `stop`. An exception that escapes a task is logged and ends only that task.
  void run_until_stopped();

  /// Destroys the tasks that never ran. They may hold sockets of other loops, so with several loops
  /// do this to all before destroying any.
  void abandon_tasks();

 private:
  void schedule_deferred();
  void run_deferred(std::chrono::steady_clock::time_point scheduled_at);
  void run_patient_task();

  std::deque<Task> patient_;
  std::deque<Task> deferred_;
  bool deferred_scheduled_ = false;
};

}  // namespace wordrace::net
