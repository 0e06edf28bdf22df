// What happens by itself: countdowns, rivals' guesses, the end of a round or a night, and a change of host.
#include <algorithm>

#include "modes/mode.hpp"
#include "rivals/rival.hpp"

namespace wordrace::lobby {
namespace {

/// A deadline noticed this late passed while no server had the lobby.
constexpr Millis missed_after = std::chrono::seconds(1);

struct RivalMove {
  const Player* seat;
  Millis elapsed;
};

/// The earliest guess that a rival will make before the round's time is up.
std::optional<RivalMove> next_rival_move(const Lobby& lobby) {
  std::optional<RivalMove> next;
  for (const Player& player : lobby.players) {
    if (player.is_person() || !lobby.takes_part(player) || player.board.finished()) continue;
    const Millis elapsed = rival_of(player)->next_guess_at(lobby, player);
    if (elapsed < (next ? next->elapsed : lobby.round_length())) next = {&player, elapsed};
  }
  return next;
}

/// When the round's clue comes, if it has not yet.
std::optional<Time> clue_time(const Lobby& lobby) {
  if (!lobby.round.clue || lobby.round.is_clue_shown) return std::nullopt;
  return *lobby.clock.ends_at - lobby.settings.round_length() / 2;
}

bool anyone_present(const Lobby& lobby) {
  return std::ranges::any_of(lobby.players, &Player::is_present_person);
}

std::optional<Time> game_deadline(const Lobby& lobby, Tick tick) {
  const Clock& clock = lobby.clock;
  if (!lobby.in_game()) return lobby.series.night_ends_at();
  if (clock.paused) return std::nullopt;
  if (lobby.phase == Phase::countdown) {
    if (!clock.ends_at) return tick.attended && anyone_present(lobby) ? std::optional(at_once) : std::nullopt;
    return anyone_present(lobby) ? *clock.ends_at : at_once;
  }
  if (mode_of(lobby).progress(lobby) != Progress::running) return at_once;
  Millis elapsed = lobby.round_length();
  if (const auto move = next_rival_move(lobby)) elapsed = move->elapsed;
  if (const auto turn = mode_of(lobby).next_turn(lobby)) elapsed = std::min(elapsed, turn->elapsed);
  const Time next = *clock.ends_at - lobby.round_length() + elapsed;
  return std::min(next, clue_time(lobby).value_or(next));
}

bool nobody_came_back(const Context& context, Tick tick) {
  return !tick.attended && context.now - *context.lobby.clock.ends_at > missed_after;
}

Records advance_countdown(const Context& context, Tick tick) {
  const Lobby& lobby = context.lobby;
  if (!lobby.clock.ends_at) return {ClockChanged{{.ends_at = context.now + *lobby.clock.remaining_ms}}};
  if (anyone_present(lobby) && !nobody_came_back(context, tick)) return after_countdown(context);
  return {
      ClockChanged{{.remaining_ms = std::max(*lobby.clock.ends_at - context.now, lead_in(lobby.settings))}}};
}

Records advance_round(const Context& context, Tick tick) {
  const Lobby& lobby = context.lobby;
  if (const auto due = clue_time(lobby); due && *due <= context.now) return {ClueShown{*lobby.round.clue}};
  // One guess a tick, so that a lobby full of rivals finishing a round does not hold up its thread.
  if (mode_of(lobby).progress(lobby) != Progress::over) {
    const auto move = next_rival_move(lobby);
    const auto turn = mode_of(lobby).next_turn(lobby);
    if (turn && (!move || turn->elapsed <= move->elapsed)) return turn->records();
    if (move)
      return play(context, *move->seat, rival_of(*move->seat)->next_guess(context, *move->seat),
                  move->elapsed);
  }
  Records records = end_round(context, Ending::played_out);
  if (nobody_came_back(context, tick) && !std::holds_alternative<GameEnded>(records.back())) {
    records.emplace_back(ClockChanged{{.remaining_ms = lobby.settings.pause_length()}});
  }
  return records;
}

}  // namespace

std::optional<Time> next_deadline(const Lobby& lobby, Tick tick) {
  std::optional<Time> next;
  for (const auto& due : {handover_time(lobby), self_running_time(lobby), game_deadline(lobby, tick)}) {
    if (due && (!next || *due < *next)) next = due;
  }
  return next;
}

Result<Decision> rule(const Context& context, Tick tick) {
  const Lobby& lobby = context.lobby;
  const auto has_come = [&](std::optional<Time> deadline) { return deadline && *deadline <= context.now; };
  if (has_come(handover_time(lobby))) return Decision{{HostChanged{next_host(lobby)}}};
  if (has_come(self_running_time(lobby))) return run_itself(context);
  if (!has_come(game_deadline(lobby, tick))) return Decision{};
  if (!lobby.in_game()) return Decision{{NightEnded{}}};
  if (lobby.phase == Phase::countdown) return Decision{advance_countdown(context, tick)};
  Decision decision{advance_round(context, tick)};
  if (lobby.purpose == Purpose::attempt && std::holds_alternative<RoundEnded>(decision.records.front()))
    decision.for_challenge = round_played(lobby);
  return decision;
}

}  // namespace wordrace::lobby
