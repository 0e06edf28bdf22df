// The Tuffle API: one request for each key, and the whole game in every answer.
#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"

namespace wordrace::solo {
namespace {

using tuffle::Game;
using Action = std::function<void(Game&)>;

constexpr std::string_view id_header = "X-Tuffle-Game-ID";

Game fresh_game(const SoloGames& games) {
  return tuffle::start(games.languages.english(), crypto::secure_random());
}

/// An unknown id starts a new game.
http::Async<Saved> play_and_save(SoloGames& games, const Request& request, const Action& action) {
  if (const auto allowed = spend_move(games, request); !allowed) co_return allowed.error();
  const std::string id = request.header(id_header).value_or("");
  const SavedGames::Change change = changing<Game>(action);
  Saved saved = co_await update(games.tuffle, id, change);
  if (saved || saved.error().fault != Fault::not_found) co_return saved;

  if (const auto allowed = spend_start(games, request); !allowed) co_return allowed.error();
  if (const auto allowed = spend_start(games, request, limits::tuffle_starts); !allowed)
    co_return allowed.error();
  Game game = fresh_game(games);
  action(game);
  co_return co_await create(games.tuffle, save(game));
}

Answer play_tuffle(SoloGames& games, const Request& request, Action action) {
  const Saved saved = co_await play_and_save(games, request, action);
  if (saved)
    co_return with_exposed(http::json_response(200, tuffle_body(load<Game>(saved->game).value())), id_header,
                           saved->id);

  Response response = refusal_head(saved.error(), 400);
  response.body().own = tuffle_error(http::english(saved.error()));
  // A client keeps whatever id it last saw, so leaving it out would cost the player the game.
  const std::string id = request.header(id_header).value_or("");
  if (SavedGames::is_id(id)) response = with_exposed(std::move(response), id_header, id);
  co_return response;
}

}  // namespace

Answer tuffle_read(SoloGames& games, const Request& request) {
  return play_tuffle(games, request, [](Game&) {});
}

Answer tuffle_letter(SoloGames& games, const Request& request) {
  // A client that does not escape its key sends nothing for `?`, `#` or `/`.
  const std::string key = request.arguments.size() == 1 ? request.arguments.front() : "";
  return play_tuffle(games, request, [key](Game& game) { press_letter(game, key); });
}

Answer tuffle_delete(SoloGames& games, const Request& request) {
  return play_tuffle(games, request, tuffle::press_delete);
}

Answer tuffle_enter(SoloGames& games, const Request& request) {
  return play_tuffle(games, request, [&](Game& game) { press_enter(game, games.languages.english()); });
}

Answer tuffle_restart(SoloGames& games, const Request& request) {
  return play_tuffle(games, request, [&](Game& game) { game = fresh_game(games); });
}

}  // namespace wordrace::solo
