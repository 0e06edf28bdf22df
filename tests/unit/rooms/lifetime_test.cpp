#include "lifetime.hpp"

#include <doctest/doctest.h>

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;

TEST_CASE("an idle lobby leaves memory soon and the store late, and a stream keeps it in both") {
  const Time now(1000h);
  Lifetime lifetime;
  lifetime.note_use(now);
  CHECK(lifetime.unload_at(false) == now + 40s);
  CHECK(lifetime.left(now + 30min, false) == 90min);
  CHECK(lifetime.unload_at(true) == Time::max());
  CHECK(lifetime.left(now + 30min, true) == 2h);
}

TEST_CASE("the store is told at once after loading, and then each minute") {
  const Time now(1000h);
  Lifetime lifetime;
  CHECK(lifetime.renew_at() < now);
  lifetime.note_renewal(now);
  CHECK(lifetime.renew_at() == now + 1min);
}

}  // namespace
}  // namespace wordrace::rooms
