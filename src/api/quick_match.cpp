// A seat among strangers.
#include <fmt/format.h>

#include "body.hpp"
#include "opening.hpp"
#include "tokens.hpp"

namespace wordrace::api {
namespace {

constexpr int most_lobbies_tried = 200;
/// How many lobbies that were full a while ago one visitor looks into again.
constexpr int second_chances = 3;
constexpr Millis claim_lasts = std::chrono::minutes(2);

struct QuickMatchBody {
  std::optional<std::string> language;
  std::optional<std::string> face;
  std::optional<bool> bot;
};
BOOST_DESCRIBE_STRUCT(QuickMatchBody, (), (language, face, bot))

Refusal switched_off() { return {Fault::not_found, "quick_match_off"}; }

using Claim = std::optional<std::string>;

/// Has the store hold that `key` goes to the lobby `wanted`, unless another request with the same key has
/// moved on from `earlier`. Gives the lobby that holds.
http::Async<Result<std::string>> claim_lobby(store::Store& store, store::Key key, Claim earlier,
                                             std::string wanted) {
  const auto put = [&](store::Reply<store::Written> reply) {
    store.put({key, earlier, wanted, claim_lasts}, std::move(reply));
  };
  const auto written = co_await http::callback_result<Result<store::Written>>(put);
  if (!written) co_return written.error();
  if (*written != store::Written::conflict) co_return wanted;
  const auto get = [&](store::Reply<Claim> reply) { store.get(key, std::move(reply)); };
  const auto held = co_await http::callback_result<Result<Claim>>(get);
  if (!held) co_return held.error();
  co_return held->value_or(wanted);
}

}  // namespace

Answer quick_match(Backend& backend, const Request& request) {
  if (!backend.site.has_quick_match) co_return switched_off();
  if (const auto allowed = backend.limiter.allow(limits::joins, request.client); !allowed)
    co_return allowed.error();
  const auto body = read_body<QuickMatchBody>(request.body());
  if (!body) co_return body.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();
  const std::string language = body->language.value_or("en");
  if (!backend.languages.has(language))
    co_return Refusal{
        Fault::bad_setting, "not_a_choice", {{"name", "language"}, {"choices", backend.languages.tags()}}};

  store::Store& store = backend.store_for(request);
  const store::Key key{"quick", backend.keys.sign("quick", language + *seed)};
  Claim claimed;
  for (int tried = 0; tried < most_lobbies_tried; ++tried) {
    const auto number = backend.vacancies.claim(language, store.now(), tried < second_chances);
    if (!number) break;
    const std::string wanted = code_from(backend.keys, fmt::format("quick.{}.{}", language, *number));
    Result<std::string> code = wanted;
    if (request.header("idempotency-key")) code = co_await claim_lobby(store, key, claimed, wanted);
    if (!code) co_return code.error();
    claimed = *code;

    int free_seats = 0;
    const Respond respond = [&](rooms::RoomAccess& room, const rooms::Outcome& outcome) {
      free_seats = limits::quick_seats - room.lobby().people();
      remember_code(backend, request, *code);
      return seated(backend, room.lobby(), outcome.decision.seated);
    };
    const lobby::Command join = lobby::JoinStrangers{
        *code,
        make_watch_id(backend.keys, *code),
        language,
        {.seat_key = backend.keys.number("seat", *code + *seed), .face = body->face, .bot = body->bot}};
    Answer visit = visit_room(backend, request, *code, join, respond);
    auto joined = co_await std::move(visit);
    const bool is_full = !joined && joined.error().fault == Fault::lobby_full;
    if (*code == wanted && (joined || is_full))
      backend.vacancies.learn(language, *number, free_seats, store.now());
    if (!is_full) co_return joined;
  }
  co_return Refusal{Fault::busy, "no_free_seat"};
}

Answer count_strangers(Backend& backend, const Request& request) {
  if (!backend.site.has_quick_match) co_return switched_off();
  if (const auto allowed = backend.limiter.allow(limits::reads, request.client); !allowed)
    co_return allowed.error();
  const auto count = [&](store::Reply<std::int64_t> reply) {
    backend.store_for(request).total(rooms::strangers_budget, std::move(reply));
  };
  const auto playing = co_await http::callback_result<Result<std::int64_t>>(count);
  if (!playing) co_return playing.error();
  co_return json_response(200, json_object({{"playing", *playing}}));
}

}  // namespace wordrace::api
