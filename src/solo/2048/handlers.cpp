// The 2048 API. Every route answers in text, or in JSON when its path ends in /json.
#include <fmt/format.h>

#include "wordrace/base/take_until.hpp"

#include "2048/text.hpp"
#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"

namespace wordrace::solo {
namespace {

// The statuses that its clients expect.
constexpr unsigned bad_parameter = 503;
constexpr unsigned no_greeting = 800;

bool wants_json(const Request& request) { return request.path.back() == "json"; }

Response refuse_2048(const Refusal& refusal, std::optional<unsigned> status = std::nullopt) {
  Response response =
      refusal_head(refusal, status.value_or(refusal.fault == Fault::not_found ? 404 : bad_parameter));
  response.body().own = twenty48_error(http::english(refusal));
  return response;
}

/// An unknown game is reported ahead of a bad move.
Answer play_2048(SoloGames& games, const Request& request, std::optional<Result<twenty48::Direction>> move) {
  if (const auto allowed = spend_move(games, request); !allowed) co_return refuse_2048(allowed.error());
  const SavedGames::Change slide = changing<twenty48::Game>([move](twenty48::Game& game) {
    if (move && *move) twenty48::move(game, **move, crypto::secure_random());
  });
  const Saved saved = co_await update(games.twenty48, request.arguments.front(), slide);
  if (!saved) co_return refuse_2048(saved.error());
  if (move && !*move) co_return refuse_2048(move->error());

  const twenty48::Game game = load<twenty48::Game>(saved->game).value();
  if (wants_json(request)) co_return http::json_response(200, twenty48_body(game, saved->id));
  co_return Response(200, "text/plain; charset=utf-8", {to_text(game, saved->id)});
}

/// Being encoded piece by piece, a sub-path cannot name another host.
std::string encode_prefix(std::string_view rest) {
  std::string prefix;
  while (!rest.empty()) {
    const std::string_view segment = take_until(rest, '/');
    if (!segment.empty()) prefix += "/" + http::percent_encode(segment);
  }
  return prefix;
}

}  // namespace

Answer twenty48_start(SoloGames& games, const Request& request) {
  if (const auto allowed = spend_start(games, request); !allowed) co_return refuse_2048(allowed.error());
  const auto& given = request.arguments;
  const auto rules =
      given.empty() ? twenty48::Rules{} : twenty48::read_rules(given[0], given[1], given[2], given[3]);
  if (!rules) co_return refuse_2048(rules.error());
  const std::string game = save(twenty48::start(*rules, crypto::secure_random()));
  const Saved saved = co_await create(games.twenty48, game);
  if (!saved) co_return refuse_2048(saved.error());

  const auto stripped = request.header("x-forwarded-prefix");
  Response response(302);
  response.set(http::field::location,
               fmt::format("{}/hi/state/{}{}", stripped ? encode_prefix(*stripped) : games.public_prefix,
                           saved->id, wants_json(request) ? "/json" : ""));
  co_return response;
}

Answer twenty48_read(SoloGames& games, const Request& request) {
  return play_2048(games, request, std::nullopt);
}

Answer twenty48_move(SoloGames& games, const Request& request) {
  return play_2048(games, request, twenty48::read_direction(request.arguments[1]));
}

Answer twenty48_greeting(SoloGames& /*games*/, const Request& /*request*/) {
  co_return refuse_2048({Fault::not_found, "say_hi"}, no_greeting);
}

}  // namespace wordrace::solo
