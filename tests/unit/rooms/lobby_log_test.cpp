#include <doctest/doctest.h>

#include "node.hpp"

namespace wordrace::rooms {
namespace {

using store::Written;

lobby::Record opened() { return lobby::Opened{"K7MQ2X", "watch"}; }
lobby::Record rounds(int count) { return lobby::SettingsChanged{{.rounds = count}}; }

TEST_CASE("a log that has grown refuses an append, and gives what was missed") {
  auto world = quiet_world(true);
  Node here(world);
  Node there(world);
  REQUIRE(*here.append(opened()) == Written::done);
  there.lobby = there.read()->lobby.value();
  REQUIRE(*here.append(rounds(7)) == Written::done);

  CHECK_FALSE(there.log.is_behind());
  CHECK(*there.append(rounds(8)) == Written::conflict);
  CHECK(there.log.is_behind());
  CHECK(there.read()->entries.size() == 1);
  CHECK(there.log.version() == here.log.version());
}

TEST_CASE("an announced entry needs no read, unless one before it was lost") {
  auto world = quiet_world(true);
  std::vector<store::Announcement> news;
  world.on_committed = [&](const store::Append& append) { news.push_back({append.after, append.entry}); };
  Node here(world);
  Node there(world);
  REQUIRE(here.append(opened()));
  REQUIRE(there.read());
  for (const int count : {7, 8, 9}) REQUIRE(here.append(rounds(count)));

  there.log.hear(news[1]);
  CHECK(there.log.take_announced().at(0).data == news[1].entry.data);
  CHECK_FALSE(there.log.is_behind());
  there.log.hear(news[3]);
  CHECK(there.log.take_announced().empty());
  CHECK(there.log.is_behind());
  CHECK(there.read()->entries.size() == 2);
}

TEST_CASE("a check of a quiet log finds what was never announced") {
  auto world = quiet_world(true);
  Node here(world);
  Node there(world);
  REQUIRE(here.append(opened()));
  REQUIRE(there.read());
  CHECK(there.log.check_at() < world.now + 2s);
  int doubts = 0;
  there.log.check([&] { ++doubts; });
  there.loop.run();
  CHECK(doubts == 0);

  REQUIRE(here.append(rounds(7)));
  there.log.check([&] { ++doubts; });
  there.loop.run();
  CHECK(doubts == 1);
  CHECK(there.log.is_behind());
}

TEST_CASE("a long log is replaced by a checkpoint, from which a newcomer gets the same lobby") {
  auto world = quiet_world(false);
  int checkpoints = 0;
  world.on_committed = [&](const store::Append& append) { checkpoints += append.checkpoint ? 1 : 0; };
  Node first(world);
  REQUIRE(first.append(opened()));
  for (int change = 0; change < 200; ++change) REQUIRE(first.append(rounds(1 + change % 20)));
  CHECK(checkpoints > 0);
  CHECK(checkpoints < 10);

  const auto loaded = Node(world).read()->lobby.value();
  CHECK(loaded.seq == first.lobby.seq);
  CHECK(loaded.settings == first.lobby.settings);
}

TEST_CASE("only a call to a shared store that began after a moment proves the log current as of it") {
  auto world = quiet_world(true);
  Node node(world);
  const auto before = node.log.mark();
  node.log.read([](const auto&) {});
  const auto during = node.log.mark();
  node.loop.run();
  CHECK(node.log.is_current_as_of(before));
  CHECK_FALSE(node.log.is_current_as_of(during));
}

TEST_CASE("a failed write to a shared store is doubted, and the store is left alone for a moment") {
  for (const bool shared : {true, false}) {
    auto world = quiet_world(shared);
    Node node(world);
    REQUIRE(node.read());
    world.failures_per_thousand = 1000;
    CHECK(node.append(opened()).error().fault == Fault::store_unavailable);
    CHECK(node.log.is_behind() == shared);
    CHECK(node.log.retry_at() > world.now);
  }
}

}  // namespace
}  // namespace wordrace::rooms
