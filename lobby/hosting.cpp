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

  if (context.lobby.in_game() && *settings != with_door_of(current, *settings))
    return Refusal{Fault::wrong_phase, "settings_in_game"};
  // A room that is no longer kept is as good as deleted.
  if (current.keep && !settings->keep && !owns(context.lobby, context.actor) &&
      context.lobby.find(context.lobby.rightful_host))
    return Refusal{Fault::not_host, "owner_only"};
  if (!context.lobby.in_game()) {
    if (const auto fine = check_language(*settings, context.languages); !fine) return fine.error();
  }
  Records records = replace_names(context, *settings);
  records.insert(records.begin(), SettingsChanged{*settings});
  if (settings->teams != current.teams)
    std::ranges::move(deal_teams(context, settings->teams), std::back_inserter(records));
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
  const int sides =
      count_sides(lobby, [&](const Player& player) { return player.playing && !sits_out(context, player); });
  if (sides == 0 && mode.fewest_sides() == 1) return Refusal{Fault::not_enough_players, "no_players"};
  if (sides < mode.fewest_sides())
    return Refusal{Fault::not_enough_players,
                   lobby.settings.teams > 0 ? "too_few_teams" : "too_few_players",
                   {{"mode", mode.name()}, {"players", mode.fewest_sides()}}};
  const int rounds = mode.rounds(lobby.settings);
  if (const auto& list = lobby.host_list; list && !lobby.challenge && std::cmp_less(list->size(), rounds))
    return Refusal{Fault::not_enough_words, "too_few_words", {{"rounds", rounds}, {"words", list->size()}}};

  Decision decision{{GameStarted{context.now + lead_in(lobby.settings)}}};
  for (const Player& player : lobby.players) {
    if (player.playing && sits_out(context, player)) decision.records.emplace_back(WentOut{player.id});
  }
  return decision;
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
  Records records = playing ? end_round(context, Ending::skipped) : after_countdown(context);
  if (skip.stay_paused && lobby.clock.paused && !std::holds_alternative<GameEnded>(records.back())) {
    const Millis whole_phase = playing ? lobby.settings.pause_length()
                                       : std::get<RoundStarted>(records.front()).ends_at - context.now;
    records.emplace_back(ClockChanged{{.paused = true, .remaining_ms = whole_phase}});
  }
  return with_clock_running(context, std::move(records));
}

Result<Decision> rule(const Context& context, Stop /*stop*/) {
  if (!context.lobby.in_game()) return no_game();
  if (context.lobby.phase == Phase::playing)
    return with_clock_running(context, end_round(context, Ending::stopped));
  return with_clock_running(context, {GameEnded{rank_players(context.lobby), context.now}});
}

}  // namespace wordrace::lobby
