// Who sits in a lobby, under what name, and which of them is host.
#include <algorithm>

#include <fmt/core.h>

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

using namespace std::chrono_literals;

constexpr Millis host_grace = 60s;
constexpr Millis seat_grace = 2min;

/// The names in use, other than that of `except`.
NameSet names_in(const Lobby& lobby, PlayerId except) {
  NameSet names;
  for (const Player& player : lobby.players) {
    if (player.id != except) names.add(player.name);
  }
  return names;
}

/// A typed name checked, or a generated one. The name of `except` counts as free.
Result<std::string> free_name(const Turn& turn, const std::optional<std::string>& typed, PlayerId except) {
  if (!typed) return generate_name(turn.random, names_in(turn.lobby, except));
  auto name = clean_name(*typed);
  if (name && names_in(turn.lobby, except).has_one_like(*name)) {
    return Refusal{Fault::name_taken, "Someone here has that name, or one that looks like it. Pick another."};
  }
  return name;
}

/// Everyone sees a new name at once, so whoever has solved the round could give its answer away by one.
Result<Done> check_spoiler(const Turn& turn, PlayerId renamed, std::string_view name) {
  const Lobby& lobby = turn.lobby;
  if (lobby.phase != Phase::playing || !lobby.find(turn.actor)->board.solved()) return Done{};
  if (renamed == turn.actor) {
    return Refusal{Fault::wrong_phase,
                   "You have solved this round, so you can change your name when it ends."};
  }
  // A host must still be able to replace a rude name.
  if (text::fold(name).find(text::fold(lobby.answer)) != std::string::npos) {
    return Refusal{Fault::wrong_phase, "That name would give the answer away."};
  }
  return Done{};
}

/// Whose seat a newcomer takes: `nobody`'s when one is free.
Result<PlayerId> seat_to_free(const Turn& turn) {
  const Lobby& lobby = turn.lobby;
  const int seated = lobby.playing_seats();
  if (seated < lobby.settings.max_players) return nobody;

  const auto idle_since = [](const Player& player) {
    return player.playing && player.id != creator ? player.away_since.value_or(Time::max()) : Time::max();
  };
  const Player& idlest = *std::ranges::min_element(lobby.players, {}, idle_since);
  if (!lobby.in_game() && seated == lobby.settings.max_players &&
      idle_since(idlest) < turn.now - seat_grace) {
    return idlest.id;
  }
  return Refusal{Fault::lobby_full, fmt::format("All {} seats are taken.", lobby.settings.max_players)};
}

Records depart(const Lobby& lobby, PlayerId player, Departure reason) {
  Records records;
  if (lobby.host == player) records.emplace_back(HostChanged{next_host(lobby, player)});
  records.emplace_back(Left{player, reason});
  return records;
}

void place_in_game(const Lobby& lobby, Player& player) {
  player.first_round = lobby.round + 1;
  const bool may_play_now = lobby.phase == Phase::playing && lobby.settings.late_join == LateJoin::now &&
                            !player.bot && lobby.left_boards.size() < limits::left_boards_per_round;
  if (lobby.in_game() && lobby.round > 0 && lobby.settings.mode == Mode::knockout) {
    player.out_after = 0;
  } else if (may_play_now) {
    player.first_round = lobby.round;
    if (lobby.opener) player.board.rows.push_back(*lobby.opener);
  }
}

Result<Decision> admit(const Turn& turn, Player player, const std::optional<std::string>& typed_name) {
  const Lobby& lobby = turn.lobby;
  const auto replaced = seat_to_free(turn);
  if (!replaced) return replaced.error();
  const auto name = free_name(turn, lobby.settings.generated_names ? std::nullopt : typed_name, *replaced);
  if (!name) return name.error();

  player.id = lobby.last_player + 1;
  player.name = *name;
  place_in_game(lobby, player);

  Decision decision{.seated = player.id};
  if (*replaced != nobody) decision.records = depart(lobby, *replaced, Departure::replaced);
  const bool becomes_host = !lobby.host && !player.bot;
  decision.records.emplace_back(Joined{std::move(player)});
  if (becomes_host) decision.records.emplace_back(HostChanged{decision.seated});
  return decision;
}

