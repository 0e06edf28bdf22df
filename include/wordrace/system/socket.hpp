#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "wordrace/base/loop.hpp"

namespace wordrace::stream {

/// The writing end of a connection whose request is over. It is used on one loop and never blocks.
class Socket {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void on_writable() = 0;
    virtual void on_peer_gone() = 0;
  };

  virtual ~Socket() = default;

  /// The listener is called later, never from within a call to the socket, and not after `close`.
  virtual void listen(Listener& listener) = 0;
  /// How many bytes it took, or nothing if the peer is gone. After taking only some it calls `on_writable`.
  virtual std::optional<std::size_t> send(std::span<const std::string_view> pieces) = 0;
  virtual void close() = 0;
};

/// Turns a connection into a stream that lasts until it is closed.
struct Takeover {
  Loop* loop;  ///< One of the server's.
  /// Called on `loop`. `head`, the status line and headers, is yet to be sent.
  std::function<void(std::shared_ptr<Socket> socket, std::string_view head)> start;
};

}  // namespace wordrace::stream
