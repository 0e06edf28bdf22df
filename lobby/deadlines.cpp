// What happens by itself: countdowns, bots' guesses, the end of a round and a change of host.
#include <algorithm>

#include "wordrace/lobby/bots.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

/// A deadline noticed this late passed while no server had the lobby.
constexpr Millis missed_after = std::chrono::seconds(1);

struct BotMove {
  const Player* bot;
  Millis elapsed;
};

/// The earliest guess that a bot will make before the round's time is up.
std::optional<BotMove> next_bot_move(const Lobby& lobby) {
  std::optional<BotMove> next;
  for (const Player& player : lobby.players) {
    if (!player.bot || !lobby.takes_part(player) || lobby.has_finished(player)) continue;
    const auto& rows = player.board.rows;
    SeededRandom pace(lobby.bot_seed ^ (static_cast<std::uint64_t>(player.id) << 8U | rows.size()));
    const Millis elapsed = (rows.empty() ? Millis{0} : rows.back().elapsed) +
                           thinking_time(*player.bot, rows.size(), lobby.settings.round_length(), pace);
    if (elapsed < (next ? next->elapsed : lobby.settings.round_length())) next = {&player, elapsed};
  }
  return next;
}

/// Whether nobody is left to wait for. Bots are waited for only when they play among themselves.
bool is_decided(const Lobby& lobby) {
  bool human_finished = false;
  bool human_away = false;
  bool bot_playing = false;
  for (const Player& player : lobby.players) {
    if (!lobby.takes_part(player)) continue;
    if (lobby.has_finished(player)) {
      human_finished = human_finished || !player.bot;
    } else if (player.is_present_human()) {
      return false;
    } else {
      (player.bot ? bot_playing : human_away) = true;
    }
  }
  return human_finished || (!human_away && !bot_playing);
}

bool anyone_present(const Lobby& lobby) {
  return std::ranges::any_of(lobby.players, &Player::is_present_human);
}

std::optional<Time> game_deadline(const Lobby& lobby, Tick tick) {
  const Clock& clock = lobby.clock;
  if (!lobby.in_game() || clock.paused) return std::nullopt;
  if (lobby.phase == Phase::countdown) {
    if (!clock.ends_at) return tick.attended && anyone_present(lobby) ? std::optional(at_once) : std::nullopt;
    return anyone_present(lobby) ? *clock.ends_at : at_once;
  }
  if (is_decided(lobby)) return at_once;
  const auto move = next_bot_move(lobby);
  return move ? *clock.ends_at - lobby.settings.round_length() + move->elapsed : *clock.ends_at;
}

bool nobody_came_back(const Turn& turn, Tick tick) {
  return !tick.attended && turn.now - *turn.lobby.clock.ends_at > missed_after;
}

Records advance_countdown(const Turn& turn, Tick tick) {
  const Lobby& lobby = turn.lobby;
  if (!lobby.clock.ends_at) return {ClockChanged{{.ends_at = turn.now + *lobby.clock.remaining_ms}}};
  if (anyone_present(lobby) && !nobody_came_back(turn, tick)) return after_countdown(turn);
  return {ClockChanged{{.remaining_ms = std::max(*lobby.clock.ends_at - turn.now, lead_in(lobby.settings))}}};
}

Records advance_round(const Turn& turn, Tick tick) {
  const Lobby& lobby = turn.lobby;
  // One guess a tick, so that a lobby full of bots finishing a round does not hold up its thread.
  if (const auto move = next_bot_move(lobby)) {
    const auto clues = move->bot->board.clues();
    const BotView view{clues, lobby.word_length(), lobby.settings.max_guesses, lobby.settings.hard_mode};
    return {play(lobby, *move->bot, bot_guess(*move->bot->bot, view, turn.dictionary, turn.random),
                 move->elapsed)};
  }
  Records records = end_round(turn, Ending::played_out);
  if (nobody_came_back(turn, tick) && !std::holds_alternative<GameEnded>(records.back())) {
    records.emplace_back(ClockChanged{{.remaining_ms = lobby.settings.pause_length()}});
  }
  return records;
}

}  // namespace

std::optional<Time> next_deadline(const Lobby& lobby, Tick tick) {
  const auto handover = handover_time(lobby);
  const auto game = game_deadline(lobby, tick);
  if (handover && game) return std::min(*handover, *game);
  return handover ? handover : game;
}

Result<Decision> rule(const Turn& turn, Tick tick) {
  const Lobby& lobby = turn.lobby;
  const auto has_come = [&](std::optional<Time> deadline) { return deadline && *deadline <= turn.now; };
  if (has_come(handover_time(lobby))) return Decision{{HostChanged{next_host(lobby)}}};
  if (!has_come(game_deadline(lobby, tick))) return Decision{};
  return Decision{lobby.phase == Phase::playing ? advance_round(turn, tick) : advance_countdown(turn, tick)};
}

}  // namespace wordrace::lobby
