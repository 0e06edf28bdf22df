// What anyone with the code or the watch id can see.
#include <fmt/format.h>

#include "room_request.hpp"

namespace wordrace::api {

using http::field;

namespace {

Answer answer_with_report(Backend& backend, const Request& request,
                          Response (*show)(const std::vector<lobby::WordReport>&)) {
  const auto respond = [show](const Admitted& caller) -> Result<Response> {
    if (!caller.lobby.report) return Refusal{Fault::not_found, "no_game_ended"};
    return show(*caller.lobby.report);
  };
  return ask_room(backend, request, {.respond = respond});
}

}  // namespace

Response spreadsheet(std::string_view name, std::string csv) {
  Response response(200, "text/csv; charset=utf-8", {std::move(csv)});
  response.set(field::content_disposition, fmt::format(R"(attachment; filename="wordrace-{}.csv")", name));
  return response;
}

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
    return spreadsheet("results", view::results_csv(caller.lobby));
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer past_games(Backend& backend, const Request& request) {
  const auto respond = [](const Admitted& caller) {
    return json_response(200, "", caller.room.past_games());
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer past_results(Backend& backend, const Request& request) {
  const auto respond = [&](const Admitted& caller) -> Result<Response> {
    for (const auto& game : caller.lobby.series.games) {
      if (game->game == number_in_path(request.arguments[1]))
        return spreadsheet(fmt::format("game-{}", game->game), view::results_csv(caller.lobby, *game));
    }
    return Refusal{Fault::not_found, "game_not_kept"};
  };
  return ask_room(backend, request, {.respond = respond});
}

Answer report_json(Backend& backend, const Request& request) {
  return answer_with_report(backend, request,
                            [](const auto& words) { return json_response(200, view::report(words)); });
}

Answer report_csv(Backend& backend, const Request& request) {
  return answer_with_report(backend, request,
                            [](const auto& words) { return spreadsheet("words", view::report_csv(words)); });
}

}  // namespace wordrace::api
