// Playing and running a game.
#include <algorithm>

#include <fmt/ranges.h>

#include "body.hpp"
#include "room_request.hpp"

namespace wordrace::lobby {
BOOST_DESCRIBE_STRUCT(Guess, (), (word, game, round, row, puzzle))
BOOST_DESCRIBE_STRUCT(Seen, (), (game, round, phase))
}  // namespace wordrace::lobby

namespace wordrace::api {
namespace {

struct SkipBody {
  std::optional<bool> stay_paused;
};
BOOST_DESCRIBE_STRUCT(SkipBody, (), (stay_paused))

struct TypingBody {
  std::optional<int> filled;
};
BOOST_DESCRIBE_STRUCT(TypingBody, (), (filled))

struct ReactionBody {
  std::string emoji;
};
BOOST_DESCRIBE_STRUCT(ReactionBody, (), (emoji))

struct PhraseBody {
  std::string phrase;
};
BOOST_DESCRIBE_STRUCT(PhraseBody, (), (phrase))

template <class Command>
Answer control(Backend& backend, const Request& request, Command command) {
  const auto seen = read_body<lobby::Seen>(request.body());
  if (!seen) co_return seen.error();
  command.seen = *seen;
  co_return co_await tell_room(backend, request, command);
}

Result<Response> relay_typing(int filled, const Admitted& caller) {
  const lobby::Lobby& lobby = caller.lobby;
  const lobby::Player* player = lobby.find(caller.viewer.player);
  if (!player) return lobby::needs_token();
  if (!player->playing) return lobby::has_no_board();
  // A keystroke that arrives just after its round is no fault of the player's, so it is dropped in silence.
  const bool is_guessing =
      lobby.phase == lobby::Phase::playing && lobby.takes_part(*player) && !player->board.finished();
  if (is_guessing && lobby.playing_seats() <= limits::typing_players)
    caller.room.relay(view::typing(player->id, std::min(filled, player->board.puzzle.length())));
  return Response(204);
}

using Remark = view::Event(lobby::PlayerId player, std::string_view what);

Answer relay_remark(Backend& backend, const Request& request, Remark* remark, std::string_view what) {
  const auto respond = [=](const Admitted& caller) -> Result<Response> {
    if (!caller.seat) return lobby::needs_token();
    if (remark == view::phrase && caller.lobby.purpose == lobby::Purpose::quick_match)
      return Refusal{Fault::not_host, "emoji_only"};
    caller.room.relay(remark(caller.viewer.player, what));
    return Response(204);
  };
  return ask_room(backend, request, {.respond = respond, .seat_rate = &limits::reactions, .glances = true});
}

}  // namespace

Answer guess(Backend& backend, const Request& request) {
  auto guess = read_body<lobby::Guess>(request.body());
  if (!guess) co_return guess.error();
  RoomRequest asked{std::move(*guess), [](const Admitted& caller) {
                      return json_response(200,
                                           view::own_guess(*caller.decision.guess, caller.decision.answer));
                    }};
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer typing(Backend& backend, const Request& request) {
  const auto body = read_body<TypingBody>(request.body());
  if (!body) co_return body.error();
  const int filled = body->filled.value_or(-1);
  if (filled < 0 || filled > scoring::max_word_length)
    co_return Refusal{Fault::bad_request,
                      "field_out_of_range",
                      {{"name", "filled"}, {"min", 0}, {"max", scoring::max_word_length}}};
  RoomRequest asked{
      .respond = std::bind_front(relay_typing, filled), .seat_rate = &limits::typing, .glances = true};
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer react(Backend& backend, const Request& request) {
  const auto body = read_body<ReactionBody>(request.body());
  if (!body) co_return body.error();
  const auto* emoji = std::ranges::find(reactions, body->emoji);
  if (emoji == reactions.end())
    co_return Refusal{
        Fault::bad_request, "no_such_reaction", {{"reactions", fmt::to_string(fmt::join(reactions, " "))}}};
  co_return co_await relay_remark(backend, request, view::reaction, *emoji);
}

Answer say_phrase(Backend& backend, const Request& request) {
  const auto body = read_body<PhraseBody>(request.body());
  if (!body) co_return body.error();
  const auto* phrase = std::ranges::find(phrases, body->phrase);
  if (phrase == phrases.end())
    co_return Refusal{Fault::bad_request,
                      "field_not_choice",
                      {{"name", "phrase"}, {"choices", Parameter::Texts(phrases.begin(), phrases.end())}}};
  co_return co_await relay_remark(backend, request, view::phrase, *phrase);
}

Answer change_settings(Backend& backend, const Request& request) {
  auto patch = read_object(request.body());
  if (!patch) co_return patch.error();
  RoomRequest asked{lobby::ChangeSettings{std::move(*patch)}, [](const Admitted& caller) {
                      return json_response(200, view::settings(caller.lobby.settings));
                    }};
  asked.payer = payer_of(backend, request);
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer start(Backend& backend, const Request& request) { return control(backend, request, lobby::Start{}); }
Answer pause(Backend& backend, const Request& request) { return control(backend, request, lobby::Pause{}); }
Answer resume(Backend& backend, const Request& request) { return control(backend, request, lobby::Resume{}); }
Answer stop(Backend& backend, const Request& request) { return control(backend, request, lobby::Stop{}); }

Answer skip(Backend& backend, const Request& request) {
  const auto body = read_body<SkipBody>(request.body());
  if (!body) co_return body.error();
  const lobby::Skip command{.stay_paused = body->stay_paused.value_or(false)};
  co_return co_await control(backend, request, command);
}

}  // namespace wordrace::api
