// Who sits in a lobby, under what name, and which of them is host.
#include <algorithm>

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "modes/mode.hpp"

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
Result<std::string> free_name(const Context& context, const std::optional<std::string>& typed,
                              PlayerId except) {
  if (!typed) return generate_name(context.random, names_in(context.lobby, except));
  auto name = clean_name(*typed);
  if (name && is_indecent_name(context, context.lobby.settings, *name))
    return Refusal{Fault::bad_name, "name_rude"};
  if (name && names_in(context.lobby, except).has_one_like(*name)) {
    return Refusal{Fault::name_taken, "name_taken"};
  }
  return name;
}

/// Everyone sees a new name at once, so whoever has solved the round could give its answer away by one.
Result<Done> check_spoiler(const Context& context, PlayerId renamed, std::string_view name) {
  const Lobby& lobby = context.lobby;
  if (lobby.phase != Phase::playing || !lobby.find(context.actor)->board.solved()) return Done{};
  if (renamed == context.actor) {
    return Refusal{Fault::wrong_phase, "rename_after_solving"};
  }
  // A host must still be able to replace a rude name.
  if (text::fold(name).find(text::fold(lobby.round.puzzle.answer)) != std::string::npos) {
    return Refusal{Fault::wrong_phase, "name_tells_answer"};
  }
  return Done{};
}

/// Whose seat a newcomer takes: `nobody`'s when one is free.
Result<PlayerId> seat_to_free(const Context& context) {
  const Lobby& lobby = context.lobby;
  const int seated = lobby.playing_seats();
  if (seated < lobby.settings.max_players) return nobody;

  const auto idle_since = [](const Player& player) {
    return player.playing && player.id != creator ? player.away_since.value_or(Time::max()) : Time::max();
  };
  const Player& idlest = *std::ranges::min_element(lobby.players, {}, idle_since);
  if (!lobby.in_game() && seated == lobby.settings.max_players &&
      idle_since(idlest) < context.now - seat_grace) {
    return idlest.id;
  }
  return Refusal{Fault::lobby_full, "lobby_full", {{"seats", lobby.settings.max_players}}};
}

Records depart(const Lobby& lobby, PlayerId player, Departure reason) {
  Records records;
  if (lobby.host == player) records.emplace_back(HostChanged{next_host(lobby, player)});
  records.emplace_back(Left{player, reason});
  return records;
}

void place_in_game(const Lobby& lobby, Player& player) {
  player.first_round = lobby.round.number + 1;
  const Entrance entrance = lobby.in_game() ? mode_of(lobby).entrance(lobby) : Entrance::next_round;
  if (entrance == Entrance::next_game) player.out_after = 0;
  if (entrance == Entrance::this_round && lobby.phase == Phase::playing && player.is_person() &&
      lobby.round.left_boards.size() < limits::left_boards_per_round) {
    player.first_round = lobby.round.number;
    player.board = lobby.round.fresh_board();
  }
}

Result<Decision> admit(const Context& context, Player player, const std::optional<std::string>& typed_name) {
  const Lobby& lobby = context.lobby;
  const auto replaced = seat_to_free(context);
  if (!replaced) return replaced.error();
  const auto name = free_name(context, lobby.settings.generated_names ? std::nullopt : typed_name, *replaced);
  if (!name) return name.error();

  player.id = lobby.last_player + 1;
  player.name = *name;
  place_in_game(lobby, player);

  Decision decision{.seated = player.id};
  if (*replaced != nobody) decision.records = depart(lobby, *replaced, Departure::replaced);
  const bool becomes_host = !lobby.host && player.is_person();
  decision.records.emplace_back(Joined{std::move(player)});
  if (becomes_host) decision.records.emplace_back(HostChanged{decision.seated});
  return decision;
}

