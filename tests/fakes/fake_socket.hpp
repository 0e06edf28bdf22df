#pragma once

#include <limits>
#include <string>
#include <utility>

#include "wordrace/system/socket.hpp"

namespace wordrace::testing {

/// A peer that takes as many bytes as it has room for.
struct FakeSocket final : stream::Socket {
  void listen(Listener& given) override { listener = &given; }

  std::optional<std::size_t> send(std::span<const std::string_view> pieces) override {
    ++sends;
    std::size_t taken = 0;
    for (const std::string_view piece : pieces) {
      const std::string_view part = piece.substr(0, room);
      received += part;
      room -= part.size();
      taken += part.size();
      full = full || part.size() < piece.size();
    }
    return taken;
  }

  void close() override {
    listener = nullptr;
    closed = true;
  }

  void make_room(std::size_t bytes) {
    room = bytes;
    if (std::exchange(full, false) && listener) listener->on_writable();
  }

  void hang_up() const {
    if (listener) listener->on_peer_gone();
  }

  Listener* listener = nullptr;
  std::string received;
  std::size_t room = std::numeric_limits<std::size_t>::max();
  int sends = 0;
  bool full = false;
  bool closed = false;
};

}  // namespace wordrace::testing
