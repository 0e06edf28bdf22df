#pragma once

#include "wordrace/store/store.hpp"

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

  /// Reads `redis://[[user]:password@]host[:port][/database]`.
  static std::optional<Location> parse(std::string_view text);
  /// The URL without its credentials.
  std::string describe() const;
};

/// A store on Redis 7 or Valkey that any number of nodes may share. It connects, and reconnects, by itself.
/// Until it has first connected its refusals give the cause, and its time is the system's.
std::unique_ptr<store::Store> connect(net::IoLoop& loop, const Location& location,
                                      store::Capacity capacity = {});

}  // namespace wordrace::redis
