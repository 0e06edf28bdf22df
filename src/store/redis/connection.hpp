#pragma once

#include <array>
#include <deque>

#include <boost/asio/ssl/stream.hpp>
#include <hiredis/hiredis.h>

#include "wordrace/store/redis.hpp"
#include "wordrace/system/io_loop.hpp"

namespace wordrace::redis {

using Command = std::vector<std::string_view>;
/// Gets Redis's reply, which may be an error, or null if the connection failed first.
using OnReply = std::function<void(const redisReply*)>;

inline std::string_view text_of(const redisReply& reply) { return {reply.str, reply.len}; }

/// One pipelined connection: hiredis writes and reads the protocol, Asio moves the bytes.
/// It fails everything under way when Redis is slow or gone, and dials again.
class Connection {
 public:
  struct Hooks {
    /// Redis has accepted the credentials. Commands sent from here go ahead of those that were waiting.
    Task on_open;
    /// Every second while open. It must send something, so that a silent peer is noticed.
    Task on_heartbeat;
    std::function<void(std::string_view channel, std::string_view message)> on_message;
  };

  Connection(net::IoLoop& loop, Location location, Hooks hooks);

  /// `on_reply` is called later, in the order of sending.
  void send(const Command& command, OnReply on_reply);
  /// On a busy connection the command waits up to 100 ms for another to share a write with. Redis spends more
  /// on a read and its writes than on a small command.
  void send_soon(const Command& command);

  /// Fails what is under way, and dials again.
  void hang_up(std::string cause);

  bool has_ever_opened() const { return has_ever_opened_; }
  const std::string& last_failure() const { return last_failure_; }

 private:
  using Clock = std::chrono::steady_clock;
  enum class State : std::uint8_t { down, opening, open };

  struct Pending {
    OnReply on_reply;
    Clock::time_point since;
  };

  /// All that belongs to one attempt to connect. Handlers hold it, and ignore it once it is replaced.
  struct Link {
    explicit Link(const net::Executor& executor) : resolver(executor), socket(executor) {}

    void with_stream(const auto& use) { tls ? use(*tls) : use(socket); }

    net::asio::ip::basic_resolver<net::asio::ip::tcp, net::Executor> resolver;
    net::TcpSocket socket;
    std::optional<net::asio::ssl::stream<net::TcpSocket&>> tls;
    std::unique_ptr<redisReader, decltype(&redisReaderFree)> reader{redisReaderCreate(), &redisReaderFree};
    std::array<char, 16 * limits::kib> input{};
    std::string writing;
    std::string queued;
    std::deque<Pending> pending;
    Clock::time_point since = Clock::now();
  };

  void dial();
  void secure();
  void log_in();
  void open();
  void enqueue(std::string_view bytes, OnReply on_reply);
  void write();
  void read();
  void take_replies();
  void watch_over();
  void fail(std::string cause);

  net::IoLoop& loop_;
  const Location location_;
  const Hooks hooks_;
  std::unique_ptr<Timer> watchdog_;
  std::unique_ptr<Timer> late_writer_;

  State state_ = State::down;
  std::shared_ptr<Link> link_;
  std::vector<std::pair<std::string, OnReply>> early_;  // Sent while opening.
  Clock::time_point beat_at_;
  Clock::time_point written_at_;
  bool is_write_due_ = false;
  std::string last_failure_;
  bool has_ever_opened_ = false;
};

}  // namespace wordrace::redis
