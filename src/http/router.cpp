#include "wordrace/http/router.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "wordrace/base/take_until.hpp"

namespace wordrace::http {
namespace {

using beast::verb;

bool is_argument(std::string_view segment) { return segment.starts_with('{'); }

}  // namespace

Router::Router(const std::vector<Route>& routes, LostPage lost_page) : lost_page_(std::move(lost_page)) {
  for (const Route& route : routes) {
    auto& segments = routes_.emplace_back(SplitRoute{route}).segments;
    for (std::string_view rest = route.pattern.substr(1); !rest.empty() && rest != "*";)
      segments.push_back(take_until(rest, '/'));
  }
}

bool Router::SplitRoute::matches(const std::vector<std::string>& path) const {
  if (pattern.ends_with('*') ? path.size() < segments.size() : path.size() != segments.size()) return false;
  return std::equal(
      segments.begin(), segments.end(), path.begin(),
      [](std::string_view wanted, std::string_view given) { return is_argument(wanted) || wanted == given; });
}

const Router::SplitRoute* Router::find(const Request& request) const {
  const verb method = request.method() == verb::head ? verb::get : request.method();
  const auto route = std::ranges::find_if(
      routes_, [&](const SplitRoute& each) { return each.method == method && each.matches(request.path); });
  return route == routes_.end() ? nullptr : &*route;
}

std::size_t Router::body_limit(const Request& request) const {
  const Route* route = find(request);
  return route ? route->body_limit : limits::json_body_bytes;
}

Async<Response> Router::answer(Request& request) const try {
  if (request.has_bad_escape) co_return lost(request, {Fault::bad_request, "bad_escape"});
  const SplitRoute* route = find(request);
  if (!route) co_return without_route(request);
  for (std::size_t at = 0; at < request.path.size(); ++at) {
    if (at >= route->segments.size() || is_argument(route->segments[at]))
      request.arguments.push_back(request.path[at]);
  }

  Result<Response> result = co_await route->handler(request);
  Response response = result                                       ? std::move(*result)
                      : result.error().reason == "no_such_address" ? lost(request, result.error())
                                                                   : problem(result.error());
  // The pattern, and never the path or query, which may hold tokens and guesses.
  spdlog::debug("{} {} {} {}", std::string_view(to_string(route->method)), route->pattern,
                response.result_int(), response.refusal);
  co_return response;
} catch (const std::exception& error) {
  spdlog::error("A request failed: {}", error.what());
  co_return problem({Fault::internal_error, "request_failed"});
}

Response Router::lost(const Request& request, const Refusal& refusal) const {
  Response response = problem(refusal);
  if (lost_page_ && request.wants_page()) {
    response.set(field::content_type, "text/html; charset=utf-8");
    response.body().own = lost_page_(request);
  }
  return response;
}

Response Router::without_route(const Request& request) const {
  std::string allowed;
  for (const SplitRoute& route : routes_) {
    const std::string_view method = to_string(route.method);
    if (route.matches(request.path) && allowed.find(method) == std::string::npos)
      allowed.append(method).append(route.method == verb::get ? ", HEAD, " : ", ");
  }
  if (allowed.empty()) return lost(request, {Fault::not_found, "no_such_address"});
  allowed += "OPTIONS";
  const bool is_preflight = request.method() == verb::options;
  Response response = is_preflight
                          ? Response(204)
                          : problem({Fault::method_not_allowed, "wrong_method", {{"methods", allowed}}});
  response.set(field::allow, allowed);
  if (is_preflight) {
    response.set(field::access_control_allow_methods, allowed);
    // The wildcard does not cover Authorization.
    response.set(
        field::access_control_allow_headers,
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Session, X-Tuffle-Game-ID, *");
    response.set(field::access_control_max_age, "7200");
  }
  return response;
}

}  // namespace wordrace::http
