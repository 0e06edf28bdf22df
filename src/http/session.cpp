#include "session.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/write.hpp>

#include "request_reader.hpp"
#include "stream_socket.hpp"

namespace wordrace::http {
namespace {

using namespace std::chrono_literals;
using net::ErrorCode;
namespace asio = net::asio;

constexpr Millis sweep_interval = 500ms;
constexpr Millis linger_time = 2s;
constexpr std::size_t first_read_bytes = 768;  // Small, as every idle connection holds that much.
constexpr std::size_t later_read_bytes = 8 * limits::kib;
constexpr std::size_t bulky_body_bytes = 48 * limits::kib;

auto into(ErrorCode& error) { return asio::redirect_error(use_async, error); }

Refusal too_slow() {
  return {Fault::request_timeout, "request_too_slow", {{"seconds", limits::request_time.count()}}};
}

Async<Response> refuse(Refusal refusal) { co_return problem(refusal); }

Async<void> run_session(std::unique_ptr<Session> session) { co_await session->run(); }

}  // namespace

Session::Session(Sessions& all, net::TcpSocket socket, net::Address peer, Admission::Verdict verdict)
    : all_(all), socket_(std::move(socket)), peer_(peer), verdict_(std::move(verdict)) {}

Async<void> Session::run() {
  all_.add(*this);
  enter(State::busy, limits::request_time);
  while (true) {
    Request request;
    const Result<bool> arrived = co_await read(request);
    if (arrived && !*arrived) break;

    enter(State::busy, limits::response_time);
    Async<Response> answer = arrived ? all_.options.router.answer(request) : refuse(arrived.error());
    Response response = co_await std::move(answer);
    const bool goes_on = finish(response, request, static_cast<bool>(arrived));
    if (response.takeover) {
      hand_over(response);
      break;
    }

    if (SharingBody::size(response.body()) > bulky_body_bytes) co_await all_.bulky_writes.pass();
    ErrorCode error;
    beast::response_serializer<SharingBody, JoinedFields> serializer(response);
    co_await beast::async_write(socket_, serializer, into(error));
    if (error || all_.drained_by()) break;
    if (!goes_on) {
      if (verdict_.can_linger) co_await linger();
      break;
    }
    enter(State::idle, limits::keep_alive_time);
  }
  close();
}

/// False if the connection ends first.
Async<Result<bool>> Session::read(Request& request) {
  constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
  if (verdict_.refusal) co_return *verdict_.refusal;
  RequestReader reader(request,
                       [this](const Request& so_far) { return all_.options.router.body_limit(so_far); });
  while (true) {
    const auto step = reader.advance(input_);
    if (!step) co_return step.error();
    if (*step == RequestReader::Step::complete) break;
    if (reader.has_begun() && state_ != State::reading) enter(State::reading, limits::request_time);
    if (!reader.has_begun() && input_.capacity() > first_read_bytes) input_.shrink_to_fit();

    ErrorCode error;
    if (*step == RequestReader::Step::send_continue) {
      co_await asio::async_write(socket_, asio::buffer(go_on), into(error));
    } else {
      const auto space = input_.prepare(reader.has_begun() ? later_read_bytes : first_read_bytes);
      input_.commit(co_await socket_.async_read_some(space, into(error)));
    }
    if (error == asio::error::operation_aborted && socket_.is_open()) co_return too_slow();
    if (error || !socket_.is_open()) co_return false;
  }
  request.loop_index = all_.index;
  request.client = net::client_key(net::client_behind(all_.options.trusted_proxies, peer_,
                                                      request.header("x-forwarded-for").value_or("")));
  co_return true;
}

/// Counts the response and completes its header. True if the connection takes another request.
bool Session::finish(Response& response, const Request& request, bool can_go_on) {
  all_.metrics.observe(metrics::Latency::request, since_);
  if (!response.refusal.empty()) all_.metrics.count_refusal(response.refusal);

  const bool goes_on = can_go_on && request.keep_alive() && !response.takeover && !all_.drained_by();
  if (!goes_on || request.version() < 11)
    response.insert(field::connection, goes_on ? "keep-alive" : "close");
  if (!response.takeover && response.result_int() != 204 && response.result_int() != 304)
    response.insert(field::content_length, std::to_string(SharingBody::size(response.body())));
  add_common_headers(response);
  if (request.method() == beast::verb::head) {
    response.body() = {};
    response.takeover.reset();
  }
  return goes_on;
}

void Session::hand_over(Response& response) {
  auto& loop = static_cast<net::IoLoop&>(*response.takeover->loop);
  if (auto socket = make_stream_socket(socket_, std::move(verdict_.ticket), loop)) {
    loop.post([start = std::move(response.takeover->start), socket,
               head = response.head(response.version(), response.result_int())] { start(socket, head); });
  }
}

/// Closing with input unread would reset the connection, and the client might never see the response.
Async<void> Session::linger() {
  enter(State::busy, linger_time);
  ErrorCode error;
  error = socket_.shutdown(net::TcpSocket::shutdown_send, error);
  input_.clear();
  while (!error) co_await socket_.async_read_some(input_.prepare(later_read_bytes), into(error));
}

void Session::enter(State state, Clock::duration allowed) {
  state_ = state;
  since_ = Clock::now();
  deadline_ = since_ + allowed;
}

void Session::enforce_deadline(Clock::time_point now) {
  const auto drained_by = all_.drained_by();
  if (drained_by && state_ == State::idle) return close();
  if (now < std::min(deadline_, drained_by.value_or(deadline_))) return;
  if (state_ != State::reading) return close();
  ErrorCode ignored;
  ignored = socket_.cancel(ignored);
}

void Session::close() {
  ErrorCode ignored;
  ignored = socket_.close(ignored);
  verdict_.ticket.give_back();
  unlink();
  all_.on_closed();
}

Sessions::Sessions(net::IoLoop& loop, std::size_t index, const ServerOptions& options,
                   metrics::Metrics& metrics)
    : loop(loop),
      index(index),
      options(options),
      metrics(metrics),
      bulky_writes(loop),
      sweeper_(loop.make_timer([this] { sweep(); })) {
  loop.post([this] { sweep(); });
}

void Sessions::start(net::TcpSocket socket, net::Address peer, Admission::Verdict verdict) {
  asio::co_spawn(loop.get_executor(),
                 run_session(std::make_unique<Session>(*this, std::move(socket), peer, std::move(verdict))),
                 [](const std::exception_ptr& failure) {
                   if (failure) std::rethrow_exception(failure);  // The loop logs it.
                 });
}

void Sessions::drain(Millis allowed, Task done) {
  loop.post([this, allowed, done = std::move(done)] {
    drained_by_ = Session::Clock::now() + allowed;
    on_drained_ = done;
    sweep();
  });
}

void Sessions::sweep() {
  const auto now = Session::Clock::now();
  for (auto next = open_.begin(); next != open_.end();) (next++)->enforce_deadline(now);
  on_closed();
  sweeper_->set(sweep_interval);
}

void Sessions::on_closed() {
  if (open_.empty() && on_drained_) std::exchange(on_drained_, {})();
}

}  // namespace wordrace::http
