#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/intrusive/list.hpp>

#include "wordrace/http/server.hpp"
#include "wordrace/system/io_loop.hpp"

#include "admission.hpp"
#include "turnstile.hpp"

namespace wordrace::http {

class Sessions;

/// One connection: read a request, have it answered, write the response, and again.
class Session
    : public boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::auto_unlink>> {
 public:
  using Clock = metrics::Clock;

  Session(Sessions& all, net::TcpSocket socket, net::Address peer, Admission::Verdict verdict);

  Async<void> run();
  /// Ends whatever has taken too long. While the server drains, that includes being idle.
  void enforce_deadline(Clock::time_point now);

 private:
  /// `idle` is between requests. A proxy expects such a connection to close, and blames no request.
  enum class State : std::uint8_t { idle, reading, busy };

  Async<Result<bool>> read(Request& request);
  bool finish(Response& response, const Request& request, bool can_go_on);
  void hand_over(Response& response);
  Async<void> linger();
  void enter(State state, Clock::duration allowed);
  void close();

  Sessions& all_;
  net::TcpSocket socket_;
  net::Address peer_;
  Admission::Verdict verdict_;
  boost::beast::flat_buffer input_;
  State state_ = State::busy;
  Clock::time_point since_;
  Clock::time_point deadline_;
};

/// The sessions of one loop. One sweep times them all out, which spares each request a timer.
class Sessions {
 public:
  Sessions(net::IoLoop& loop, std::size_t index, const ServerOptions& options, metrics::Metrics& metrics);

  // From any thread.
  void start(net::TcpSocket socket, net::Address peer, Admission::Verdict verdict);
  /// Closes each connection once it is idle, and calls `done` after the last.
  void drain(Millis allowed, Task done);

  // For a session.
  void add(Session& session) { open_.push_back(session); }
  void on_closed();
  /// While the server drains, when it stops waiting for requests under way.
  std::optional<Session::Clock::time_point> drained_by() const { return drained_by_; }

  net::IoLoop& loop;
  const std::size_t index;
  const ServerOptions& options;
  metrics::Metrics& metrics;
  Turnstile bulky_writes;  // Such as a large lobby's recap, which all its viewers ask for at once.

 private:
  void sweep();

  boost::intrusive::list<Session, boost::intrusive::constant_time_size<false>> open_;
  std::unique_ptr<Timer> sweeper_;
  std::optional<Session::Clock::time_point> drained_by_;
  Task on_drained_;
};

}  // namespace wordrace::http
