// Creating and deleting a lobby; taking, changing and giving up seats.
#include <fmt/format.h>

#include "wordrace/lobby/names.hpp"

#include "body.hpp"
#include "room_request.hpp"
#include "tokens.hpp"

namespace wordrace::lobby {
BOOST_DESCRIBE_STRUCT(AddBot, (), (level))
BOOST_DESCRIBE_STRUCT(Join, (), (name, face))
BOOST_DESCRIBE_STRUCT(ChangeSeat, (), (name, team, help, hard_mode, face, ready))
BOOST_DESCRIBE_STRUCT(HandOver, (), (player))
}  // namespace wordrace::lobby

namespace wordrace::api {
namespace {

constexpr std::size_t min_idempotency_key = 22;
constexpr int max_code_attempts = 8;

struct CreateBody {
  std::optional<json::object> settings;
  std::optional<std::string> name;
  std::optional<bool> playing;
  std::optional<std::string> face;
};
BOOST_DESCRIBE_STRUCT(CreateBody, (), (settings, name, playing, face))

/// What a new seat's key, and a new lobby's code, are derived from. The same Idempotency-Key so leads to the
/// same seat on any node, with nothing stored.
Result<std::string> seat_seed(const Request& request) {
  const auto key = request.header("idempotency-key");
  if (!key) return crypto::random_hex(16);
  if (key->size() >= min_idempotency_key) return *key;
  return Refusal{Fault::bad_request, "short_idempotency_key", {{"characters", min_idempotency_key}}};
}

/// Draws numbers that only the server's key can foretell from `seed`.
class KeyedRandom final : public Random {
 public:
  KeyedRandom(const crypto::Keys& keys, std::string seed) : keys_(keys), seed_(std::move(seed)) {}
  std::uint64_t next() override { return keys_.number("code", fmt::format("{}.{}", ++drawn_, seed_)); }

 private:
  const crypto::Keys& keys_;
  std::string seed_;
  int drawn_ = 0;
};

Response seated(const Backend& backend, const lobby::Lobby& lobby, lobby::PlayerId player) {
  const std::string token = make_token(backend.keys, lobby.code, {player, lobby.find(player)->seat_key});
  return json_response(201, json_object({{"code", lobby.code}, {"player", player}, {"token", token}}));
}

Answer try_code(Backend& backend, const Request& request, const lobby::Create& create) {
  return http::callback_result<Result<Response>>([&](const Reply& reply) {
    const auto on_done = [&, reply](rooms::RoomAccess& room, const rooms::Outcome& outcome) {
      remember_code(backend, request, room.lobby().code);
      reply(seated(backend, room.lobby(), outcome.decision.seated));
    };
    backend.rooms.visit(backend.store_for(request), std::string(create.code),
                        {std::nullopt, create, on_done, reply, payer_of(backend, request)});
  });
}

}  // namespace

Answer create_lobby(Backend& backend, const Request& request) {
  if (const auto allowed = backend.limiter.allow(limits::new_lobbies, request.client); !allowed)
    co_return allowed.error();
  const auto body = read_body<CreateBody>(request.body());
  if (!body) co_return body.error();
  const auto seed = seat_seed(request);
  if (!seed) co_return seed.error();

  lobby::Create create{.settings = body->settings.value_or(json::object()),
                       .host = {.name = body->name, .face = body->face},
                       .host_plays = body->playing.value_or(true)};
  for (int attempt = 1; attempt <= max_code_attempts; ++attempt) {
    KeyedRandom random(backend.keys, fmt::format("{}.{}", attempt, *seed));
    create.code = lobby::generate_code(random);
    create.watch = make_watch_id(backend.keys, create.code);
    create.host.seat_key = backend.keys.number("seat", create.code + *seed);
    auto created = co_await try_code(backend, request, create);
    if (created || created.error().reason != "code_in_use") co_return created;
  }
  co_return Refusal{Fault::busy, "no_free_code"};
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
