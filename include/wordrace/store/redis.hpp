#pragma once

#include "wordrace/store/store.hpp"

namespace boost::asio::ssl {
class context;
}

namespace wordrace::net {
class IoLoop;
}

namespace wordrace::redis {

struct Location {
  std::string host;
  std::uint16_t port = 6379;
  std::string user;
  std::string password;
  unsigned database = 0;
  bool uses_tls = false;
  std::shared_ptr<boost::asio::ssl::context> tls;  ///< Set by `trust`, and shared by all connections.

  /// Reads `redis[s]://[[user]:password@]host[:port][/database]`.
  static std::optional<Location> parse(std::string_view text);
  /// With TLS, call it before connecting. Trusts the authorities in that PEM file, or else the system's.
  /// Throws if there are none to read.
  void trust(const std::optional<std::string>& authorities);
  /// The URL without its credentials.
  std::string describe() const;
};

/// A store on Redis 7 or Valkey that any number of nodes may share. It connects, and reconnects, by itself.
/// Until it has first connected its refusals give the cause, and its time is the system's.
std::unique_ptr<store::Store> connect(net::IoLoop& loop, const Location& location,
                                      store::Capacity capacity = {});

}  // namespace wordrace::redis
