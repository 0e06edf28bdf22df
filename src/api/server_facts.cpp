// What the server says of itself.
#include "wordrace/base/json.hpp"
#include "wordrace/lobby/names.hpp"

#include "handlers.hpp"

namespace wordrace::api {

Answer health(Backend& backend, const Request& request) {
  const auto check = [&](store::Reply<Done> reply) {
    backend.store_for(request).check_health(std::move(reply));
  };
  const auto healthy = co_await http::callback_result<Result<Done>>(check);
  if (!healthy) co_return healthy.error();
  co_return json_response(200, R"({"status":"ok"})");
}

Answer client_limits(Backend& /*backend*/, const Request& /*request*/) {
  static const auto body = [] {
    json::object ranges;
    for (const lobby::SettingRange& range : lobby::setting_ranges)
      ranges[range.name] = {{"min", range.min}, {"max", range.max}};
    return json_object({{"settings", ranges},
                        {"name_characters", lobby::max_name_characters},
                        {"code_characters", lobby::code_length},
                        {"lobby_idle_seconds", std::chrono::seconds(limits::lobby_idle_time).count()},
                        {"word_list_bytes", limits::word_list_bytes},
                        {"typing_players", limits::typing_players},
                        {"kept_idle_seconds", std::chrono::seconds(limits::kept_lobby_idle_time).count()},
                        {"challenge_days", limits::challenge_open_time / std::chrono::days(1)},
                        {"max_help", lobby::max_help},
                        {"reactions", reactions},
                        {"phrases", phrases},
                        {"faces", lobby::faces}});
  }();
  co_return json_response(200, body);
}

}  // namespace wordrace::api
