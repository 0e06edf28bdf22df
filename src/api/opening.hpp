#pragma once

#include "room_request.hpp"

/// What the routes that give out a seat share.
namespace wordrace::api {

/// What a new seat's key, and a new lobby's code, are derived from. The same Idempotency-Key so leads to the
/// same seat on any node, with nothing stored.
Result<std::string> seat_seed(const Request& request);

/// The same for the same `seed`, and unpredictable without the server's key.
std::string code_from(const crypto::Keys& keys, std::string seed);

/// 201, with the seat's token.
Response seated(const Backend& backend, const lobby::Lobby& lobby, lobby::PlayerId player);

using Respond = std::function<Result<Response>(rooms::RoomAccess& room, const rooms::Outcome& outcome)>;

/// For a room whose name the caller did not have to know. `respond` runs on the room's loop.
Answer visit_room(Backend& backend, const Request& request, std::string name,
                  std::optional<lobby::Command> command, Respond respond);

inline constexpr std::size_t challenge_id_digits = 16;
/// Nothing else is named so, and least of all a lobby.
bool is_challenge_id(std::string_view name);
/// For a route whose first argument is a challenge's id.
Answer visit_challenge(Backend& backend, const Request& request, const limits::Rate& rate,
                       std::optional<lobby::Command> command, Respond respond);

using Opener = std::function<lobby::Command(const std::string& code, const std::string& watch)>;

/// Sends the command to the first of the seed's codes that is free, and answers with the seat that it takes.
Answer open_lobby(Backend& backend, const Request& request, std::string seed, Opener command_for);

}  // namespace wordrace::api
