#pragma once

#include "wordrace/base/limits.hpp"
#include "wordrace/http/async.hpp"
#include "wordrace/http/message.hpp"

namespace wordrace::http {

/// What a handler returns. The router turns a refusal into problem details.
using Answer = Async<Result<Response>>;

struct Route {
  beast::verb method;
  /// `{name}` matches one segment, and a last `*` any number of them.
  std::string_view pattern;
  /// The request outlives the answer.
  std::function<Answer(const Request&)> handler;
  std::size_t body_limit = limits::json_body_bytes;
};

/// Finds the first route that matches. It answers unknown paths, wrong methods and CORS preflights itself.
class Router {
 public:
  /// Makes the HTML that a browser gets, with the same status, where a program is told that an address is
  /// wrong.
  using LostPage = std::function<std::string(const Request& request)>;

  explicit Router(const std::vector<Route>& routes, LostPage lost_page = nullptr);

  std::size_t body_limit(const Request& request) const;
  /// Fills in the request's arguments. HEAD is answered as GET.
  Async<Response> answer(Request& request) const;

 private:
  struct SplitRoute : Route {
    std::vector<std::string_view> segments;

    bool matches(const std::vector<std::string>& path) const;
  };

  const SplitRoute* find(const Request& request) const;
  Response without_route(const Request& request) const;
  Response lost(const Request& request, const Refusal& refusal) const;

  std::vector<SplitRoute> routes_;
  LostPage lost_page_;
};

}  // namespace wordrace::http
