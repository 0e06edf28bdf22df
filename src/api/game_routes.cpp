// Playing and running a game.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "wordrace/lobby/spellings.hpp"

#include "body.hpp"
#include "gate.hpp"

namespace wordrace::api {
namespace {

constexpr auto reactions =
    std::to_array<std::string_view>({"👍", "👏", "😂", "😮", "😭", "🔥", "🎉", "🤔", "❤️"});

void guess(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  lobby::Guess guess{body.required_text("word"), body.integer("game"), body.integer("round"),
                     body.integer("row")};
  if (refuse(call, body.fault())) return;
  enter(services, call, {std::move(guess)}, [](const CallPtr& call, const Entry& entry) {
    call->respond(http::json(200, view::own_guess(*entry.decision.guess)));
  });
}

void change_settings(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  lobby::ChangeSettings change{body.settings()};
  if (refuse(call, body.fault())) return;
  enter(services, call, {std::move(change)}, [](const CallPtr& call, const Entry& entry) {
    call->respond(http::json(200, view::settings(entry.lobby().settings)));
  });
}

lobby::Seen seen_in(Body& body) {
  lobby::Seen seen{body.integer("game"), body.integer("round")};
  if (const auto phase = body.text("phase")) {
    body.require(phase->find('\0') == std::string::npos &&
                     boost::describe::enum_from_string(phase->c_str(), seen.phase.emplace()),
                 R"("phase" must be "waiting", "countdown", "playing" or "finished".)");
  }
  return seen;
}

template <class Command>
void host_control(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  Command command{seen_in(body)};
  if constexpr (std::is_same_v<Command, lobby::Skip>)
    command.stay_paused = body.flag("stay_paused").value_or(false);
  if (refuse(call, body.fault())) return;
  enter(services, call, {command}, respond_no_content);
}

void typing(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  const int filled = body.integer("filled").value_or(-1);
  body.require(filled >= 0 && filled <= scoring::max_word_length,
               R"("filled" must be a whole number from 0 to 12.)");
  if (refuse(call, body.fault())) return;
  enter(services, call, {.seat_rate = &limits::typing}, [filled](const CallPtr& call, const Entry& entry) {
    const lobby::Lobby& lobby = entry.lobby();
    const lobby::Player* player = lobby.find(entry.viewer.player);
    if (!player) return call->respond(http::problem(lobby::needs_token()));
    if (!player->playing) return call->respond(http::problem(lobby::has_no_board()));
    // A keystroke that arrives just after its round is no fault of the player's, so it is dropped in silence.
    const bool is_guessing =
        lobby.phase == lobby::Phase::playing && lobby.takes_part(*player) && !lobby.has_finished(*player);
    if (is_guessing && lobby.playing_seats() <= limits::typing_players) {
      entry.room.relay(view::typing(player->id, std::min(filled, lobby.word_length())));
    }
    call->respond(http::no_content());
  });
}

void react(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  const auto* emoji = std::ranges::find(reactions, body.required_text("emoji"));
  body.require(emoji != reactions.end(),
               fmt::format(R"("emoji" must be one of {}.)", fmt::join(reactions, " ")));
  if (refuse(call, body.fault())) return;
  enter(services, call, {.seat_rate = &limits::reactions}, [emoji](const CallPtr& call, const Entry& entry) {
    if (!entry.seat) return call->respond(http::problem(lobby::needs_token()));
    entry.room.relay(view::reaction(entry.viewer.player, *emoji));
    call->respond(http::no_content());
  });
}

}  // namespace

void add_game_routes(http::Router& router, Services& services) {
  router.add("POST", "/api/v1/lobbies/{code}/guesses", with(services, guess));
  router.add("POST", "/api/v1/lobbies/{code}/typing", with(services, typing));
  router.add("POST", "/api/v1/lobbies/{code}/reactions", with(services, react));
  router.add("PATCH", "/api/v1/lobbies/{code}/settings", with(services, change_settings));
  router.add("POST", "/api/v1/lobbies/{code}/start", with(services, host_control<lobby::Start>));
  router.add("POST", "/api/v1/lobbies/{code}/pause", with(services, host_control<lobby::Pause>));
  router.add("POST", "/api/v1/lobbies/{code}/resume", with(services, host_control<lobby::Resume>));
  router.add("POST", "/api/v1/lobbies/{code}/skip", with(services, host_control<lobby::Skip>));
  router.add("POST", "/api/v1/lobbies/{code}/stop", with(services, host_control<lobby::Stop>));
}

}  // namespace wordrace::api
