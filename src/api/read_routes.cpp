// What anyone with the code or the watch id can see.
#include <fmt/core.h>

#include "gate.hpp"

namespace wordrace::api {
namespace {

void snapshot(Services& services, const CallPtr& call) {
  enter(services, call, {}, [](const CallPtr& call, const Entry& entry) {
    // Weak, because `now` differs between two snapshots that are otherwise the same.
    const std::string etag = fmt::format(R"(W/"{:x}-{}")", entry.room.version(), entry.viewer.player);
    http::Response response =
        http::is_cached(call->request, etag)
            ? http::Response{.status = 304}
            : http::json(200, view::snapshot_head(entry.lobby(), entry.viewer, entry.room.store().now()),
                         entry.room.snapshot_body());
    response.add_header("ETag", etag).add_header("Vary", "Authorization");
    call->respond(std::move(response));
  });
}

void events(Services& services, const CallPtr& call) {
  enter(services, call, {}, [](const CallPtr& call, const Entry& entry) {
    const auto start = [room = entry.room.weak_from_this(), seat = entry.seat,
                        knows_code = entry.viewer.knows_code](std::shared_ptr<stream::Socket> socket,
                                                              std::string_view head) {
      if (const auto open = room.lock()) open->open_stream(std::move(socket), head, seat, knows_code);
    };
    http::Response response{.content_type = "text/event-stream",
                            .cache_control = "no-store, no-transform",
                            .takeover = http::Takeover{&entry.room.store().loop(), start}};
    response.add_header("X-Accel-Buffering", "no");
    call->respond(std::move(response));
  });
}

void recap(Services& services, const CallPtr& call) {
  enter(services, call, {}, [](const CallPtr& call, const Entry& entry) {
    const int round = number_in_path(call->arguments[1]);
    if (!entry.lobby().ended_round(round)) {
      return call->respond(
          http::problem({Fault::not_found, "No round of that number has ended in the latest game."}));
    }
    entry.room.recap(round, call->request.client, [call](const Result<rooms::Recaps::Json>& json) {
      call->respond(json ? http::json(200, "", *json) : http::problem(json.error()));
    });
  });
}

void results(Services& services, const CallPtr& call) {
  enter(services, call, {}, [](const CallPtr& call, const Entry& entry) {
    http::Response response{200, "text/csv; charset=utf-8", view::results_csv(entry.lobby())};
    response.add_header("Content-Disposition", R"(attachment; filename="wordrace-results.csv")");
    call->respond(std::move(response));
  });
}

void client_limits(Services& /*services*/, const CallPtr& call) {
  call->respond(http::json(
      200, R"({"settings":{"rounds":{"min":1,"max":20},"round_seconds":{"min":10,"max":600},)"
           R"("pause_seconds":{"min":0,"max":60},"word_length":{"min":2,"max":12},)"
           R"("max_guesses":{"min":3,"max":12},"max_players":{"min":2,"max":200}},"name_characters":20,)"
           R"("code_characters":6,"word_list_bytes":262144,"typing_players":12,"lobby_idle_seconds":7200,)"
           R"("reactions":["👍","👏","😂","😮","😭","🔥","🎉","🤔","❤️"]})"));
}

}  // namespace

void add_read_routes(http::Router& router, Services& services) {
  router.add("GET", "/api/v1/limits", with(services, client_limits));
  router.add("GET", "/api/v1/lobbies/{code}", with(services, snapshot));
  router.add("GET", "/api/v1/lobbies/{code}/events", with(services, events));
  router.add("GET", "/api/v1/lobbies/{code}/rounds/{n}", with(services, recap));
  router.add("GET", "/api/v1/lobbies/{code}/results.csv", with(services, results));
  router.add("GET", "/api/v1/watch/{watch}", with(services, snapshot));
  router.add("GET", "/api/v1/watch/{watch}/events", with(services, events));
  router.add("GET", "/api/v1/watch/{watch}/rounds/{n}", with(services, recap));
}

}  // namespace wordrace::api
