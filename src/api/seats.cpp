// Creating and deleting a lobby; taking, changing and giving up seats.
#include "wordrace/lobby/names.hpp"

#include "body.hpp"
#include "opening.hpp"
#include "site_secrets.hpp"

namespace wordrace::lobby {
BOOST_DESCRIBE_STRUCT(AddBot, (), (level))
BOOST_DESCRIBE_STRUCT(Join, (), (name, face, bot))
BOOST_DESCRIBE_STRUCT(ChangeSeat, (), (name, team, help, hard_mode, face, ready))
BOOST_DESCRIBE_STRUCT(HandOver, (), (player))
}  // namespace wordrace::lobby

namespace wordrace::api {
namespace {

struct CreateBody {
  std::optional<json::object> settings;
  std::optional<std::string> name;
  std::optional<bool> playing;
  std::optional<std::string> face;
};
BOOST_DESCRIBE_STRUCT(CreateBody, (), (settings, name, playing, face))

}  // namespace

Answer create_lobby(Backend& backend, const Request& request) {
  if (const auto allowed = check_create_password(backend, request); !allowed) co_return allowed.error();
  if (const auto allowed = backend.limiter.allow(limits::new_lobbies, request.client); !allowed)
    co_return allowed.error();
  const auto body = read_body<CreateBody>(request.body());
  if (!body) co_return body.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();

  const auto create = [&](const std::string& code, const std::string& watch) {
    return lobby::Create{code,
                         watch,
                         body->settings.value_or(json::object()),
                         {backend.keys.number("seat", code + *seed), body->name, body->face},
                         body->playing.value_or(true)};
  };
  co_return co_await open_lobby(backend, request, *seed, create);
}

Answer join(Backend& backend, const Request& request) {
  auto join = read_body<lobby::Join>(request.body());
  if (!join) co_return join.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();
  join->seat_key = backend.keys.number("seat", lobby::clean_code(request.arguments[0]).value_or("") + *seed);
  RoomRequest asked{
      .command = *join,
      .respond =
          [&](const Admitted& caller) { return seated(backend, caller.lobby, caller.decision.seated); },
      .address_rate = &limits::joins};
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer add_bot(Backend& backend, const Request& request) {
  const auto bot = read_body<lobby::AddBot>(request.body());
  if (!bot) co_return bot.error();
  RoomRequest asked{*bot, [](const Admitted& caller) {
                      return json_response(201, view::player(*caller.lobby.find(caller.decision.seated)));
                    }};
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer change_seat(Backend& backend, const Request& request) {
  auto change = read_body<lobby::ChangeSeat>(request.body());
  if (!change) co_return change.error();
  if (!change->name && !change->has_options())
    co_return Refusal{Fault::bad_request, "field_missing", {{"name", "name"}}};
  change->player = number_in_path(request.arguments[1]);
  RoomRequest asked{*change, [&](const Admitted& caller) {
                      return json_response(200, view::player(*caller.lobby.find(change->player)));
                    }};
  co_return co_await ask_room(backend, request, std::move(asked));
}

Answer remove_player(Backend& backend, const Request& request) {
  return tell_room(backend, request, lobby::Remove{number_in_path(request.arguments[1])});
}

Answer deal_teams(Backend& backend, const Request& request) {
  return tell_room(backend, request, lobby::DealTeams{});
}

Answer hand_over(Backend& backend, const Request& request) {
  const auto heir = read_body<lobby::HandOver>(request.body());
  if (!heir) co_return heir.error();
  co_return co_await tell_room(backend, request, *heir);
}

Answer delete_lobby(Backend& backend, const Request& request) {
  return tell_room(backend, request, lobby::Delete{});
}

}  // namespace wordrace::api