/// Players manage their own seat; the host manages all but the creator's.
Result<Done> may_manage(const Context& context, PlayerId player) {
  if (player == context.actor) return Done{};
  if (context.actor != context.lobby.host) return Refusal{Fault::not_host, "others_seat"};
  if (!context.lobby.find(player)) return Refusal{Fault::not_found, "no_such_player"};
  if (player == creator) return Refusal{Fault::not_host, "creators_seat"};
  return Done{};
}

}  // namespace

Result<Decision> rule(const Context& context, const Create& create) {
  if (context.lobby.exists()) {
    const Player* first = context.lobby.find(creator);
    if (first && first->seat_key == create.host.seat_key) return Decision{.seated = creator};
    return Refusal{Fault::name_taken, "code_in_use"};
  }
  const auto settings = patched({}, create.settings);
  if (!settings) return settings.error();

  if (const auto fine = check_language(*settings, context.languages); !fine) return fine.error();
  const Record opened = Opened{create.code, create.watch, *settings};
  Lobby empty;
  apply(empty, opened);
  auto decision = admit({empty, nobody, context.now, context.random, context.languages},
                        {.seat_key = create.host.seat_key, .playing = create.host_plays}, create.host.name);
  if (decision) decision->records.insert(decision->records.begin(), opened);
  return decision;
}

Result<Decision> rule(const Context& context, const Join& join) {
  for (const Player& player : context.lobby.players) {
    if (player.is_person() && player.seat_key == join.seat_key) return Decision{.seated = player.id};
  }
  if (context.lobby.settings.locked) return Refusal{Fault::lobby_locked, "lobby_locked"};
  return admit(context, {.seat_key = join.seat_key}, join.name);
}

Result<Decision> rule(const Context& context, const AddBot& add) {
  return admit(context, {.bot = add.level}, std::nullopt);
}

Result<Decision> rule(const Context& context, const Rename& rename) {
  const Lobby& lobby = context.lobby;
  if (const auto allowed = may_manage(context, rename.player); !allowed) return allowed.error();
  const bool by_host = rename.player != context.actor;
  if (!by_host && context.actor != lobby.host &&
      (lobby.settings.generated_names || lobby.find(context.actor)->name_locked)) {
    return Refusal{Fault::not_host, "name_locked"};
  }
  const auto name = free_name(context, rename.name, rename.player);
  if (!name) return name.error();
  if (const auto fine = check_spoiler(context, rename.player, *name); !fine) return fine.error();
  return Decision{{Renamed{rename.player, *name, by_host}}};
}

Result<Decision> rule(const Context& context, const Remove& remove) {
  if (const auto allowed = may_manage(context, remove.player); !allowed) return allowed.error();
  return Decision{depart(context.lobby, remove.player,
                         remove.player == context.actor ? Departure::left : Departure::removed)};
}

Result<Decision> rule(const Context& /*context*/, const ChangePresence& change) {
  return Decision{{change.changes.begin(), change.changes.end()}};
}

Records replace_names(const Context& context, const Settings& new_settings) {
  const Settings& old = context.lobby.settings;
  const bool ends_typed_names = new_settings.generated_names && !old.generated_names;
  const bool is_stricter =
      new_settings.family_friendly && (!old.family_friendly || new_settings.language != old.language);
  if (!ends_typed_names && !is_stricter) return {};
  NameSet taken = names_in(context.lobby, nobody);
  Records records;
  for (const Player& player : context.lobby.players) {
    if (is_generated(player.name)) continue;
    if ((!ends_typed_names || player.name_locked) && !is_indecent_name(context, new_settings, player.name))
      continue;
    const std::string name = generate_name(context.random, taken);
    taken.add(name);
    records.emplace_back(Renamed{player.id, name});
  }
  return records;
}

std::optional<PlayerId> next_host(const Lobby& lobby, PlayerId leaving) {
  // Seats are in order of arrival, so the creator, when present, comes first.
  for (const Player& player : lobby.players) {
    if (player.is_present_person() && player.id != leaving) return player.id;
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
