// A viewer's guess. Their board travels with it, sealed, so the server keeps nothing for them.
#include <sstream>

#include <fmt/format.h>

#include "body.hpp"
#include "room_request.hpp"

namespace wordrace::api {
namespace {

using lobby::CrowdBoard;

struct CrowdBody {
  std::string word;
  std::optional<std::string> board;
};
BOOST_DESCRIBE_STRUCT(CrowdBody, (), (word, board))

/// Each lobby's boards have a key of their own.
std::string purpose_for(const Request& request) { return "crowd " + request.arguments[0]; }

std::string sealed(const Backend& backend, const Request& request, const CrowdBoard& board) {
  return backend.keys.seal(purpose_for(request),
                           fmt::format("{} {} {} {:d}", board.game, board.round, board.rows, board.solved));
}

Result<std::optional<CrowdBoard>> unsealed(const Backend& backend, const Request& request,
                                           const std::optional<std::string>& text) {
  if (!text) return std::optional<CrowdBoard>();
  const auto plain = backend.keys.unseal(purpose_for(request), *text);
  if (!plain) return Refusal{Fault::bad_request, "board_damaged"};
  CrowdBoard board;
  std::istringstream(*plain) >> board.game >> board.round >> board.rows >> board.solved;
  return std::optional(board);
}

}  // namespace

Answer crowd_guess(Backend& backend, const Request& request) {
  const auto body = read_body<CrowdBody>(request.body());
  if (!body) co_return body.error();
  const auto board = unsealed(backend, request, body->board);
  if (!board) co_return board.error();

  const auto respond = [&](const Admitted& caller) -> Result<Response> {
    const auto guess = lobby::guess_in_crowd(
        {caller.lobby, lobby::nobody, caller.room.now(), crypto::secure_random(), backend.languages}, *board,
        body->word);
    if (!guess) return guess.error();
    caller.room.count_in_crowd(guess->board);
    return json_response(200, json_object({{"row", guess->board.rows},
                                           {"colours", guess->colours},
                                           {"solved", guess->board.solved},
                                           {"board", sealed(backend, request, guess->board)}}));
  };
  RoomRequest glance{.respond = respond, .glances = true};
  auto answer = co_await ask_room(backend, request, std::move(glance));
  const auto is = [&](Fault fault) { return !answer && answer.error().fault == fault; };
  if (!is(Fault::wrong_phase) && !is(Fault::stale_guess) && !is(Fault::crowd_off)) co_return answer;
  // The viewer may have heard of the round from a node that is ahead of this one.
  RoomRequest look{.respond = respond};
  co_return co_await ask_room(backend, request, std::move(look));
}

}  // namespace wordrace::api
