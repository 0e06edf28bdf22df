// The Jotto API. The server keeps no game: the sealed token is the whole state.
#include <fmt/format.h>

#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"
#include "jotto/options.hpp"

namespace wordrace::solo {
namespace {

using jotto::Wishes;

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

class JottoApi {
 public:
  explicit JottoApi(Services services) : services_(std::move(services)) {}

  void start(const CallPtr& call) {
    if (const auto setback = spend_start(services_, call)) return refuse(call, *setback);
    const auto wishes = jotto::read_wishes(call->request, now(call));
    if (!wishes) return refuse(call, {wishes.error()});
    if (wishes->day) return show(call, 201, daily_game(*wishes, *wishes->day));

    const auto on_counted = [this, call, wishes = *wishes](const Result<std::int64_t>& count) {
      if (!count) return refuse(call, {count.error()});
      show(call, 201, numbered_game(wishes, counted_purpose, *count));
    };
    store_of(services_, call).increment(fmt::format("jotto-{}", wishes->letters), on_counted);
  }

  void guess(const CallPtr& call) {
    if (const auto setback = spend_move(services_, call)) return refuse(call, *setback);
    const auto game = game_of(call->request);
    if (!game) return refuse(call, {game.error()});
    const std::string typed = call->arguments.empty() ? "" : call->arguments.front();
    const auto next = jotto::guess(*game, typed, services_.dictionary);
    next ? show(call, 200, *next) : refuse(call, {next.error()});
  }

 private:
  Time now(const CallPtr& call) const { return store_of(services_, call).now(); }

  /// `number` counts from 1.
  jotto::Game numbered_game(const Wishes& wishes, std::string_view purpose, std::int64_t number) const {
    const auto list = services_.dictionary.answers(scoring::Vocabulary::everyday, wishes.letters);
    const auto keyed = [&](std::string_view text) { return services_.keys.number(purpose, text); };
    return {.uuid = random_uuid(),
            .index = number,
            .word = std::string(jotto::word_at(list, static_cast<std::uint64_t>(number - 1), keyed)),
            .real_words = wishes.real_words,
            .turns = wishes.turns};
  }

  jotto::Game daily_game(const Wishes& wishes, std::chrono::sys_days day) const {
    jotto::Game game = numbered_game(wishes, daily_purpose, day.time_since_epoch().count());
    game.day = iso_date(day);
    return game;
  }

  Result<jotto::Game> game_of(const http::Request& request) const {
    const auto token = request.header("x-session");
    if (!token) return Refusal{Fault::bad_token, "Send the game's token in the x-session header."};
    const auto saved = services_.keys.unseal(token_purpose, *token);
    if (auto game = saved ? load<jotto::Game>(*saved) : std::nullopt) return std::move(*game);
    return Refusal{Fault::bad_token, "This token is damaged or from another server. Start a new game."};
  }

  void show(const CallPtr& call, int status, const jotto::Game& game) const {
    const std::string token = services_.keys.seal(token_purpose, save(game));
    http::Response response = http::json(status, jotto_body(game, token));
    call->respond(add_exposed(response, "x-session", token));
  }

  void refuse(const CallPtr& call, const Setback& setback) const {
    http::Response response = refusal_head(setback, 400);
    const auto& [fault, detail] = setback.refusal;
    response.body = jotto_error(response.status, message_for(fault), detail, now(call));
    call->respond(std::move(response));
  }

  Services services_;
};

}  // namespace

void add_jotto_routes(http::Router& router, const Services& services) {
  const auto api = std::make_shared<JottoApi>(services);
  router.add("POST", "/api/game/jotto", to(api, &JottoApi::start));
  router.add("PUT", "/api/game/jotto/guess/{guess}", to(api, &JottoApi::guess));
  router.add("PUT", "/api/game/jotto/guess", to(api, &JottoApi::guess));  // Enter on an empty row.
}

}  // namespace wordrace::solo
