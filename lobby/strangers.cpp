// A lobby that runs itself, for people who do not know each other.
#include <algorithm>

#include "wordrace/base/limits.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

using namespace std::chrono_literals;

// With the countdown, either is under 15 s.
constexpr Millis gathering_time = 8s;
constexpr Millis podium_time = 11s;
constexpr int idle_rounds_allowed = 1;

Settings settings_for(const std::string& language, const scoring::Languages& languages) {
  Settings settings{.rounds = 3,
                    .pause_seconds = 8,
                    .max_players = limits::quick_seats,
                    .late_join = LateJoin::now,
                    .generated_names = true,
                    .language = language,
                    .family_friendly = true};
  const auto lengths = languages.get(language, settings.accents).lengths();
  if (!lengths.empty())
    settings.word_length =
        std::ranges::min(lengths, {}, [&](int length) { return std::abs(length - settings.word_length); });
  return settings;
}

bool is_idle(const Player& player) {
  return player.is_person() && (player.away_since || player.idle_rounds > idle_rounds_allowed);
}

}  // namespace

Result<Decision> rule(const Context& context, const JoinStrangers& join) {
  const Lobby& lobby = context.lobby;
  if (!lobby.exists())
    return open_for(
        context,
        {join.code, join.watch, settings_for(join.language, context.languages), Purpose::quick_match},
        {.seat_key = join.seat.seat_key}, join.seat);
  if (lobby.purpose != Purpose::quick_match || lobby.settings.language != join.language)
    return Refusal{Fault::lobby_full, "code_in_use"};
  return rule(context, join.seat);
}

std::optional<Time> self_running_time(const Lobby& lobby) {
  if (lobby.purpose != Purpose::quick_match) return std::nullopt;
  if (lobby.people() == 0 || std::ranges::any_of(lobby.players, is_idle)) return at_once;
  if (lobby.in_game()) return std::nullopt;
  return lobby.clock.ends_at.value_or(at_once);
}

Decision run_itself(const Context& context) {
  const Lobby& lobby = context.lobby;
  if (lobby.people() == 0) return {.deletes_lobby = true};
  if (const auto idle = std::ranges::find_if(lobby.players, is_idle); idle != lobby.players.end())
    return {{Left{idle->id, Departure::idle}}};
  if (!lobby.clock.ends_at)
    return {{ClockChanged{
        {.ends_at = context.now + (lobby.phase == Phase::waiting ? gathering_time : podium_time)}}}};
  if (const int seats = lobby.playing_seats(); seats < fewest_among_strangers)
    return *rule(context, AddBot{seats % 2 == 0 ? BotLevel::medium : BotLevel::easy});
  return {{GameStarted{context.now + lead_in(lobby.settings)}}};
}

}  // namespace wordrace::lobby
