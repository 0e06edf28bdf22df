#include "gate.hpp"

namespace wordrace::api {
namespace {

void health(Services& services, const CallPtr& call) {
  store_of(services, call).check_health([call](const auto& answer) {
    call->respond(answer ? http::json(200, R"({"status":"ok"})") : http::problem(answer.error()));
  });
}

}  // namespace

void add_routes(http::Router& router, Services& services) {
  add_game_routes(router, services);
  add_seat_routes(router, services);
  add_read_routes(router, services);
  add_word_routes(router, services);
  add_invite_routes(router, services);
  add_page_routes(router);
  router.add("GET", "/healthz", with(services, health));
}

std::size_t body_limit(const http::Request& request) {
  const bool is_word_list =
      request.method == "PUT" && !request.path.empty() && request.path.back() == "words";
  return is_word_list ? limits::word_list_bytes : limits::json_body_bytes;
}

}  // namespace wordrace::api
