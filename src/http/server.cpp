#include "wordrace/http/server.hpp"

#include <atomic>
#include <deque>

#include <spdlog/spdlog.h>

#include "session.hpp"

namespace wordrace::http {
namespace {

using net::ErrorCode;
using Tcp = net::asio::ip::tcp;

constexpr Millis accept_pause{100};

net::Address address_of(const Tcp::endpoint& endpoint) {
  const auto address = endpoint.address();
  return (address.is_v6() ? address.to_v6() : make_address_v6(net::asio::ip::v4_mapped, address.to_v4()))
      .to_bytes();
}

}  // namespace

class Server::Listener {
 public:
  Listener(ServerOptions options, const std::vector<net::IoLoop*>& loops, metrics::Metrics& metrics)
      : options_(std::move(options)),
        admission_(std::make_shared<Admission>(options_.max_connections)),
        acceptor_(listen(*loops.front())),
        port_(acceptor_.local_endpoint().port()),
        pause_(loops.front()->make_timer([this] { accept(); })) {
    for (net::IoLoop* loop : loops) by_loop_.emplace_back(*loop, by_loop_.size(), options_, metrics);
    loops.front()->post([this] { accept(); });
  }

  std::uint16_t port() const { return port_; }

  void drain(Millis allowed, Task done) {
    by_loop_.front().loop.post([this, allowed, done = std::move(done)] {
      acceptor_.close();
      const auto busy_loops = std::make_shared<std::atomic<std::size_t>>(by_loop_.size());
      for (Sessions& sessions : by_loop_) {
        sessions.drain(allowed, [busy_loops, done] {
          if (--*busy_loops == 0) done();
        });
      }
    });
  }

 private:
  using Acceptor = net::asio::basic_socket_acceptor<Tcp, net::Executor>;

  Acceptor listen(net::IoLoop& loop) const try {
    const auto address =
        net::asio::ip::make_address(options_.host == "localhost" ? "127.0.0.1" : options_.host);
    const Tcp::endpoint endpoint(address, options_.port);
    Acceptor acceptor(loop.get_executor(), endpoint.protocol());
    acceptor.set_option(Acceptor::reuse_address(true));
    acceptor.set_option(Tcp::no_delay(true));  // Accepted sockets inherit it.
    acceptor.bind(endpoint);
    acceptor.listen(std::numeric_limits<std::uint16_t>::max());  // The kernel lowers it to its own limit.
    return acceptor;
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("cannot listen on {} port {}: {}", options_.host, options_.port, error.code().message()));
  }

  void accept() {
    if (!acceptor_.is_open()) return;
    Sessions& sessions = by_loop_[accepted_ % by_loop_.size()];
    acceptor_.async_accept(
        sessions.loop.get_executor(), peer_,
        [this, &sessions](const ErrorCode& error, net::TcpSocket socket) {
          if (!acceptor_.is_open()) return;
          if (error) {
            // Out of descriptors, most likely. Trying again at once would spin; clients wait in the backlog.
            if (!std::exchange(paused_, true))
              spdlog::warn("Not accepting connections for now: {}", error.message());
            return pause_->set(accept_pause);
          }
          if (std::exchange(paused_, false)) spdlog::info("Accepting connections again");
          ++accepted_;
          const net::Address peer = address_of(peer_);
          accept();
          const bool is_counted =
              options_.limit_per_address && !net::is_trusted(options_.trusted_proxies, peer);
          sessions.start(std::move(socket), peer,
                         admission_->enter(is_counted ? std::optional(net::client_key(peer)) : std::nullopt));
        });
  }

  const ServerOptions options_;
  std::shared_ptr<Admission> admission_;
  std::deque<Sessions> by_loop_;
  Acceptor acceptor_;
  const std::uint16_t port_;
  std::unique_ptr<Timer> pause_;
  Tcp::endpoint peer_;
  std::size_t accepted_ = 0;
  bool paused_ = false;
};

Server::Server(ServerOptions options, const std::vector<net::IoLoop*>& loops, metrics::Metrics& metrics)
    : listener_(std::make_unique<Listener>(std::move(options), loops, metrics)) {}

Server::~Server() = default;

std::uint16_t Server::port() const { return listener_->port(); }

void Server::drain(Millis allowed, Task done) { listener_->drain(allowed, std::move(done)); }

}  // namespace wordrace::http
