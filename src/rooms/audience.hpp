#pragma once

#include "wordrace/rooms/rooms.hpp"

#include "feed.hpp"

namespace wordrace::rooms {

/// Shows a lobby to those who look at it: snapshots, and events down their streams.
class Audience {
 public:
  /// `lobby` is the room's own, and outlives this.
  Audience(const lobby::Lobby& lobby, Loop& loop, const RoomTools& tools,
           std::function<void(lobby::PlayerId)> on_stream_lost);

  bool empty() const { return feed_->empty(); }

  /// What follows each viewer's `view::snapshot_head`. It ends in the blank line that ends an event.
  const std::shared_ptr<const std::string>& snapshot_body();
  const std::shared_ptr<const std::string>& past_games();
  /// Starts a stream with `preamble` and a snapshot.
  void admit(std::shared_ptr<stream::Socket> socket, std::string_view preamble, view::Viewer viewer,
             Time now);

  /// The lobby has just taken `record`.
  void announce(const lobby::Record& record, Time now);
  /// The lobby has been replaced by one that does not follow from it.
  void start_over(Time now);
  /// A frame that is no part of the lobby's history. Typing may wait for `send_due`.
  void relay(std::string_view frame, Time now);

  /// Sends the typing that has waited, or a ping, if it is time to. Returns when it next will be.
  Time send_due(Time now);

  void dismiss(lobby::PlayerId player);
  void dismiss_all(std::string_view reason);

 private:
  stream::Greeting greeting(std::string_view preamble, view::Viewer viewer, Time now);

  const lobby::Lobby& lobby_;
  const RoomTools& tools_;
  std::shared_ptr<stream::Feed> feed_;
  std::shared_ptr<const std::string> snapshot_body_;  // Encoded on demand, once per change.
  std::shared_ptr<const std::string> past_games_;     // Likewise, once per game or new name.
  Time last_sent_;
  Time typing_due_ = Time::max();
};

std::string frame_of(const view::Event& event);

}  // namespace wordrace::rooms
