#pragma once

#include "wordrace/rooms/rooms.hpp"

#include "steady_clock.hpp"

namespace wordrace::rooms {

/// A room's place in its lobby's stored log, and whether the log may have grown past it. Make one call to the
/// store at a time, and keep this alive until its reply.
class LobbyLog {
 public:
  /// What was missed: the entries since our place or, if the log no longer continues from there, the lobby
  /// anew.
  struct Missed {
    std::vector<store::Entry> entries;
    std::optional<lobby::Lobby> lobby;
  };

  /// A moment, for `is_current_as_of`. Later ones are greater.
  using Mark = std::uint64_t;

  LobbyLog(std::string code, store::Store& store, SteadyClock& clock, const RoomTools& tools)
      : code_(std::move(code)), store_(store), clock_(clock), tools_(tools) {}

  void read(store::Reply<Missed> reply);
  /// Adds `records`, which follow from `lobby`, unless the log has grown since.
  void append(const lobby::Lobby& lobby, const lobby::Records& records, std::optional<store::Charge> charge,
              store::Reply<store::Written> reply);
  /// Deletes the log, unless it has grown since.
  void erase(store::Reply<store::Written> reply);
  /// False if the log has expired.
  void keep_for(Millis lifetime, store::Reply<bool> reply);

  std::int64_t version() const { return position_.stamp; }

  /// Whether the log must be read before anything is decided.
  bool is_behind() const { return may_be_behind_ || announced_ > position_.number; }
  /// Announcements can be lost without a trace, so a shared log that has been quiet until then needs a
  /// `check`.
  Time check_at() const { return check_at_; }
  /// It may overlap other calls. `on_doubt` is called if the log must now be read.
  void check(Task on_doubt);
  /// Until then a store that has failed is best left alone.
  Time retry_at() const { return retry_at_; }
  void back_off();
  void doubt() { may_be_behind_ = true; }
  /// Another node says that it has written the entry of this number.
  void hear_of(std::int64_t number) { announced_ = std::max(announced_, number); }

  void hear(const store::Announcement& news);
  /// Moves our place on over the announced entries that follow from it, and gives them. Not during a call.
  std::vector<store::Entry> take_announced();

  Mark mark() { return ++latest_mark_; }
  /// Whether we have all that anyone had written by then.
  bool is_current_as_of(Mark mark) const { return !store_.is_shared() || mark <= current_as_of_; }

 private:
  template <class T>
  void compute(std::size_t bytes, std::function<T()> work, store::Reply<T> reply);
  store::Append next_entry(std::string data) const;
  void send(store::Append append, store::Reply<store::Written> reply);
  Refusal note_failure();

  const std::string code_;
  store::Store& store_;
  SteadyClock& clock_;
  const RoomTools& tools_;

  store::Position position_;
  std::size_t checkpoint_bytes_ = 0;
  std::size_t bytes_since_checkpoint_ = 0;

  bool has_been_read_ = false;
  bool may_be_behind_ = true;
  std::int64_t announced_ = 0;
  std::vector<store::Announcement> carried_;
  Mark latest_mark_ = 0;
  Mark current_as_of_ = 0;
  Time check_at_ = Time::max();
  Time retry_at_;
};

/// Throws unless the rules can run `lobby`.
void require_sound(const lobby::Lobby& lobby);

inline Refusal lobby_failed() { return {Fault::internal_error, "lobby_failed"}; }

}  // namespace wordrace::rooms
