#include "wordrace/http/router.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "wordrace/base/take_until.hpp"

namespace wordrace::http {
namespace {

bool is_argument(std::string_view segment) { return segment.starts_with('{'); }

/// Logs the route's pattern, never the path or query, which may hold tokens and guesses.
Respond logged(Respond respond, std::string_view method, std::string_view pattern) {
  if (!spdlog::should_log(spdlog::level::debug)) return respond;
  return [=](Response response) {
    spdlog::debug("{} {} {} {}", method, pattern, response.status, response.refusal);
    respond(std::move(response));
  };
}

}  // namespace

void Router::add(std::string_view method, std::string_view pattern, Handler handler) {
  Route route{method, pattern, {}, pattern.ends_with('*'), std::move(handler)};
  for (std::string_view rest = pattern.substr(1); !rest.empty() && rest != "*";) {
    route.segments.push_back(take_until(rest, '/'));
  }
  routes_.push_back(std::move(route));
}

bool Router::Route::matches(const std::vector<std::string>& path) const {
  if (open_ended ? path.size() < segments.size() : path.size() != segments.size()) return false;
  return std::equal(
      segments.begin(), segments.end(), path.begin(),
      [](std::string_view wanted, std::string_view given) { return is_argument(wanted) || wanted == given; });
}

void Router::route(Request request, Respond respond) const {
  if (request.has_bad_escape) return respond(lost(request, bad_escape()));
  const auto route = std::ranges::find_if(routes_, [&](const Route& each) {
    return each.method == request.method && each.matches(request.path);
  });
  if (route == routes_.end()) return respond(without_route(request));

  std::vector<std::string> arguments;
  for (std::size_t at = 0; at < request.path.size(); ++at) {
    if (at >= route->segments.size() || is_argument(route->segments[at]))
      arguments.push_back(request.path[at]);
  }
  route->handler(std::make_shared<const Call>(Call{
      std::move(request), std::move(arguments), logged(std::move(respond), route->method, route->pattern)}));
}

Response Router::lost(const Request& request, const Refusal& refusal) const {
  Response response = problem(refusal);
  if (lost_page_ && request.wants_page()) {
    response.content_type = "text/html; charset=utf-8";
    response.body = lost_page_(request);
  }
  return response;
}

Response Router::without_route(const Request& request) const {
  std::string allowed;
  for (const Route& route : routes_) {
    if (!route.matches(request.path) || allowed.find(route.method) != std::string::npos) continue;
    allowed.append(route.method).append(route.method == "GET" ? ", HEAD, " : ", ");
  }
  if (allowed.empty()) return lost(request, {Fault::not_found, "There is nothing at this address."});
  allowed += "OPTIONS";
  if (request.method != "OPTIONS") {
    return problem({Fault::method_not_allowed, "This address takes only " + allowed + "."})
        .add_header("Allow", allowed);
  }
  // The wildcard does not cover Authorization.
  return no_content()
      .add_header("Allow", allowed)
      .add_header("Access-Control-Allow-Methods", allowed)
      .add_header(
          "Access-Control-Allow-Headers",
          "Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Session, X-Tuffle-Game-ID, *")
      .add_header("Access-Control-Max-Age", "7200");
}

}  // namespace wordrace::http
