#pragma once

#include <list>

#include "wordrace/http/server.hpp"
#include "wordrace/system/io_loop.hpp"

#include "admission.hpp"
#include "response_head.hpp"

namespace wordrace::http {

class Session;

/// The connections of one loop. One sweep times them all out, which spares each request a timer.
class Lane {
 public:
  Lane(net::IoLoop& loop, std::size_t index, const ServerOptions& options, metrics::Metrics& metrics);

  // From any thread.
  net::IoLoop& loop() const { return loop_; }
  void adopt(net::TcpSocket socket, net::Address peer, Admission::Verdict verdict);
  /// Closes each connection once it is idle, and calls `done` after the last.
  void drain(Millis allowed, Task done);

 private:
  friend Session;
  void sweep();
  void forget(std::list<std::shared_ptr<Session>>::iterator session);

  net::IoLoop& loop_;
  const std::size_t index_;
  const ServerOptions& options_;
  metrics::Metrics& metrics_;
  std::list<std::shared_ptr<Session>> sessions_;
  std::unique_ptr<Timer> sweeper_;
  Task on_drained_;
  bool draining_ = false;
};

/// One connection: read a request, have it answered, write the response, and again.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(Lane& lane, net::TcpSocket socket, net::Address peer, Admission::Ticket ticket);

 private:
  friend Lane;
  using Clock = metrics::Clock;
  /// `idle` is between requests. A proxy expects such a connection to close, and blames no request.
  enum class State : std::uint8_t { connected, idle, reading, answering, lingering, closed };

  void enter(State state, Clock::duration allowed);
  void read();
  void advance();
  void dispatch(Request request);
  void refuse(const Refusal& refusal);
  void respond(Response response);
  void hand_over(Takeover takeover, std::string head);
  void write(std::string bytes, void (Session::*then)());
  void next_request();
  void linger();
  void discard_input();
  void time_out();
  void close();

  Lane& lane_;
  std::list<std::shared_ptr<Session>>::iterator place_;
  net::TcpSocket socket_;
  net::Address peer_;
  Admission::Ticket ticket_;
  RequestReader reader_;
  std::string output_;
  std::shared_ptr<const std::string> shared_output_;  // Follows `output_`.
  Clock::time_point since_;
  Clock::time_point deadline_;
  State state_ = State::idle;
  Afterwards afterwards_ = Afterwards::close;
  bool head_only_ = false;
};

}  // namespace wordrace::http
