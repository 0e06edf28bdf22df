#pragma once

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/records.hpp"

namespace wordrace::rooms {

/// How long the store should hold the lobby, were it last used now.
Millis idle_time(const lobby::Lobby& lobby, Time now);

/// The same once it has `records`, if they open it or change that.
std::optional<Millis> new_idle_time(const lobby::Lobby& lobby, const lobby::Records& records, Time now);

/// How long a lobby stays in memory and in the store. An open stream counts as constant use.
class Lifetime {
 public:
  void note_use(Time now) { last_used_ = now; }
  void note_renewal(Time now) { renew_at_ = now + renewal_interval; }

  /// When the store should next be told `left`. For a lobby that has just been loaded that is at once.
  Time renew_at() const { return renew_at_; }
  Millis left(Time now, bool has_streams, Millis idle_time = limits::lobby_idle_time) const {
    return idle_time - (has_streams ? Millis{0} : now - last_used_);
  }
  Time unload_at(bool has_streams) const { return has_streams ? Time::max() : last_used_ + unload_after; }

 private:
  static constexpr Millis renewal_interval = std::chrono::minutes(1);
  /// Long enough for the last players to be marked away first.
  static constexpr Millis unload_after = std::chrono::seconds(40);

  Time last_used_;
  Time renew_at_;
};

}  // namespace wordrace::rooms
