#include "wordrace/rooms/fair_queue.hpp"

#include <doctest/doctest.h>

#include "wordrace/base/limits.hpp"

#include "fakes/fake_loop.hpp"

namespace wordrace::rooms {
namespace {

using Kind = FairQueue::Kind;

struct Rig {
  std::optional<Fault> offer(std::uint64_t client, Kind kind, std::size_t cost, char mark) {
    const auto refusal = queue.offer({client, kind, cost, [this, mark] { done += mark; }});
    return refusal ? std::optional(refusal->fault) : std::nullopt;
  }

  testing::FakeLoop loop;
  FairQueue queue{loop};
  std::string done;
};

TEST_CASE("a long line of jobs delays neither another client's nor its own client's other kinds") {
  Rig rig;
  for (int list = 0; list < 4; ++list) rig.offer(1, Kind::word_list, limits::word_list_bytes, 'a');
  rig.loop.run_one();
  rig.offer(2, Kind::word_list, limits::word_list_bytes, 'b');
  rig.offer(1, Kind::qr_code, 1, 'q');
  rig.loop.run();
  CHECK(rig.done == "aqabaa");
}

TEST_CASE("a full line refuses its client alone, a full queue everyone, and both only until there is room") {
  Rig rig;
  constexpr std::size_t line = limits::slow_work_bytes_per_address;
  CHECK_FALSE(rig.offer(0, Kind::word_list, line, 'a'));
  CHECK(rig.offer(0, Kind::word_list, 1, 'a') == Fault::rate_limited);
  for (std::uint64_t client = 1; client < limits::slow_work_bytes / line; ++client)
    CHECK_FALSE(rig.offer(client, Kind::word_list, line, 'b'));
  CHECK(rig.offer(999, Kind::recap, 1, 'c') == Fault::busy);
  rig.loop.run_one();
  CHECK_FALSE(rig.offer(0, Kind::word_list, line, 'a'));
}

}  // namespace
}  // namespace wordrace::rooms