/// Players manage their own seat; the host manages all but the creator's.
Result<Done> may_manage(const Turn& turn, PlayerId player) {
  if (player == turn.actor) return Done{};
  if (turn.actor != turn.lobby.host)
    return Refusal{Fault::not_host, "Only the host can change another's seat."};
  if (!turn.lobby.find(player)) return Refusal{Fault::not_found, "That player is not in this lobby."};
  if (player == creator)
    return Refusal{Fault::not_host, "Only the lobby's creator can change the creator's seat."};
  return Done{};
}

}  // namespace

Result<Decision> rule(const Turn& turn, const Create& create) {
  if (turn.lobby.exists()) {
    const Player* first = turn.lobby.find(creator);
    if (first && first->seat_key == create.host.seat_key) return Decision{.seated = creator};
    return Refusal{Fault::name_taken, "That code is in use."};
  }
  const auto settings = patched({}, create.settings);
  if (!settings) return settings.error();

  const Record opened = Opened{create.code, create.watch, *settings};
  Lobby empty;
  apply(empty, opened);
  auto decision = admit(turn.in(empty), {.seat_key = create.host.seat_key, .playing = create.host_plays},
                        create.host.name);
  if (decision) decision->records.insert(decision->records.begin(), opened);
  return decision;
}

Result<Decision> rule(const Turn& turn, const Join& join) {
  for (const Player& player : turn.lobby.players) {
    if (!player.bot && player.seat_key == join.seat_key) return Decision{.seated = player.id};
  }
  if (turn.lobby.settings.locked) return Refusal{Fault::lobby_locked, "The host has locked this lobby."};
  return admit(turn, {.seat_key = join.seat_key}, join.name);
}

Result<Decision> rule(const Turn& turn, const AddBot& add) {
  return admit(turn, {.bot = add.level}, std::nullopt);
}

Result<Decision> rule(const Turn& turn, const Rename& rename) {
  const Lobby& lobby = turn.lobby;
  if (const auto allowed = may_manage(turn, rename.player); !allowed) return allowed.error();
  const bool by_host = rename.player != turn.actor;
  if (!by_host && turn.actor != lobby.host &&
      (lobby.settings.generated_names || lobby.find(turn.actor)->name_locked)) {
    return Refusal{Fault::not_host, "Only the host can change your name."};
  }
  const auto name = free_name(turn, rename.name, rename.player);
  if (!name) return name.error();
  if (const auto fine = check_spoiler(turn, rename.player, *name); !fine) return fine.error();
  return Decision{{Renamed{rename.player, *name, by_host}}};
}

Result<Decision> rule(const Turn& turn, const Remove& remove) {
  if (const auto allowed = may_manage(turn, remove.player); !allowed) return allowed.error();
  return Decision{
      depart(turn.lobby, remove.player, remove.player == turn.actor ? Departure::left : Departure::removed)};
}

Result<Decision> rule(const Turn& /*turn*/, const ChangePresence& change) {
  return Decision{{change.changes.begin(), change.changes.end()}};
}

Records replace_typed_names(const Turn& turn) {
  NameSet taken = names_in(turn.lobby, nobody);
  Records records;
  for (const Player& player : turn.lobby.players) {
    if (player.name_locked || is_generated(player.name)) continue;
    const std::string name = generate_name(turn.random, taken);
    taken.add(name);
    records.emplace_back(Renamed{player.id, name});
  }
  return records;
}

std::optional<PlayerId> next_host(const Lobby& lobby, PlayerId leaving) {
  // Seats are in order of arrival, so the creator, when present, comes first.
  for (const Player& player : lobby.players) {
    if (player.is_present_human() && player.id != leaving) return player.id;
  }
  return std::nullopt;
}

std::optional<Time> handover_time(const Lobby& lobby) {
  const auto heir = next_host(lobby);
  if (!heir || heir == lobby.host) return std::nullopt;
  if (!lobby.host || heir == creator) return at_once;
  const Player& host = *lobby.find(*lobby.host);
  if (host.playing && host.away_since) return *host.away_since + host_grace;
  return std::nullopt;
}

}  // namespace wordrace::lobby
