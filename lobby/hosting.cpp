// What the host controls: the settings, the words and the game's clock.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

Refusal no_game() { return {Fault::wrong_phase, "No game is running."}; }

Clock running_again(const Turn& turn) { return {.ends_at = turn.now + *turn.lobby.clock.remaining_ms}; }

/// Puts a restart of the clock first if it stood still, so that only `clock_changed` ever ends a pause.
Decision with_clock_running(const Turn& turn, Records records) {
  if (turn.lobby.clock.remaining_ms) records.insert(records.begin(), ClockChanged{running_again(turn)});
  return {std::move(records)};
}

}  // namespace

Result<Decision> rule(const Turn& turn, const ChangeSettings& change) {
  const Settings& current = turn.lobby.settings;
  const auto settings = patched(current, change.patch);
  if (!settings) return settings.error();
  if (*settings == current) return Decision{};

  Settings allowed_in_game = current;
  allowed_in_game.locked = settings->locked;
  allowed_in_game.max_players = settings->max_players;
  if (turn.lobby.in_game() && *settings != allowed_in_game) {
    return Refusal{Fault::wrong_phase, "During a game only locked and max_players can change."};
  }
  Records records =
      settings->generated_names && !current.generated_names ? replace_typed_names(turn) : Records{};
  records.insert(records.begin(), SettingsChanged{*settings});
  return Decision{std::move(records)};
}

Result<Decision> rule(const Turn& turn, const ChangeWords& change) {
  if (turn.lobby.in_game())
    return Refusal{Fault::wrong_phase, "The word list can change only between games."};
  if (!change.list && !turn.lobby.host_list) return Decision{};
  Decision decision{{WordsChanged{change.list}}};
  for (const Player& player : turn.lobby.players) {
    const bool knows = change.list && player.id == turn.actor;
    if (knows != player.knows_words) decision.records.emplace_back(KnowledgeChanged{player.id, knows});
  }
  return decision;
}

Result<Decision> rule(const Turn& turn, Start /*start*/) {
  const Lobby& lobby = turn.lobby;
  if (lobby.in_game()) return Refusal{Fault::wrong_phase, "A game is already running."};
  const int players = lobby.playing_seats();
  if (players < 2 && lobby.settings.mode == Mode::knockout) {
    return Refusal{Fault::not_enough_players, "A knockout needs at least two players."};
  }
  if (players < 1) return Refusal{Fault::not_enough_players, "A game needs at least one player."};
  if (lobby.host_list && std::cmp_less(lobby.host_list->size(), lobby.settings.rounds)) {
    return Refusal{
        Fault::not_enough_words,
        fmt::format("{} rounds need {} words, and your list has {}. Add words or play fewer rounds.",
                    lobby.settings.rounds, lobby.settings.rounds, lobby.host_list->size())};
  }
  return Decision{{GameStarted{turn.now + lead_in(lobby.settings)}}};
}

Result<Decision> rule(const Turn& turn, Pause /*pause*/) {
  const Clock& clock = turn.lobby.clock;
  if (!turn.lobby.in_game()) return no_game();
  if (clock.paused) return Decision{};
  const Millis remaining =
      clock.ends_at ? std::max(*clock.ends_at - turn.now, Millis{0}) : *clock.remaining_ms;
  return Decision{{ClockChanged{{.paused = true, .remaining_ms = remaining}}}};
}

Result<Decision> rule(const Turn& turn, Resume /*resume*/) {
  if (!turn.lobby.in_game()) return no_game();
  if (!turn.lobby.clock.paused) return Decision{};
  return Decision{{ClockChanged{running_again(turn)}}};
}

Result<Decision> rule(const Turn& turn, Skip skip) {
  const Lobby& lobby = turn.lobby;
  if (!lobby.in_game()) return no_game();
  const bool playing = lobby.phase == Phase::playing;
  Records records = playing ? end_round(turn, Ending::cut_short) : after_countdown(turn);
  if (skip.stay_paused && lobby.clock.paused && !std::holds_alternative<GameEnded>(records.back())) {
    const Millis whole_phase = playing ? lobby.settings.pause_length() : lobby.settings.round_length();
    records.emplace_back(ClockChanged{{.paused = true, .remaining_ms = whole_phase}});
  }
  return with_clock_running(turn, std::move(records));
}

Result<Decision> rule(const Turn& turn, Stop /*stop*/) {
  if (!turn.lobby.in_game()) return no_game();
  Records records;
  if (turn.lobby.phase == Phase::playing) records.emplace_back(RoundEnded{.cut_short = true});
  records.emplace_back(GameEnded{turn.lobby.rank_players()});
  return with_clock_running(turn, std::move(records));
}

}  // namespace wordrace::lobby
