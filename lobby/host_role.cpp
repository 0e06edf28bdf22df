// Who is host, and what only the room's owner or the operator may do.
#include "rules.hpp"

namespace wordrace::lobby {
namespace {

constexpr Millis host_grace = std::chrono::seconds(60);

}  // namespace

Result<Decision> rule(const Context& context, HandOver hand_over) {
  const Player* heir = context.lobby.find(hand_over.player);
  if (!heir) return Refusal{Fault::not_found, "no_such_player"};
  if (!heir->is_person() || heir->is_program) return Refusal{Fault::bad_request, "bot_cannot_host"};
  if (heir->away_since) return Refusal{Fault::wrong_phase, "heir_away"};
  if (heir->id == context.actor) return Decision{};
  // A stand-in passes on no more than they hold.
  return Decision{{HostChanged{heir->id, owns(context.lobby, context.actor)}}};
}

Result<Decision> rule(const Context& context, Delete /*deletion*/) {
  if (!owns(context.lobby, context.actor)) return Refusal{Fault::not_host, "owner_only"};
  return Decision{.deletes_lobby = true};
}

Result<Decision> rule(const Context& /*context*/, Close /*close*/) { return Decision{.deletes_lobby = true}; }

std::optional<PlayerId> next_host(const Lobby& lobby, PlayerId leaving) {
  if (lobby.purpose == Purpose::quick_match) return std::nullopt;
  const auto can_host = [&](const Player& player) {
    return player.is_present_person() && !player.is_program && player.id != leaving;
  };
  if (const Player* rightful = lobby.find(lobby.rightful_host); rightful && can_host(*rightful))
    return rightful->id;
  // Seats are in order of arrival.
  const auto first = std::ranges::find_if(lobby.players, can_host);
  return first == lobby.players.end() ? std::nullopt : std::optional(first->id);
}

std::optional<Time> handover_time(const Lobby& lobby) {
  const auto heir = next_host(lobby);
  if (!heir || heir == lobby.host) return std::nullopt;
  if (!lobby.host || heir == lobby.rightful_host) return at_once;
  const Player& host = *lobby.find(*lobby.host);
  if (host.playing && host.away_since) return *host.away_since + host_grace;
  return std::nullopt;
}

}  // namespace wordrace::lobby
