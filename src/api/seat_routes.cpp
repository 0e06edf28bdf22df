// Creating a lobby; taking, renaming and giving up seats.
#include <fmt/core.h>

#include "wordrace/lobby/names.hpp"
#include "wordrace/lobby/spellings.hpp"

#include "body.hpp"
#include "gate.hpp"
#include "tokens.hpp"

namespace wordrace::api {
namespace {

constexpr std::size_t min_idempotency_key = 22;
constexpr int max_code_attempts = 8;

/// What a new seat's key, and a new lobby's code, are derived from. The same Idempotency-Key so leads to the
/// same seat on any node, with nothing stored.
std::string seat_seed(const CallPtr& call, Body& body) {
  const auto key = call->request.header("idempotency-key");
  body.require(!key || key->size() >= min_idempotency_key,
               "Idempotency-Key must have at least 22 random characters.");
  return key ? std::string(*key) : crypto::random_hex(16);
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

http::Response seated(const Services& services, const lobby::Lobby& lobby, lobby::PlayerId player) {
  const std::string token = make_token(services.keys, lobby.code, {player, lobby.find(player)->seat_key});
  return http::json(201,
                    fmt::format(R"({{"code":"{}","player":{},"token":"{}"}})", lobby.code, player, token));
}

void try_create(Services& services, const CallPtr& call, lobby::Create create, const std::string& seed,
                int attempt) {
  KeyedRandom random(services.keys, fmt::format("{}.{}", attempt, seed));
  create.code = lobby::generate_code(random);
  create.watch = make_watch_id(services.keys, create.code);
  create.host.seat_key = services.keys.number("seat", create.code + seed);

  store::Store& store = store_of(services, call);
  const auto done = [&services, &store, call, create, seed, attempt](const Result<rooms::Outcome>& outcome) {
    if (outcome) {
      remember_code(services, call, create.code);
      call->respond(seated(services, outcome->room->lobby(), outcome->decision.seated));
    } else if (outcome.error().fault != Fault::name_taken) {
      call->respond(http::problem(outcome.error()));
    } else if (attempt < max_code_attempts) {
      store.loop().post([&services, call, create, seed, attempt] {
        try_create(services, call, create, seed, attempt + 1);
      });
    } else {
      call->respond(
          http::problem({Fault::busy, "No free code was found. Try again with a new Idempotency-Key."}));
    }
  };
  services.rooms.visit(store, create.code, {std::nullopt, create, done, payer_of(services, call)});
}

void create(Services& services, const CallPtr& call) {
  if (refuse_if_limited(services, call, limits::new_lobbies, call->request.client)) return;
  Body body(call->request.body);
  lobby::Create create{.settings = body.settings("settings"),
                       .host = {.name = body.text("name")},
                       .host_plays = body.flag("playing").value_or(true)};
  const std::string seed = seat_seed(call, body);
  if (refuse(call, body.fault())) return;
  try_create(services, call, std::move(create), seed, 1);
}

void join(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  const std::string code = lobby::clean_code(call->arguments[0]).value_or("");
  const lobby::Join join{services.keys.number("seat", code + seat_seed(call, body)), body.text("name")};
  if (refuse(call, body.fault())) return;
  enter(services, call, {.command = join, .address_rate = &limits::joins},
        [&services](const CallPtr& call, const Entry& entry) {
          call->respond(seated(services, entry.lobby(), entry.decision.seated));
        });
}

void add_bot(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  lobby::AddBot bot;
  const std::string level = body.required_text("level");
  body.require(
      level.find('\0') == std::string::npos && boost::describe::enum_from_string(level.c_str(), bot.level),
      R"("level" must be "easy", "medium" or "hard".)");
  if (refuse(call, body.fault())) return;
  enter(services, call, {bot}, [](const CallPtr& call, const Entry& entry) {
    call->respond(http::json(201, view::player(*entry.lobby().find(entry.decision.seated))));
  });
}

void rename(Services& services, const CallPtr& call) {
  Body body(call->request.body);
  const lobby::Rename rename{number_in_path(call->arguments[1]), body.required_text("name")};
  if (refuse(call, body.fault())) return;
  enter(services, call, {rename}, [player = rename.player](const CallPtr& call, const Entry& entry) {
    call->respond(http::json(200, view::player(*entry.lobby().find(player))));
  });
}

void remove(Services& services, const CallPtr& call) {
  enter(services, call, {lobby::Remove{number_in_path(call->arguments[1])}}, respond_no_content);
}

}  // namespace

void add_seat_routes(http::Router& router, Services& services) {
  router.add("POST", "/api/v1/lobbies", with(services, create));
  router.add("POST", "/api/v1/lobbies/{code}/players", with(services, join));
  router.add("POST", "/api/v1/lobbies/{code}/bots", with(services, add_bot));
  router.add("PATCH", "/api/v1/lobbies/{code}/players/{id}", with(services, rename));
  router.add("DELETE", "/api/v1/lobbies/{code}/players/{id}", with(services, remove));
}

}  // namespace wordrace::api
