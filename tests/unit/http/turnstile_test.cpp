#include "turnstile.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <doctest/doctest.h>

namespace wordrace::http {
namespace {

Async<void> queue_up(Turnstile& turnstile, std::vector<int>& passed, int number) {
  co_await turnstile.pass();
  passed.push_back(number);
}

}  // namespace

TEST_CASE("a turnstile lets all through in order, and other work does not wait for them") {
  net::IoLoop loop;
  Turnstile turnstile(loop);
  for (int wave = 0; wave < 2; ++wave) {
    std::vector<int> passed;
    for (int number = 0; number < 100; ++number)
      net::asio::co_spawn(loop.get_executor(), queue_up(turnstile, passed, number), net::asio::detached);
    while (passed.empty()) loop.run_one();
    std::size_t ahead = 0;
    loop.post([&] { ahead = passed.size(); });
    loop.run();
    loop.restart();
    CHECK(ahead < 5);
    CHECK(passed.size() == 100);
    CHECK(std::ranges::is_sorted(passed));
  }
}

}  // namespace wordrace::http
