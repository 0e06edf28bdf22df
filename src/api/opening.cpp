#include "opening.hpp"

#include <fmt/format.h>

#include "wordrace/base/json.hpp"
#include "wordrace/lobby/names.hpp"

#include "tokens.hpp"

namespace wordrace::api {
namespace {

constexpr std::size_t min_idempotency_key = 22;
constexpr int max_code_attempts = 8;

class KeyedRandom final : public Random {
 public:
  KeyedRandom(const crypto::Keys& keys, std::string seed) : keys_(keys), seed_(std::move(seed)) {}
  std::uint64_t next() override { return keys_.number("code", fmt::format("{}.{}", ++drawn_, seed_)); }

 private:
  const crypto::Keys& keys_;
  std::string seed_;
  int drawn_ = 0;
};

}  // namespace

Result<std::string> seat_seed(const Request& request) {
  const auto key = request.header("idempotency-key");
  if (!key) return crypto::random_hex(16);
  if (key->size() >= min_idempotency_key) return *key;
  return Refusal{Fault::bad_request, "short_idempotency_key", {{"characters", min_idempotency_key}}};
}

std::string code_from(const crypto::Keys& keys, std::string seed) {
  KeyedRandom random(keys, std::move(seed));
  return lobby::generate_code(random);
}

Response seated(const Backend& backend, const lobby::Lobby& lobby, lobby::PlayerId player) {
  const std::string token = make_token(backend.keys, lobby.code, {player, lobby.find(player)->seat_key});
  return json_response(201, json_object({{"code", lobby.code}, {"player", player}, {"token", token}}));
}

Answer visit_room(Backend& backend, const Request& request, std::string name,
                  std::optional<lobby::Command> command, Respond respond) {
  return http::callback_result<Result<Response>>([&, name = std::move(name), command = std::move(command),
                                                  respond = std::move(respond)](const Reply& reply) mutable {
    auto on_done = [reply, respond = std::move(respond)](rooms::RoomAccess& room,
                                                         const rooms::Outcome& outcome) {
      reply(respond(room, outcome));
    };
    backend.rooms.visit(
        backend.store_for(request), name,
        {std::nullopt, std::move(command), std::move(on_done), reply, payer_of(backend, request)});
  });
}

bool is_challenge_id(std::string_view name) {
  return name.size() == challenge_id_digits &&
         name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Answer visit_challenge(Backend& backend, const Request& request, const limits::Rate& rate,
                       std::optional<lobby::Command> command, Respond respond) {
  if (const auto allowed = backend.limiter.allow(rate, request.client); !allowed) co_return allowed.error();
  if (!is_challenge_id(request.arguments[0])) co_return lobby::no_such_challenge();
  Answer visit = visit_room(backend, request, request.arguments[0], std::move(command), std::move(respond));
  auto answer = co_await std::move(visit);
  co_return !answer && answer.error().fault == Fault::lobby_not_found ? lobby::no_such_challenge()
                                                                      : std::move(answer);
}

Answer open_lobby(Backend& backend, const Request& request, std::string seed, Opener command_for) {
  const Respond respond = [&](rooms::RoomAccess& room, const rooms::Outcome& outcome) {
    remember_code(backend, request, room.lobby().code);
    return seated(backend, room.lobby(), outcome.decision.seated);
  };
  for (int attempt = 1; attempt <= max_code_attempts; ++attempt) {
    const std::string code = code_from(backend.keys, fmt::format("{}.{}", attempt, seed));
    Answer visit =
        visit_room(backend, request, code, command_for(code, make_watch_id(backend.keys, code)), respond);
    auto opened = co_await std::move(visit);
    if (opened || opened.error().reason != "code_in_use") co_return opened;
  }
  co_return Refusal{Fault::busy, "no_free_code"};
}

}  // namespace wordrace::api
