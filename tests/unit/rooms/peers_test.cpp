#include "peers.hpp"

#include <doctest/doctest.h>

#include "fakes/fake_socket.hpp"
#include "node.hpp"

namespace wordrace::rooms {
namespace {

/// Listens where another node's room would.
struct Listener final : store::Watcher {
  void on_appended(std::int64_t /*number*/) override {}
  void on_message(std::string_view message) override { messages.emplace_back(message); }
  void on_gap() override {}

  std::vector<std::string> messages;
};

struct PeerNode : Node {
  explicit PeerNode(simulation::World& world) : Node(world) {
    lobby.players.push_back({.id = 1});
    presence.start_afresh(lobby, world.now);
  }

  int wakes = 0;
  Presence presence;
  Audience audience{lobby, loop, tools, [](lobby::PlayerId) {}};
  Peers peers{"K7MQ2X", store, {lobby, log, presence, audience, [this] { ++wakes; }}};
};

TEST_CASE("a player who is heard from on one node is present on another, and a frame reaches its streams") {
  auto world = quiet_world(true);
  PeerNode here(world);
  PeerNode there(world);
  Listener wire;
  there.store.watch("K7MQ2X", &wire);
  const auto socket = std::make_shared<testing::FakeSocket>();
  there.audience.admit(socket, "", {}, world.now);

  world.now += 25s;
  here.presence.heard_from(1, world.now);
  CHECK(here.peers.report_presence(world.now) == world.now + 10s);
  here.peers.relay("event: typing\n\n");
  there.loop.run();
  REQUIRE(wire.messages.size() == 2);
  for (const std::string& message : wire.messages) there.peers.on_message(message);
  there.loop.run();

  CHECK(there.presence.changes(world.now + 29s).empty());
  CHECK(socket->received.ends_with("event: typing\n\n"));
}

TEST_CASE("news of presence is sent at most once a second, and never on a store that is not shared") {
  for (const bool shared : {true, false}) {
    auto world = quiet_world(shared);
    PeerNode node(world);
    node.peers.report_presence(world.now);
    node.presence.heard_from(1, world.now);
    CHECK(node.peers.report_presence(world.now) == (shared ? world.now + 1s : Time::max()));
  }
}

TEST_CASE("a player of whom all nodes have just been told is no urgent news") {
  auto world = quiet_world(true);
  PeerNode node(world);
  node.presence.heard_of(1, world.now);
  node.presence.heard_from(1, world.now + 10s);
  CHECK_FALSE(node.presence.has_news());
  node.presence.heard_from(1, world.now + 12s);
  CHECK(node.presence.has_news());
}

TEST_CASE("on a busy server typing waits for the next event, or for 400 ms") {
  auto world = quiet_world(false);
  PeerNode node(world);
  const auto socket = std::make_shared<testing::FakeSocket>();
  node.audience.admit(socket, "", {}, world.now);
  const auto sent_after = [&](std::string_view frame) {
    socket->received.clear();
    node.audience.relay(frame, world.now);
    node.loop.run();
    return socket->received;
  };
  const std::string typing = "event: typing\n\n";
  for (int burst = 0; burst < 200; ++burst) REQUIRE(sent_after(typing) == typing);

  CHECK(sent_after(typing).empty());
  CHECK(sent_after("event: reaction\n\n") == typing + "event: reaction\n\n");
  CHECK(sent_after(typing).empty());
  CHECK(node.audience.send_due(world.now) == world.now + 400ms);
  node.audience.send_due(world.now += 400ms);
  node.loop.run();
  CHECK(socket->received == typing);
  CHECK(sent_after(typing) == typing);
}

TEST_CASE("lobbies whose typing began to wait at about the same time send it together") {
  const Time beat(1h);
  CHECK(TypingPace::end_of_wait(beat + 1ms) == beat + 400ms);
  CHECK(TypingPace::end_of_wait(beat + 19ms) == beat + 400ms);
  CHECK(TypingPace::end_of_wait(beat + 20ms) == beat + 420ms);
}

TEST_CASE("an announcement or a gap has the room read its log") {
  auto world = quiet_world(true);
  PeerNode node(world);
  REQUIRE(node.read());
  node.peers.on_appended(1);
  CHECK(node.log.is_behind());
  REQUIRE(node.read());
  CHECK_FALSE(node.log.is_behind());
  node.peers.on_gap();
  CHECK(node.log.is_behind());
  CHECK(node.wakes == 2);
}

}  // namespace
}  // namespace wordrace::rooms
