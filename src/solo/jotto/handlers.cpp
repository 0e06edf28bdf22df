// The Jotto API. The server keeps no game: the sealed token is the whole state.
#include <fmt/format.h>

#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"
#include "jotto/options.hpp"

namespace wordrace::solo {
namespace {

using jotto::Options;

// Keys are derived from these names, so changing one voids every token or reorders the words.
constexpr std::string_view token_purpose = "jotto token";
constexpr std::string_view counted_purpose = "jotto order";
constexpr std::string_view daily_purpose = "jotto daily";

std::string_view message_for(Fault fault) {
  switch (fault) {
    case Fault::already_finished:
      return "GAME OVER";
    case Fault::wrong_length:
      return "INVALID SIZE";
    case Fault::not_a_word:
      return "NOT A WORD";
    case Fault::rate_limited:
      return "TOO_MANY_REQUESTS";
    case Fault::busy:
    case Fault::store_unavailable:
      return "SERVICE_UNAVAILABLE";
    default:
      return "BAD_REQUEST";
  }
}

/// Version 4.
std::string random_uuid() {
  std::string text = crypto::random_hex(18);
  text[8] = text[13] = text[18] = text[23] = '-';
  text[14] = '4';
  text[19] = crypto::secure_random().pick(std::string_view("89ab"));
  return text;
}

/// Each language has its own order and its own count. English has the bare names.
std::string in_language(std::string_view name, const Options& options) {
  const std::string& tag = options.language->alphabet().tag;
  return tag == "en" ? std::string(name) : fmt::format("{}-{}", name, tag);
}

/// `number` counts from 1.
jotto::Game numbered_game(const SoloGames& games, const Options& options, std::string_view purpose,
                          std::int64_t number) {
  const scoring::Alphabet& alphabet = options.language->alphabet();
  const auto list = options.language->answers(scoring::Vocabulary::everyday, options.letters);
  const auto keyed = [&, purpose = in_language(purpose, options)](std::string_view text) {
    return games.keys.number(purpose, text);
  };
  const std::string_view spelling = jotto::word_at(list, static_cast<std::uint64_t>(number - 1), keyed);
  jotto::Game game{.uuid = random_uuid(),
                   .index = number,
                   .word = alphabet.folded(spelling, scoring::Accents::usual),
                   .real_words = options.real_words,
                   .turns = options.turns};
  if (alphabet.tag != "en") game.language = alphabet.tag;
  if (game.word != spelling) game.spelling = spelling;
  return game;
}

http::Async<Result<jotto::Game>> new_game(SoloGames& games, const Request& request) {
  if (const auto allowed = spend_start(games, request); !allowed) co_return allowed.error();
  store::Store& store = *games.stores[request.loop_index];
  const auto options = jotto::read_options(request, store.now(), games.languages);
  if (!options) co_return options.error();
  if (options->day) {
    jotto::Game game =
        numbered_game(games, *options, daily_purpose, options->day->time_since_epoch().count());
    game.day = iso_date(*options->day);
    co_return game;
  }
  const auto count = std::bind_front(&store::Store::increment, &store,
                                     in_language(fmt::format("jotto-{}", options->letters), *options));
  const auto number = co_await http::callback_result<Result<std::int64_t>>(count);
  if (!number) co_return number.error();
  co_return numbered_game(games, *options, counted_purpose, *number);
}

Result<jotto::Game> after_guess(SoloGames& games, const Request& request) {
  if (const auto allowed = spend_move(games, request); !allowed) return allowed.error();
  const auto token = request.header("x-session");
  if (!token) return Refusal{Fault::bad_token, "game_token_needed"};
  const auto saved = games.keys.unseal(token_purpose, *token);
  const auto game = saved ? load<jotto::Game>(*saved) : std::nullopt;
  if (!game) return Refusal{Fault::bad_token, "game_token_damaged"};
  return jotto::guess(*game, request.arguments.empty() ? "" : request.arguments.front(),
                      games.languages.get(game->language.value_or("en"), scoring::Accents::usual));
}

Response show_jotto(const SoloGames& games, const Request& request, unsigned status,
                    const Result<jotto::Game>& game) {
  if (game) {
    const std::string token = games.keys.seal(token_purpose, save(*game));
    return with_exposed(http::json_response(status, jotto_body(*game, token)), "x-session", token);
  }
  Response response = refusal_head(game.error(), 400);
  response.body().own = jotto_error(response.result_int(), message_for(game.error().fault),
                                    http::english(game.error()), games.stores[request.loop_index]->now());
  return response;
}

}  // namespace

Answer jotto_start(SoloGames& games, const Request& request) {
  const auto game = co_await new_game(games, request);
  co_return show_jotto(games, request, 201, game);
}

Answer jotto_guess(SoloGames& games, const Request& request) {
  co_return show_jotto(games, request, 200, after_guess(games, request));
}

}  // namespace wordrace::solo
