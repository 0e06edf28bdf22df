#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/use_awaitable.hpp>

// g++ 12 destroys a capturing lambda or a braced aggregate twice if it is written inside a `co_await`
// expression. Give it a name first.
namespace wordrace::http {

/// A coroutine that stays on the loop where it began.
template <class T>
using Async = boost::asio::awaitable<T, boost::asio::io_context::executor_type>;

inline constexpr boost::asio::use_awaitable_t<boost::asio::io_context::executor_type> use_async;

/// Awaits something that answers through a callback. `start` is given that callback, which any thread may
/// call, once.
template <class T>
Async<T> callback_result(std::function<void(std::function<void(T)>)> start) {
  const auto initiate = [](auto handler, const auto& start) {
    start([resume = std::make_shared<decltype(handler)>(std::move(handler))](T&& result) {
      const auto home = resume->get_executor();
      if (home.running_in_this_thread()) return (*resume)(std::move(result));
      boost::asio::post(home, [resume = std::move(*resume), result = std::move(result)]() mutable {
        resume(std::move(result));
      });
    });
  };
  return boost::asio::async_initiate<decltype(use_async), void(T)>(initiate, use_async, std::move(start));
}

}  // namespace wordrace::http
