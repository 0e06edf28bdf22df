#pragma once

#include <functional>

#include "wordrace/lobby/lobby.hpp"
#include "wordrace/rooms/services.hpp"

namespace wordrace::rooms {

/// A lobby's recaps, each worked out once, in the background, when first asked for.
class Recaps {
 public:
  using Json = std::shared_ptr<const std::string>;
  using Reply = std::function<void(const Result<Json>&)>;

  /// It is used on `loop`, and replies there.
  Recaps(Loop& loop, const Services& services) : loop_(loop), services_(services) {}

  /// `round` has ended. Working it out counts against `client`.
  void get(const lobby::Lobby& lobby, int round, std::uint64_t client, Reply reply);

 private:
  struct Entry;
  std::optional<Refusal> work_out(const std::shared_ptr<Entry>& entry, std::uint64_t client);

  Loop& loop_;
  const Services& services_;
  std::vector<std::shared_ptr<Entry>> entries_;
};

}  // namespace wordrace::rooms
