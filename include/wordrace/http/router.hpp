#pragma once

#include "wordrace/http/message.hpp"

namespace wordrace::http {

/// A request that has found its route. It is shared, as the answer often comes later and on another thread.
struct Call {
  Request request;
  std::vector<std::string> arguments;  ///< The segments that the route's `{names}` stand for, in order.
  Respond respond;
};

using CallPtr = std::shared_ptr<const Call>;
using Handler = std::function<void(const CallPtr&)>;
using PageFor = std::string (*)(const Request& request);

/// The route table. It answers unknown paths, wrong methods and CORS preflights itself.
class Router {
 public:
  /// In `pattern`, a literal, `{name}` matches one segment and a last `*` any number of them.
  /// The first route that matches wins.
  void add(std::string_view method, std::string_view pattern, Handler handler);

  /// The HTML that a browser gets, with the same status, where a program is told that an address is wrong.
  void set_lost_page(PageFor page) { lost_page_ = page; }

  void route(Request request, Respond respond) const;

 private:
  struct Route {
    std::string_view method;
    std::string_view pattern;
    std::vector<std::string_view> segments;
    bool open_ended;
    Handler handler;

    bool matches(const std::vector<std::string>& path) const;
  };

  Response without_route(const Request& request) const;
  Response lost(const Request& request, const Refusal& refusal) const;

  std::vector<Route> routes_;
  PageFor lost_page_ = nullptr;
};

}  // namespace wordrace::http
