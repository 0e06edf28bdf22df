// The 2048 API. Every route answers in text, or in JSON when its path ends in /json.
#include <fmt/format.h>

#include "wordrace/base/take_until.hpp"

#include "2048/text.hpp"
#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"
#include "saved_games.hpp"

namespace wordrace::solo {
namespace {

constexpr int bad_parameter = 503;
constexpr int no_greeting = 800;

bool wants_json(const CallPtr& call) { return call->request.path.back() == "json"; }

void refuse_2048(const CallPtr& call, const Setback& setback, int status) {
  http::Response response = refusal_head(setback, status);
  response.body = twenty48_error(setback.refusal.detail);
  call->respond(std::move(response));
}

void refuse_2048(const CallPtr& call, const Setback& setback) {
  refuse_2048(call, setback, setback.refusal.fault == Fault::not_found ? 404 : bad_parameter);
}

void ask_for_greeting(const CallPtr& call) {
  refuse_2048(call, {{Fault::not_found, "Please say hi..."}}, no_greeting);
}

void show_board(const CallPtr& call, const Result<SavedGames::Stored>& stored) {
  if (!stored) return refuse_2048(call, {stored.error()});
  const twenty48::Game game = load<twenty48::Game>(stored->game).value();
  if (wants_json(call)) return call->respond(http::json(200, twenty48_body(game, stored->id)));
  call->respond({200, "text/plain; charset=utf-8", to_text(game, stored->id)});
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

void redirect(const CallPtr& call, const std::string& prefix, const Result<SavedGames::Stored>& stored) {
  if (!stored) return refuse_2048(call, {stored.error()});
  http::Response response{.status = 302};
  call->respond(response.add_header(
      "Location", fmt::format("{}/hi/state/{}{}", prefix, stored->id, wants_json(call) ? "/json" : "")));
}

class Twenty48Api {
 public:
  explicit Twenty48Api(const Services& services)
      : services_(services), games_({"2048", "2048", limits::twenty48_idle_time}, services.stores) {}

  void start(const CallPtr& call) {
    if (const auto setback = spend_start(services_, call)) return refuse_2048(call, *setback);
    const auto& given = call->arguments;
    const auto rules =
        given.empty() ? twenty48::Rules{} : twenty48::read_rules(given[0], given[1], given[2], given[3]);
    if (!rules) return refuse_2048(call, {rules.error()});
    const auto stripped = call->request.header("x-forwarded-prefix");
    games_.create(
        save(twenty48::start(*rules, crypto::secure_random())),
        std::bind_front(redirect, call, stripped ? encode_prefix(*stripped) : services_.public_prefix));
  }

  void read(const CallPtr& call) {
    play(call, [](twenty48::Game&) {}, std::bind_front(show_board, call));
  }

  void move(const CallPtr& call) {
    const auto direction = twenty48::read_direction(call->arguments[1]);
    const auto slide = [direction](twenty48::Game& game) {
      if (direction) twenty48::move(game, *direction, crypto::secure_random());
    };
    // An unknown game is reported ahead of a bad move.
    play(call, slide, [call, direction](const Result<SavedGames::Stored>& stored) {
      show_board(call, stored && !direction ? direction.error() : stored);
    });
  }

 private:
  void play(const CallPtr& call, std::function<void(twenty48::Game&)> action, SavedGames::Reply reply) {
    if (const auto setback = spend_move(services_, call)) return refuse_2048(call, *setback);
    games_.update(call->arguments.front(), changing<twenty48::Game>(std::move(action)), std::move(reply));
  }

  Services services_;
  SavedGames games_;
};

}  // namespace

void add_twenty48_routes(http::Router& router, const Services& services) {
  const auto api = std::make_shared<Twenty48Api>(services);
  for (const std::string_view pattern :
       {"/hi/start", "/hi/start/json", "/hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}",
        "/hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}/json"}) {
    router.add("GET", pattern, to(api, &Twenty48Api::start));
  }
  for (const std::string_view pattern : {"/hi/state/{id}", "/hi/state/{id}/json"}) {
    router.add("GET", pattern, to(api, &Twenty48Api::read));
  }
  for (const std::string_view pattern : {"/hi/state/{id}/move/{move}", "/hi/state/{id}/move/{move}/json"}) {
    router.add("GET", pattern, to(api, &Twenty48Api::move));
  }
  for (const std::string_view pattern : {"/hi", "/hi/json", "/start/*", "/state/*"}) {
    router.add("GET", pattern, ask_for_greeting);
  }
}

}  // namespace wordrace::solo
