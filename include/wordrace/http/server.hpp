#pragma once

#include "wordrace/http/router.hpp"
#include "wordrace/system/metrics.hpp"

namespace wordrace::net {
class IoLoop;
}

namespace wordrace::http {

struct ServerOptions {
  std::string host;
  std::uint16_t port = 0;  ///< 0 takes any free one.
  std::size_t max_connections = 0;
  bool limit_per_address = true;
  std::vector<net::Network> trusted_proxies;
  const Router& router;
};

/// HTTP/1.0 and 1.1. The first loop accepts connections and deals them out to all in turn.
class Server {
 public:
  /// Listens at once; throws a one-line `std::runtime_error` if it cannot.
  Server(ServerOptions options, const std::vector<net::IoLoop*>& loops, metrics::Metrics& metrics);
  /// The loops have stopped and abandoned their tasks.
  ~Server();

  std::uint16_t port() const;

  /// Stops listening and answers the requests that are under way or arrive whole within `allowed`.
  /// `done` is called on one of the loops.
  void drain(Millis allowed, Task done);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace wordrace::http
