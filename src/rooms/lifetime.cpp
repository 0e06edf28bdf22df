#include "lifetime.hpp"

namespace wordrace::rooms {
namespace {

using lobby::Purpose;

Millis idle_time_of(const auto& opened, Time now) {
  if (opened.purpose == Purpose::challenge)
    return std::max(opened.challenge.value().closes_at + limits::challenge_results_time - now, Millis{1});
  if (opened.purpose == Purpose::quick_match) return limits::quick_lobby_idle_time;
  return opened.settings.keep ? limits::kept_lobby_idle_time : limits::lobby_idle_time;
}

}  // namespace

Millis idle_time(const lobby::Lobby& lobby, Time now) { return idle_time_of(lobby, now); }

std::optional<Millis> new_idle_time(const lobby::Lobby& lobby, const lobby::Records& records, Time now) {
  if (const auto* opened = std::get_if<lobby::Opened>(&records.front())) return idle_time_of(*opened, now);
  const auto* change = std::get_if<lobby::SettingsChanged>(&records.front());
  if (!change || change->settings.keep == lobby.settings.keep) return std::nullopt;
  return idle_time_of(lobby::Opened{.settings = change->settings}, now);
}

}  // namespace wordrace::rooms
