// Making a challenge, attempting it and reading its results. A challenge has a room like a lobby's, under its
// id.
#include <fmt/format.h>

#include "wordrace/lobby/challenging.hpp"

#include "body.hpp"
#include "opening.hpp"

namespace wordrace::api {
namespace {

using lobby::Challenge;
using Kind = rooms::FairQueue::Kind;

constexpr std::chrono::days day{1};
constexpr int usual_days = 7;

struct ChallengeBody {
  std::optional<int> days;
  std::optional<Time> expires_at;
  std::optional<bool> fresh_words;
};
BOOST_DESCRIBE_STRUCT(ChallengeBody, (), (days, expires_at, fresh_words))

struct RunnerBody {
  std::optional<std::string> name;
  std::optional<std::string> face;
};
BOOST_DESCRIBE_STRUCT(RunnerBody, (), (name, face))

struct SoloBody {
  std::string word;
  std::optional<std::string> language;
  std::optional<int> rows;
  json::array guesses;
};
BOOST_DESCRIBE_STRUCT(SoloBody, (), (word, language, rows, guesses))

struct TimedGuess {
  std::string word;
  int elapsed_ms = 0;
};
BOOST_DESCRIBE_STRUCT(TimedGuess, (), (word, elapsed_ms))

Result<lobby::SoloWord> read_solo_word(const Request& request) {
  const auto body = read_body<SoloBody>(request.body());
  if (!body) return body.error();
  const auto runner = read_body<RunnerBody>(request.body());
  if (!runner) return runner.error();
  lobby::SoloWord played{body->language.value_or("en"),
                         body->word,
                         body->rows.value_or(lobby::Settings().max_guesses),
                         {0, runner->name, runner->face}};
  for (const json::value& each : body->guesses) {
    const auto guess = read_body<TimedGuess>(json::serialize(each));
    if (!guess) return guess.error();
    played.guesses.emplace_back(guess->word, Millis(guess->elapsed_ms));
  }
  return played;
}

Result<Time> closing_time(const ChallengeBody& body, Time now) {
  if (body.expires_at) {
    if (*body.expires_at > now && *body.expires_at <= now + limits::challenge_open_time)
      return *body.expires_at;
    return Refusal{Fault::bad_request, "closing_out_of_range", {{"days", limits::challenge_open_time / day}}};
  }
  const int days = body.days.value_or(usual_days);
  if (days >= 1 && days * day <= limits::challenge_open_time) return now + Millis(days * day);
  return Refusal{Fault::bad_request,
                 "field_out_of_range",
                 {{"name", "days"}, {"min", 1}, {"max", limits::challenge_open_time / day}}};
}

/// `make` may be slow.
Answer open_challenge(Backend& backend, const Request& request, std::size_t cost,
                      std::function<Result<Challenge>()> make) {
  if (const auto allowed = backend.limiter.allow(limits::new_lobbies, request.client); !allowed)
    co_return allowed.error();
  const auto body = read_body<ChallengeBody>(request.body());
  const auto closes_at = body ? closing_time(*body, backend.store_for(request).now()) : body.error();
  if (!closes_at) co_return closes_at.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();
  const auto base = base_url(backend.reach, request);
  if (!base) co_return base.error();
  auto challenge = co_await in_background<Challenge>(backend, request, Kind::recap, cost, std::move(make));
  if (!challenge) co_return challenge.error();

  const std::string id =
      fmt::format("{:0{}x}", backend.keys.number("challenge id", *seed), challenge_id_digits);
  challenge->id = id;
  challenge->closes_at = *closes_at;
  const Respond respond = [&](rooms::RoomAccess&, const rooms::Outcome&) {
    return json_response(201, json_object({{"challenge", id},
                                           {"url", fmt::format("{}/challenge/{}", *base, id)},
                                           {"token", backend.keys.sign("challenge", id)}}));
  };
  const lobby::Command open = lobby::OpenChallenge{std::move(*challenge)};
  Answer visit = visit_room(backend, request, id, open, respond);
  co_return co_await std::move(visit);
}

lobby::SeatKey run_key(const Backend& backend, const Request& request, const std::string& seed) {
  return backend.keys.number("run", request.arguments[0] + seed);
}

/// Someone who may read a challenge.
struct Reader {
  const lobby::Lobby& lobby;
  const Challenge& challenge;
  bool has_token;
  const lobby::Run* own_run;
};

Answer read_challenge(Backend& backend, const Request& request,
                      std::function<Result<Response>(const Reader&)> show) {
  Respond respond = [&, show = std::move(show)](rooms::RoomAccess& room,
                                                const rooms::Outcome&) -> Result<Response> {
    const Challenge& challenge = room.lobby().challenge.value();
    const auto token = token_of(request);
    if (token && !backend.keys.verify("challenge", challenge.id, *token))
      return Refusal{Fault::bad_token, "not_its_token"};
    if (room.now() >= challenge.closes_at + limits::challenge_results_time) return lobby::no_such_challenge();
    const auto seed = request.header("idempotency-key");
    const lobby::Run* own = seed ? challenge.find(run_key(backend, request, *seed)) : nullptr;
    if (!token && !challenge.is_open_to(own, room.now()))
      return Refusal{Fault::not_found, "challenge_closed"};
    return show({room.lobby(), challenge, token.has_value(), own});
  };
  return visit_challenge(backend, request, limits::challenge_reads, std::nullopt, std::move(respond));
}

Answer read_results(Backend& backend, const Request& request,
                    Response (*show)(const lobby::Lobby&, const lobby::GameRecord&)) {
  return read_challenge(backend, request, [show](const Reader& reader) -> Result<Response> {
    if (!reader.has_token) return Refusal{Fault::bad_token, "not_its_token"};
    return show(reader.lobby, as_game(reader.challenge));
  });
}

/// A word that nobody has played is left out, as whoever set it may yet play.
std::vector<lobby::WordReport> words_of(const lobby::GameRecord& game) {
  std::vector<lobby::WordReport> words;
  for (const auto& round : game.rounds) {
    if (!round->boards.empty()) std::ranges::move(report_on(*round), std::back_inserter(words));
  }
  return hardest_first(std::move(words));
}

}  // namespace

Answer challenge_from_lobby(Backend& backend, const Request& request) {
  const auto body = read_body<ChallengeBody>(request.body());
  if (!body) co_return body.error();
  lobby::Lobby lobby;
  lobby::PlayerId actor = lobby::nobody;
  RoomRequest look{.respond = [&](const Admitted& caller) -> Result<Response> {
                     if (!caller.seat) return lobby::needs_token();
                     lobby = caller.lobby;
                     actor = caller.viewer.player;
                     return Response(204);
                   },
                   .seat_rate = &limits::word_lists};
  if (auto found = co_await ask_room(backend, request, std::move(look)); !found) co_return found;

  const auto make = [&] {
    const lobby::Context context{lobby, actor, {}, crypto::secure_random(), backend.languages};
    return body->fresh_words == true ? homework_from(context) : challenge_from(context);
  };
  const std::size_t cost = 4 * limits::kib + (lobby.host_list ? lobby.host_list->text().size() : 0);
  co_return co_await open_challenge(backend, request, cost, make);
}

Answer challenge_from_solo(Backend& backend, const Request& request) {
  const auto played = read_solo_word(request);
  if (!played) co_return played.error();
  const auto make = [&] { return challenge_from(*played, crypto::secure_random(), backend.languages); };
  co_return co_await open_challenge(backend, request, limits::kib, make);
}

Answer attempt(Backend& backend, const Request& request) {
  const auto body = read_body<RunnerBody>(request.body());
  if (!body) co_return body.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();

  const lobby::SeatKey key = run_key(backend, request, *seed);
  lobby::Attempt attempt;
  const Respond take_copy = [&](rooms::RoomAccess& room, const rooms::Outcome&) {
    const Challenge& challenge = room.lobby().challenge.value();
    attempt = {.own = *challenge.find(key), .challenge = with_ghosts_for(challenge, key)};
    return Response(204);
  };
  const lobby::Command begin = lobby::BeginRun{{key, body->name, body->face}};
  Answer visit = visit_challenge(backend, request, limits::joins, begin, take_copy);
  if (auto begun = co_await std::move(visit); !begun) co_return begun;

  const auto open = [&](const std::string& code, const std::string& watch) {
    return lobby::Attempt{code, watch, attempt.own, attempt.challenge};
  };
  co_return co_await open_lobby(backend, request, request.arguments[0] + *seed, open);
}

Answer challenge_table(Backend& backend, const Request& request) {
  return read_challenge(backend, request, [](const Reader& reader) {
    return json_response(200, view::challenge(reader.lobby, as_game(reader.challenge), reader.own_run));
  });
}

Answer challenge_recap(Backend& backend, const Request& request) {
  lobby::RecapSource source{};
  std::vector<std::string> names;
  const auto take_round = [&](const Reader& reader) -> Result<Response> {
    const int round = number_in_path(request.arguments[1]);
    if (!reader.has_token && !(reader.own_run && reader.own_run->rounds.contains(round)))
      return Refusal{Fault::not_playing, "round_not_played"};
    const lobby::GameRecord game = as_game(reader.challenge);
    if (!game.round(round) || game.round(round)->boards.empty())
      return Refusal{Fault::not_found, "round_not_played"};
    // Counted over the built-in words: a count over the list would tell of the words that others have yet to
    // play.
    source = {game.rounds[static_cast<std::size_t>(round - 1)], game.settings, game.from_host_list};
    names = view::names_in(reader.lobby, *source.round);
    return Response(204);
  };
  if (auto found = co_await read_challenge(backend, request, take_round); !found) co_return found;
  const auto work_out = [&] {
    return json_response(200, view::recap(source, recap_of(source, backend.languages), names));
  };
  co_return co_await in_background<Response>(backend, request, Kind::recap, 8 * limits::kib, work_out);
}

Answer challenge_results(Backend& backend, const Request& request) {
  return read_results(backend, request, [](const lobby::Lobby& challenge, const lobby::GameRecord& game) {
    return spreadsheet("results", view::results_csv(challenge, scoresheet_of(game, *game.final_standings)));
  });
}

Answer challenge_report(Backend& backend, const Request& request) {
  return read_results(backend, request, [](const lobby::Lobby&, const lobby::GameRecord& game) {
    return json_response(200, view::report(words_of(game)));
  });
}

Answer challenge_report_csv(Backend& backend, const Request& request) {
  return read_results(backend, request, [](const lobby::Lobby&, const lobby::GameRecord& game) {
    return spreadsheet("words", view::report_csv(words_of(game)));
  });
}

}  // namespace wordrace::api
