#pragma once

#include "wordrace/languages/built_in.hpp"

#include "lobby_log.hpp"
#include "simulation/flaky_store.hpp"

namespace wordrace::rooms {

using namespace std::chrono_literals;

inline simulation::World quiet_world(bool shared) {
  return {.random = SeededRandom(1), .shared = shared, .on_committed = [](const store::Append&) {}};
}

/// One node's view of one lobby's log, without the room around it.
struct Node {
  explicit Node(simulation::World& world)
      : store(world, loop), tools{languages::built_in(), world.random, metrics, background} {}

  /// Makes a call and runs the loop until its reply.
  template <class T>
  Result<T> ask(auto call) {
    std::optional<Result<T>> answer;
    call([&](Result<T> result) { answer = std::move(result); });
    loop.run();
    return answer.value();
  }

  Result<LobbyLog::Missed> read() {
    return ask<LobbyLog::Missed>([&](auto reply) { log.read(reply); });
  }

  Result<store::Written> append(const lobby::Record& record) {
    auto written = ask<store::Written>([&](auto reply) { log.append(lobby, {record}, std::nullopt, reply); });
    if (written && *written == store::Written::done) lobby::apply(lobby, record);
    return written;
  }

  testing::FakeLoop loop;
  metrics::Metrics metrics;
  FairQueue background{loop};
  simulation::FlakyStore store;
  RoomTools tools;
  SteadyClock clock{store};
  LobbyLog log{"K7MQ2X", store, clock, tools};
  lobby::Lobby lobby;
};

}  // namespace wordrace::rooms
