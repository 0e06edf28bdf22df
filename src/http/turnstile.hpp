#pragma once

#include <chrono>
#include <utility>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>

#include "wordrace/http/async.hpp"
#include "wordrace/system/io_loop.hpp"

namespace wordrace::http {

/// Lets one coroutine through for each turn of the loop, so that thousands of them keep nothing else waiting.
class Turnstile {
 public:
  explicit Turnstile(net::IoLoop& loop)
      : loop_(loop), line_(loop.get_executor(), std::chrono::steady_clock::time_point::max()) {}

  Async<void> pass() {
    if (!std::exchange(is_turning_, true)) turn();
    net::ErrorCode let_through;
    co_await line_.async_wait(net::asio::redirect_error(use_async, let_through));
  }

 private:
  void turn() {
    loop_.post([this] {
      is_turning_ = line_.cancel_one() > 0;
      if (is_turning_) turn();
    });
  }

  net::IoLoop& loop_;
  net::asio::steady_timer line_;  // It never rings: its waits are the queue.
  bool is_turning_ = false;
};

}  // namespace wordrace::http
