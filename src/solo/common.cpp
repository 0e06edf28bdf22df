#include "common.hpp"

namespace wordrace::solo {

Result<Done> spend_start(SoloGames& games, const Request& request, const limits::Rate& rate) {
  return games.limiter.allow(rate, request.client, "too_many_games");
}

Result<Done> spend_move(SoloGames& games, const Request& request) {
  return games.limiter.allow(limits::solo_moves, request.client, "too_many_moves");
}

http::Async<Saved> create(SavedGames& games, std::string game) {
  return http::callback_result<Saved>(std::bind_front(&SavedGames::create, &games, std::move(game)));
}

http::Async<Saved> update(SavedGames& games, std::string id, SavedGames::Change change) {
  return http::callback_result<Saved>(
      std::bind_front(&SavedGames::update, &games, std::move(id), std::move(change)));
}

Response refusal_head(const Refusal& refusal, unsigned status) {
  Response usual = http::problem(refusal);
  usual.set(http::field::content_type, "application/json");
  if (usual.count(http::field::retry_after) > 0) return usual;
  Response response = http::json_response(status, "");
  response.refusal = usual.refusal;
  return response;
}

Response with_exposed(Response response, std::string_view name, std::string_view value) {
  response.insert(name, value);
  response.insert(http::field::access_control_expose_headers, name);
  return response;
}

}  // namespace wordrace::solo
