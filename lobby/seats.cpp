// Who sits in a lobby, and from which round they play.
#include <algorithm>

#include "wordrace/base/limits.hpp"

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

using namespace std::chrono_literals;

constexpr Millis seat_grace = 2min;

/// Whose seat a newcomer takes: `nobody`'s when one is free.
Result<PlayerId> seat_to_free(const Context& context) {
  const Lobby& lobby = context.lobby;
  const int seated = lobby.playing_seats();
  if (lobby.purpose == Purpose::quick_match && seated >= fewest_among_strangers) {
    const auto bot = std::ranges::find_if(lobby.players, std::not_fn(&Player::is_person));
    if (bot != lobby.players.end()) return bot->id;
  }
  if (seated < lobby.settings.max_players) return nobody;

  const auto idle_since = [&](const Player& player) {
    return player.playing && !owns(lobby, player.id) ? player.away_since.value_or(Time::max()) : Time::max();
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
    player.board = lobby.round.fresh_board(player.options);
  }
}

}  // namespace

Result<Decision> admit(const Context& context, Player player, const Join& wishes) {
  const Lobby& lobby = context.lobby;
  const auto replaced = seat_to_free(context);
  if (!replaced) return replaced.error();
  const auto name =
      free_name(context, lobby.settings.generated_names ? std::nullopt : wishes.name, *replaced);
  if (!name) return name.error();
  const auto options = options_of_newcomer(lobby, wishes.face, player.playing);
  if (!options) return options.error();

  player.options = *options;
  player.id = lobby.last_player + 1;
  player.name = *name;
  player.is_program = wishes.bot.value_or(false);
  place_in_game(lobby, player);

  Decision decision{.seated = player.id};
  if (*replaced != nobody) decision.records = depart(lobby, *replaced, Departure::replaced);
  const bool becomes_host = !lobby.host && !player.is_shown_as_bot() && lobby.purpose != Purpose::quick_match;
  decision.records.emplace_back(Joined{std::move(player)});
  if (becomes_host) decision.records.emplace_back(HostChanged{decision.seated});
  return decision;
}

Result<Decision> open_for(const Context& context, const Opened& opened, Player player, const Join& wishes) {
  if (const auto fine = check_language(opened.settings, context.languages); !fine) return fine.error();
  Lobby empty;
  apply(empty, opened);
  auto decision =
      admit({empty, nobody, context.now, context.random, context.languages}, std::move(player), wishes);
  if (decision) decision->records.insert(decision->records.begin(), opened);
  return decision;
}

Result<Decision> rule(const Context& context, const Create& create) {
  if (context.lobby.exists()) {
    const Player* first = context.lobby.find(creator);
    if (first && first->seat_key == create.host.seat_key) return Decision{.seated = creator};
    return Refusal{Fault::name_taken, "code_in_use"};
  }
  const auto settings = patched({}, create.settings);
  if (!settings) return settings.error();
  return open_for(context, {create.code, create.watch, *settings},
                  {.seat_key = create.host.seat_key, .playing = create.host_plays}, create.host);
}

Result<Decision> rule(const Context& context, const Join& join) {
  for (const Player& player : context.lobby.players) {
    if (player.is_person() && player.seat_key == join.seat_key) return Decision{.seated = player.id};
  }
  if (context.lobby.settings.locked) return Refusal{Fault::lobby_locked, "lobby_locked"};
  return admit(context, {.seat_key = join.seat_key}, join);
}

Result<Decision> rule(const Context& context, const AddBot& add) {
  return admit(context, {.bot = add.level}, {});
}

Result<Decision> rule(const Context& context, const Remove& remove) {
  if (const auto allowed = may_manage(context, remove.player); !allowed) return allowed.error();
  return Decision{depart(context.lobby, remove.player,
                         remove.player == context.actor ? Departure::left : Departure::removed)};
}

Result<Decision> rule(const Context& context, const ChangePresence& change) {
  const Lobby& lobby = context.lobby;
  Decision decision{{change.changes.begin(), change.changes.end()}};
  if (!lobby.in_game() || mode_of(lobby).entrance(lobby) == Entrance::next_game) return decision;
  for (const auto& [player, away_since] : change.changes) {
    if (!away_since && lobby.find(player)->out_after == 0)
      decision.records.emplace_back(CameIn{player, lobby.round.number + 1});
  }
  return decision;
}

Result<Done> may_manage(const Context& context, PlayerId player) {
  if (player == context.actor) return Done{};
  if (context.actor != context.lobby.host) return Refusal{Fault::not_host, "others_seat"};
  if (!context.lobby.find(player)) return Refusal{Fault::not_found, "no_such_player"};
  if (player == creator) return Refusal{Fault::not_host, "creators_seat"};
  if (owns(context.lobby, player)) return Refusal{Fault::not_host, "rightful_hosts_seat"};
  return Done{};
}

bool sits_out(const Context& context, const Player& player) {
  return context.lobby.settings.keep && player.away_since && *player.away_since < context.now - seat_grace;
}

}  // namespace wordrace::lobby
