// What the host controls: the settings, the words and the game's clock.
#include <algorithm>
#include <utility>

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

Refusal no_game() { return {Fault::wrong_phase, "no_game"}; }

Clock running_again(const Context& context) {
  return {.ends_at = context.now + *context.lobby.clock.remaining_ms};
}

/// Puts a restart of the clock first if it stood still, so that only `clock_changed` ever ends a pause.
Decision with_clock_running(const Context& context, Records records) {
  if (context.lobby.clock.remaining_ms) records.insert(records.begin(), ClockChanged{running_again(context)});
  return {std::move(records)};
}

}  // namespace

Result<Decision> rule(const Context& context, const ChangeSettings& change) {
  const Settings& current = context.lobby.settings;
  const auto settings = patched(current, change.patch);
  if (!settings) return settings.error();
  if (*settings == current) return Decision{};

  Settings allowed_in_game = current;
  allowed_in_game.locked = settings->locked;
  allowed_in_game.max_players = settings->max_players;
  if (context.lobby.in_game() && *settings != allowed_in_game) {
    return Refusal{Fault::wrong_phase, "settings_in_game"};
  }
  if (!context.lobby.in_game()) {
    if (const auto fine = check_language(*settings, context.languages); !fine) return fine.error();
  }
  Records records = replace_names(context, *settings);
  records.insert(records.begin(), SettingsChanged{*settings});
  return Decision{std::move(records)};
}

Result<Decision> rule(const Context& context, const ChangeWords& change) {
  if (context.lobby.in_game()) return Refusal{Fault::wrong_phase, "list_in_game"};
  if (!change.list && !context.lobby.host_list) return Decision{};
  Decision decision{{WordsChanged{change.list}}};
  for (const Player& player : context.lobby.players) {
    const bool knows = change.list && player.id == context.actor;
    if (knows != player.knows_words) decision.records.emplace_back(KnowledgeChanged{player.id, knows});
  }
  return decision;
}

Result<Decision> rule(const Context& context, Start /*start*/) {
  const Lobby& lobby = context.lobby;
  if (lobby.in_game()) return Refusal{Fault::wrong_phase, "game_running"};
  if (const auto fine = check_language(lobby.settings, context.languages); !fine) return fine.error();
  const Mode& mode = mode_of(lobby);
  if (lobby.playing_seats() == 0 && mode.fewest_players() == 1)
    return Refusal{Fault::not_enough_players, "no_players"};
  if (lobby.playing_seats() < mode.fewest_players())
    return Refusal{Fault::not_enough_players,
                   "too_few_players",
                   {{"mode", mode.name()}, {"players", mode.fewest_players()}}};
  if (const auto& list = lobby.host_list; list && std::cmp_less(list->size(), lobby.settings.rounds))
    return Refusal{Fault::not_enough_words,
                   "too_few_words",
                   {{"rounds", lobby.settings.rounds}, {"words", list->size()}}};
  return Decision{{GameStarted{context.now + lead_in(lobby.settings)}}};
}

Result<Decision> rule(const Context& context, Pause /*pause*/) {
  const Clock& clock = context.lobby.clock;
  if (!context.lobby.in_game()) return no_game();
  if (clock.paused) return Decision{};
  const Millis remaining =
      clock.ends_at ? std::max(*clock.ends_at - context.now, Millis{0}) : *clock.remaining_ms;
  return Decision{{ClockChanged{{.paused = true, .remaining_ms = remaining}}}};
}

Result<Decision> rule(const Context& context, Resume /*resume*/) {
  if (!context.lobby.in_game()) return no_game();
  if (!context.lobby.clock.paused) return Decision{};
  return Decision{{ClockChanged{running_again(context)}}};
}

Result<Decision> rule(const Context& context, Skip skip) {
  const Lobby& lobby = context.lobby;
  if (!lobby.in_game()) return no_game();
  const bool playing = lobby.phase == Phase::playing;
  Records records = playing ? end_round(context, Ending::cut_short) : after_countdown(context);
  if (skip.stay_paused && lobby.clock.paused && !std::holds_alternative<GameEnded>(records.back())) {
    const Millis whole_phase = playing ? lobby.settings.pause_length() : lobby.settings.round_length();
    records.emplace_back(ClockChanged{{.paused = true, .remaining_ms = whole_phase}});
  }
  return with_clock_running(context, std::move(records));
}

Result<Decision> rule(const Context& context, Stop /*stop*/) {
  if (!context.lobby.in_game()) return no_game();
  const Standings standings = rank_sides(context.lobby);
  Records records;
  if (context.lobby.phase == Phase::playing)
    records.emplace_back(RoundEnded{.cut_short = true, .standings = standings});
  records.emplace_back(GameEnded{standings});
  return with_clock_running(context, std::move(records));
}

}  // namespace wordrace::lobby
