#include "connection.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>

#include "wordrace/system/addresses.hpp"

namespace wordrace::redis {
namespace {

using namespace std::chrono_literals;
using net::ErrorCode;
namespace asio = net::asio;

constexpr Millis watchdog_interval = 250ms;
constexpr Millis heartbeat_interval = 1s;
constexpr Millis longest_wait_for_company = 100ms;

std::string encode(const Command& command) {
  std::vector<const char*> words;
  std::vector<std::size_t> sizes;
  for (const std::string_view word : command) {
    words.push_back(word.data());
    sizes.push_back(word.size());
  }
  char* bytes = nullptr;
  const auto size =
      redisFormatCommandArgv(&bytes, static_cast<int>(words.size()), words.data(), sizes.data());
  if (size < 0) throw std::bad_alloc();
  const std::unique_ptr<char, decltype(&redisFreeCommand)> owner(bytes, &redisFreeCommand);
  return {bytes, static_cast<std::size_t>(size)};
}

bool is_message(const redisReply& reply) {
  return reply.type == REDIS_REPLY_ARRAY && reply.elements == 3 && text_of(*reply.element[0]) == "message";
}

}  // namespace

Connection::Connection(net::IoLoop& loop, Location location, Hooks hooks)
    : loop_(loop),
      location_(std::move(location)),
      hooks_(std::move(hooks)),
      watchdog_(loop.make_timer([this] { watch_over(); })),
      late_writer_(loop.make_timer([this] {
        is_write_due_ = false;
        if (state_ == State::open) write();
      })) {
  watch_over();
}

void Connection::send(const Command& command, OnReply on_reply) {
  if (state_ == State::open) return enqueue(encode(command), std::move(on_reply));
  if (state_ == State::opening) {
    early_.emplace_back(encode(command), std::move(on_reply));
  } else {
    loop_.post([on_reply = std::move(on_reply)] { on_reply(nullptr); });
  }
}

void Connection::send_soon(const Command& command) {
  const auto ignore = [](const redisReply*) {};
  const auto now = Clock::now();
  if (state_ != State::open || now >= written_at_ + longest_wait_for_company) return send(command, ignore);
  link_->queued += encode(command);
  link_->pending.push_back({ignore, now});
  if (!std::exchange(is_write_due_, true)) late_writer_->set(longest_wait_for_company);
}

void Connection::hang_up(std::string cause) {
  if (state_ != State::down) fail(std::move(cause));
}

void Connection::dial() {
  state_ = State::opening;
  link_ = std::make_shared<Link>(loop_.get_executor());
  const auto on_connected = [this, link = link_](const ErrorCode& error, const asio::ip::tcp::endpoint&) {
    if (link != link_) return;
    if (error) return fail(error.message());
    ErrorCode ignored;
    ignored = link->socket.set_option(asio::ip::tcp::no_delay(true), ignored);
    location_.uses_tls ? secure() : log_in();
  };
  link_->resolver.async_resolve(
      location_.host, std::to_string(location_.port),
      [this, link = link_, on_connected](const ErrorCode& error, const auto& endpoints) {
        if (link != link_) return;
        if (error) return fail(error.message());
        asio::async_connect(link->socket, endpoints, on_connected);
      });
}

void Connection::secure() {
  SSL* session = link_->tls.emplace(link_->socket, *location_.tls).native_handle();
  const char* host = location_.host.c_str();
  if (SSL_set1_host(session, host) != 1) return fail("no certificate can be checked against that name");
  // Hosted services pick their certificate by this name, which may not be an address.
  if (!net::parse_address(host)) SSL_set_tlsext_host_name(session, host);
  link_->tls->async_handshake(
      asio::ssl::stream_base::client, [this, link = link_, session](const ErrorCode& error) {
        if (link != link_) return;
        if (!error) return log_in();
        const long verdict = SSL_get_verify_result(session);
        fail(verdict == X509_V_OK
                 ? "TLS could not be set up: " + error.message()
                 : fmt::format("its certificate is refused: {}", X509_verify_cert_error_string(verdict)));
      });
}

void Connection::log_in() {
  read();
  const auto step = [this](const Command& command, bool is_last) {
    enqueue(encode(command), [this, is_last](const redisReply* reply) {
      if (!reply) return;
      // Only the error's first words: Redis quotes the arguments of a command that it does not know.
      if (reply->type == REDIS_REPLY_ERROR)
        return fail(std::string(text_of(*reply).substr(0, text_of(*reply).find_first_of("'`"))));
      if (is_last) open();
    });
  };
  if (!location_.password.empty())
    step({"AUTH", location_.user.empty() ? std::string_view("default") : location_.user, location_.password},
         false);
  step({"SELECT", std::to_string(location_.database)}, false);
  step({"PING"}, true);  // Refused while Redis loads its data.
}

void Connection::open() {
  state_ = State::open;
  if (std::exchange(has_ever_opened_, true)) spdlog::info("Connected to {} again", location_.describe());
  hooks_.on_open();
  for (auto& [bytes, on_reply] : std::exchange(early_, {})) enqueue(bytes, std::move(on_reply));
}

void Connection::enqueue(std::string_view bytes, OnReply on_reply) {
  link_->queued += bytes;
  link_->pending.push_back({std::move(on_reply), Clock::now()});
  write();
}

void Connection::write() {
  if (!link_->writing.empty() || link_->queued.empty()) return;
  link_->writing.swap(link_->queued);
  written_at_ = Clock::now();
  const auto on_written = [this, link = link_](const ErrorCode& error, std::size_t) {
    link->writing.clear();
    if (link == link_) error ? fail(error.message()) : write();
  };
  link_->with_stream(
      [&](auto& stream) { asio::async_write(stream, asio::buffer(link_->writing), on_written); });
}

void Connection::read() {
  const auto on_read = [this, link = link_](const ErrorCode& error, std::size_t count) {
    if (link != link_) return;
    if (error) return fail(error.message());
    redisReaderFeed(link->reader.get(), link->input.data(), count);
    read();
    take_replies();
  };
  link_->with_stream([&](auto& stream) { stream.async_read_some(asio::buffer(link_->input), on_read); });
}

void Connection::take_replies() {
  for (const auto link = link_; link == link_;) {
    void* parsed = nullptr;
    if (redisReaderGetReply(link->reader.get(), &parsed) != REDIS_OK)
      return fail("it does not speak Redis's protocol");
    const std::unique_ptr<redisReply, decltype(&freeReplyObject)> reply(static_cast<redisReply*>(parsed),
                                                                        &freeReplyObject);
    if (!reply) return;
    if (hooks_.on_message && is_message(*reply)) {
      hooks_.on_message(text_of(*reply->element[1]), text_of(*reply->element[2]));
    } else if (link->pending.empty()) {
      fail("it sent a reply to nothing");
    } else {
      const OnReply on_reply = std::move(link->pending.front().on_reply);
      link->pending.pop_front();
      net::logging_failure([&] { on_reply(reply.get()); });
    }
  }
}

void Connection::watch_over() {
  watchdog_->set(watchdog_interval);
  if (state_ == State::down) return dial();
  const auto now = Clock::now();
  const auto oldest = link_->pending.empty() ? now : link_->pending.front().since;
  if (now - (state_ == State::opening ? link_->since : oldest) > limits::store_answer_time)
    return fail(link_->tls && state_ == State::opening ? "it did not answer in time, and may not speak TLS"
                                                       : "it did not answer in time");
  if (state_ == State::open && now >= beat_at_) {
    beat_at_ = now + heartbeat_interval;
    hooks_.on_heartbeat();
  }
}

void Connection::fail(std::string cause) {
  if (std::exchange(state_, State::down) == State::open)
    spdlog::error("Lost {}: {}", location_.describe(), cause);
  last_failure_ = std::move(cause);
  const auto link = std::exchange(link_, nullptr);
  ErrorCode ignored;
  ignored = link->socket.close(ignored);
  for (const Pending& pending : std::exchange(link->pending, {}))
    net::logging_failure([&] { pending.on_reply(nullptr); });
  for (const auto& early : std::exchange(early_, {})) net::logging_failure([&] { early.second(nullptr); });
}

}  // namespace wordrace::redis
