#pragma once

#include "audience.hpp"
#include "crowd_tally.hpp"
#include "lobby_log.hpp"
#include "presence.hpp"

namespace wordrace::rooms {

/// Talks to the same lobby's rooms on other nodes, about what is not in the log: who is present, typing,
/// reactions and the crowd. On a store that is not shared it does nothing.
class Peers final : public store::Watcher {
 public:
  /// The parts of the room that news from other nodes goes to.
  struct Recipients {
    const lobby::Lobby& lobby;
    LobbyLog& log;
    Presence& presence;
    Audience& audience;
    Task wake;  ///< The room may now have something to do.
    std::function<void(std::uint64_t node, const lobby::CrowdCount&)> hear_crowd;
  };

  Peers(std::string code, store::Store& store, Recipients room)
      : code_(std::move(code)), store_(store), room_(std::move(room)) {}

  void relay(std::string_view frame);
  /// `node` tells this room's count from the others'.
  void report_crowd(std::uint64_t node, const lobby::CrowdCount& count);
  /// Says who is present here, if it is time to, and returns when it next will be. `now` never goes back.
  Time report_presence(Time now);

  void on_appended(std::int64_t number) override;
  void on_entry(const store::Announcement& news) override;
  void on_message(std::string_view message) override;
  void on_gap() override;

 private:
  const std::string code_;
  store::Store& store_;
  Recipients room_;
  Time reported_at_;
};

}  // namespace wordrace::rooms
