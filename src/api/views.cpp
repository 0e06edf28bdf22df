// What anyone with the code or the watch id can see.
#include <fmt/format.h>

#include "room_request.hpp"

namespace wordrace::api {

using http::field;

Answer snapshot(Backend& backend, const Request& request) {
  const auto respond = [&](const Admitted& caller) {
    // Weak, because `now` differs between two snapshots that are otherwise the same.
    const std::string etag = fmt::format(R"(W/"{:x}-{}")", caller.room.version(), caller.viewer.player);
    Response response =
        request.has_cached(etag)
            ? Response(304)
            : json_response(200, view::snapshot_head(caller.lobby, caller.viewer, caller.room.now()),
                            caller.room.snapshot_body());
    response.set(field::etag, etag);
    response.set(field::vary, "Authorization");
    return response;
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer events(Backend& backend, const Request& request) {
  const auto respond = [](const Admitted& caller) {
    Response response(200, "text/event-stream");
    response.set(field::cache_control, "no-store, no-transform");
    response.set("X-Accel-Buffering", "no");
    response.takeover = caller.room.stream_for(caller.seat, caller.viewer.knows_code);
    return response;
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer recap(Backend& backend, const Request& request) {
  const auto respond = [&](const Admitted& caller, const Reply& reply) {
    const int round = number_in_path(request.arguments[1]);
    if (!caller.lobby.game().round(round)) return reply(Refusal{Fault::not_found, "round_not_ended"});
    caller.room.recap(round, request.client, [reply](const Result<rooms::SharedText>& text) {
      text ? reply(json_response(200, "", *text)) : reply(text.error());
    });
  };
  return ask_room(backend, request, {.respond_later = respond});
}

Answer results(Backend& backend, const Request& request) {
  const auto respond = [](const Admitted& caller) {
    Response response(200, "text/csv; charset=utf-8", {view::results_csv(caller.lobby)});
    response.set(field::content_disposition, R"(attachment; filename="wordrace-results.csv")");
    return response;
  };
  return ask_room(backend, request, {.respond = respond});
}

}  // namespace wordrace::api
