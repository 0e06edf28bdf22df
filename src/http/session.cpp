#include "session.hpp"

#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>

#include "wordrace/base/limits.hpp"

#include "stream_socket.hpp"

namespace wordrace::http {
namespace {

using namespace std::chrono_literals;
using net::ErrorCode;
namespace asio = net::asio;

constexpr Millis sweep_interval = 500ms;
constexpr Millis linger_time = 2s;

}  // namespace

Lane::Lane(net::IoLoop& loop, std::size_t index, const ServerOptions& options, metrics::Metrics& metrics)
    : loop_(loop),
      index_(index),
      options_(options),
      metrics_(metrics),
      sweeper_(loop.make_timer([this] { sweep(); })) {
  loop.post([this] { sweep(); });
}

void Lane::adopt(net::TcpSocket socket, net::Address peer, Admission::Verdict verdict) {
  auto session = std::make_shared<Session>(*this, std::move(socket), peer, std::move(verdict.ticket));
  asio::dispatch(loop_.get_executor(),
                 [this, session, refusal = verdict.refusal, can_linger = verdict.can_linger] {
                   session->place_ = sessions_.insert(sessions_.end(), session);
                   session->enter(Session::State::connected, limits::request_time);
                   refusal ? session->refuse(*refusal) : session->read();
                   if (!can_linger) session->close();
                 });
}

void Lane::drain(Millis allowed, Task done) {
  loop_.post([this, allowed, done = std::move(done)] {
    for (const auto& session : sessions_)
      session->deadline_ = std::min(session->deadline_, Session::Clock::now() + allowed);
    draining_ = true;
    on_drained_ = done;
    sweep();
  });
}

void Lane::sweep() {
  const auto now = Session::Clock::now();
  for (auto next = sessions_.begin(); next != sessions_.end();) {
    Session& session = **next++;
    if (draining_ && session.state_ == Session::State::idle) {
      session.close();
    } else if (now >= session.deadline_) {
      session.time_out();
    }
  }
  if (sessions_.empty() && on_drained_) std::exchange(on_drained_, {})();
  sweeper_->set(sweep_interval);
}

void Lane::forget(std::list<std::shared_ptr<Session>>::iterator session) {
  sessions_.erase(session);
  if (sessions_.empty() && on_drained_) std::exchange(on_drained_, {})();
}

Session::Session(Lane& lane, net::TcpSocket socket, net::Address peer, Admission::Ticket ticket)
    : lane_(lane),
      socket_(std::move(socket)),
      peer_(peer),
      ticket_(std::move(ticket)),
      reader_(lane.options_.body_limit) {}

void Session::enter(State state, Clock::duration allowed) {
  state_ = state;
  since_ = Clock::now();
  deadline_ = since_ + allowed;
}

void Session::read() {
  const auto space = reader_.space();
  socket_.async_read_some(asio::buffer(space.data(), space.size()),
                          [self = shared_from_this()](const ErrorCode& error, std::size_t count) {
                            if (self->state_ > State::reading) return;  // Timed out.
                            if (error) return self->close();
                            self->reader_.received(count);
                            self->advance();
                          });
}

void Session::advance() {
  const auto step = reader_.advance();
  if (!step) return refuse(step.error());
  if (*step == RequestReader::Step::complete) return dispatch(reader_.take());
  if (state_ != State::reading && !reader_.is_idle()) enter(State::reading, limits::request_time);
  if (*step == RequestReader::Step::send_continue)
    return write("HTTP/1.1 100 Continue\r\n\r\n", &Session::advance);
  read();
}

void Session::dispatch(Request request) {
  enter(State::answering, limits::response_time);
  head_only_ = request.method == "HEAD";
  if (head_only_) request.method = "GET";
  afterwards_ = request.is_http_1_0 ? Afterwards::stay_open_as_asked : Afterwards::stay_open;
  if (!request.keep_alive) afterwards_ = Afterwards::close;
  request.loop_index = lane_.index_;
  request.client = net::client_key(net::client_behind(lane_.options_.trusted_proxies, peer_,
                                                      request.header("x-forwarded-for").value_or("")));

  const auto respond = [self = shared_from_this()](Response response) {
    asio::dispatch(self->socket_.get_executor(),
                   [self, response = std::move(response)]() mutable { self->respond(std::move(response)); });
  };
  try {
    lane_.options_.handler(std::move(request), respond);
  } catch (const std::exception& error) {
    spdlog::error("A request failed: {}", error.what());
    refuse({Fault::internal_error, "The server failed on this request."});
  }
}

void Session::refuse(const Refusal& refusal) {
  if (state_ != State::answering) head_only_ = reader_.request().method == "HEAD";
  enter(State::answering, limits::response_time);
  afterwards_ = Afterwards::close;
  respond(problem(refusal));
}

void Session::respond(Response response) {
  if (state_ != State::answering || !output_.empty()) return;
  lane_.metrics_.observe(metrics::Latency::request, since_);
  if (!response.refusal.empty()) lane_.metrics_.count_refusal(response.refusal);

  if (response.takeover || lane_.draining_) afterwards_ = Afterwards::close;
  std::string bytes = response_head(response, afterwards_);
  if (response.takeover && !head_only_) return hand_over(std::move(*response.takeover), std::move(bytes));
  if (!head_only_) {
    bytes += response.body;
    shared_output_ = std::move(response.shared_body);
  }
  write(std::move(bytes), afterwards_ == Afterwards::close ? &Session::linger : &Session::next_request);
}

void Session::hand_over(Takeover takeover, std::string head) {
  auto& loop = static_cast<net::IoLoop&>(*takeover.loop);
  if (auto socket = make_stream_socket(socket_, std::move(ticket_), loop)) {
    loop.post([start = std::move(takeover.start), socket, head = std::move(head)] { start(socket, head); });
  }
  close();
}

void Session::write(std::string bytes, void (Session::*then)()) {
  output_ = std::move(bytes);
  const std::array<asio::const_buffer, 2> pieces{
      asio::buffer(output_), shared_output_ ? asio::buffer(*shared_output_) : asio::const_buffer()};
  asio::async_write(socket_, pieces, [self = shared_from_this(), then](const ErrorCode& error, std::size_t) {
    std::string().swap(self->output_);
    self->shared_output_.reset();
    if (error || self->state_ == State::closed) return self->close();
    (*self.*then)();
  });
}

void Session::next_request() {
  if (lane_.draining_) return close();
  enter(State::idle, limits::keep_alive_time);
  advance();
}

/// Closing with input unread would reset the connection, and the client might never see the response.
void Session::linger() {
  if (lane_.draining_) return close();
  enter(State::lingering, linger_time);
  ErrorCode ignored;
  ignored = socket_.shutdown(net::TcpSocket::shutdown_send, ignored);
  output_.resize(4 * limits::kib);
  discard_input();
}

void Session::discard_input() {
  socket_.async_read_some(asio::buffer(output_),
                          [self = shared_from_this()](const ErrorCode& error, std::size_t) {
                            error ? self->close() : self->discard_input();
                          });
}

void Session::time_out() {
  if (state_ != State::reading || !output_.empty()) return close();
  ErrorCode ignored;
  ignored = socket_.cancel(ignored);
  refuse({Fault::request_timeout,
          fmt::format("A request must arrive whole within {} s.", limits::request_time.count())});
}

void Session::close() {
  if (std::exchange(state_, State::closed) == State::closed) return;
  ErrorCode ignored;
  ignored = socket_.close(ignored);
  ticket_.give_back();
  const auto self = shared_from_this();
  lane_.forget(place_);
}

}  // namespace wordrace::http
