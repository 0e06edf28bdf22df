#pragma once

#include <functional>

#include "wordrace/rooms/rooms.hpp"

namespace wordrace::rooms {

/// A lobby's recaps, each worked out once, in the background, when first asked for.
class Recaps {
 public:
  using Reply = std::function<void(const Result<SharedText>&)>;

  /// It is used on `loop`, and replies there.
  Recaps(Loop& loop, const RoomTools& tools) : loop_(loop), tools_(tools) {}

  /// `round` has ended. Working it out counts against `client`.
  void get(const lobby::Lobby& lobby, int round, std::uint64_t client, Reply reply);

 private:
  struct Cached;
  std::optional<Refusal> work_out(const std::shared_ptr<Cached>& cached, std::uint64_t client);

  Loop& loop_;
  const RoomTools& tools_;
  std::vector<std::shared_ptr<Cached>> by_round_;
};

}  // namespace wordrace::rooms
