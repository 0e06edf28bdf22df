// The Tuffle API: one request for each key, and the whole game in every answer.
#include "bodies.hpp"
#include "common.hpp"
#include "format.hpp"
#include "saved_games.hpp"

namespace wordrace::solo {
namespace {

using tuffle::Game;

void refuse(const CallPtr& call, const Setback& setback) {
  http::Response response = refusal_head(setback, 400);
  response.body = tuffle_error(setback.refusal.detail);
  // A client keeps whatever id it last saw, so leaving it out would cost the player the game.
  const std::string_view id = call->request.header("x-tuffle-game-id").value_or("");
  call->respond(SavedGames::is_id(id) ? add_exposed(response, "X-Tuffle-Game-ID", id) : response);
}

void show(const CallPtr& call, const Result<SavedGames::Stored>& stored) {
  if (!stored) return refuse(call, {stored.error()});
  http::Response response = http::json(200, tuffle_body(load<Game>(stored->game).value()));
  call->respond(add_exposed(response, "X-Tuffle-Game-ID", stored->id));
}

class TuffleApi {
 public:
  explicit TuffleApi(const Services& services)
      : services_(services), games_({"tuffle", "Tuffle", limits::tuffle_idle_time}, services.stores) {}

  void read(const CallPtr& call) {
    play(call, [](Game&) {});
  }

  void letter(const CallPtr& call) {
    // A client that does not escape its key sends nothing for `?`, `#` or `/`.
    const std::string key = call->arguments.size() == 1 ? call->arguments.front() : "";
    play(call, [key](Game& game) { press_letter(game, key); });
  }

  void erase(const CallPtr& call) { play(call, tuffle::press_delete); }

  void enter(const CallPtr& call) {
    play(call, [this](Game& game) { press_enter(game, services_.dictionary); });
  }

  void restart(const CallPtr& call) {
    play(call, [this](Game& game) { game = fresh_game(); });
  }

 private:
  using Action = std::function<void(Game&)>;

  Game fresh_game() const { return tuffle::start(services_.dictionary, crypto::secure_random()); }

  void play(const CallPtr& call, const Action& action) {
    if (const auto setback = spend_move(services_, call)) return refuse(call, *setback);
    games_.update(std::string(call->request.header("x-tuffle-game-id").value_or("")), changing<Game>(action),
                  [this, call, action](const Result<SavedGames::Stored>& stored) {
                    const bool is_unknown = !stored && stored.error().fault == Fault::not_found;
                    is_unknown ? play_anew(call, action) : show(call, stored);
                  });
  }

  void play_anew(const CallPtr& call, const Action& action) {
    auto setback = spend_start(services_, call);
    if (!setback) setback = spend_start(services_, call, limits::tuffle_starts);
    if (setback) return refuse(call, *setback);
    Game game = fresh_game();
    action(game);
    games_.create(save(game), [call](const Result<SavedGames::Stored>& stored) { show(call, stored); });
  }

  Services services_;
  SavedGames games_;
};

}  // namespace

void add_tuffle_routes(http::Router& router, const Services& services) {
  const auto api = std::make_shared<TuffleApi>(services);
  router.add("GET", "/tuffle/game", to(api, &TuffleApi::read));
  router.add("GET", "/tuffle/wordle_key_pressed/*", to(api, &TuffleApi::letter));
  router.add("GET", "/tuffle/delete_pressed", to(api, &TuffleApi::erase));
  router.add("GET", "/tuffle/enter_pressed", to(api, &TuffleApi::enter));
  router.add("GET", "/tuffle/new_game", to(api, &TuffleApi::restart));
}

}  // namespace wordrace::solo
