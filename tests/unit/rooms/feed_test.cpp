#include "feed.hpp"

#include <doctest/doctest.h>

#include "wordrace/base/limits.hpp"

#include "fakes/fake_loop.hpp"
#include "fakes/fake_socket.hpp"

namespace wordrace::stream {
namespace {

struct Broadcast {
  std::shared_ptr<testing::FakeSocket> add(int player,
                                           std::size_t room = std::numeric_limits<std::size_t>::max()) const {
    auto socket = std::make_shared<testing::FakeSocket>();
    socket->room = room;
    feed->add(socket, {player}, {"hello ", std::make_shared<std::string>("all ")});
    return socket;
  }

  testing::FakeLoop loop;
  metrics::Metrics metrics;
  std::vector<int> left;
  std::shared_ptr<Feed> feed =
      std::make_shared<Feed>(loop, metrics, [this](Reader reader) { left.push_back(reader.player); });
};

TEST_CASE_FIXTURE(Broadcast, "a stream gets its greeting, then what is published from then on, in one send") {
  const auto early = add(1);
  feed->publish("a");
  const auto late = add(2);
  feed->publish("b");
  feed->publish("c");
  loop.run();
  CHECK(early->received == "hello all abc");
  CHECK(late->received == "hello all bc");
  CHECK(early->sends == 2);
}

TEST_CASE_FIXTURE(Broadcast, "a reader that takes a byte at a time misses nothing") {
  const auto slow = add(1, 1);
  for (int turn = 0; turn < 40; ++turn) {
    if (turn < 5) feed->publish("xyz");
    loop.run();
    slow->make_room(1);
  }
  CHECK(slow->received == "hello all xyzxyzxyzxyzxyz");
}

TEST_CASE_FIXTURE(Broadcast, "a stalled reader is dropped once it is too far behind, and the others go on") {
  const auto stalled = add(1, 0);
  const auto healthy = add(2);
  feed->publish(std::string(limits::stream_backlog_bytes, 'x'));
  loop.run();
  CHECK_FALSE(stalled->closed);
  feed->publish("y");
  loop.run();
  CHECK(left == std::vector{1});
  CHECK(healthy->received.ends_with("xy"));
  CHECK(metrics.render().find("wordrace_dropped_streams_total 1") != std::string::npos);
}

TEST_CASE_FIXTURE(Broadcast, "a crowd is served over several turns, in which its members may go") {
  std::vector<std::shared_ptr<testing::FakeSocket>> crowd;
  while (crowd.size() < 1000) crowd.push_back(add(0));
  feed->publish("a");
  loop.run_one();
  CHECK(crowd.front()->received == "hello all a");
  CHECK(crowd.back()->received == "hello all ");
  for (std::size_t gone = 1; gone < 999; ++gone) crowd[gone]->hang_up();
  feed->publish("b");
  loop.run();
  CHECK(crowd.front()->received == "hello all ab");
  CHECK(crowd.back()->received == "hello all ab");
}

TEST_CASE_FIXTURE(Broadcast, "a dismissed stream first gets what was published") {
  const auto removed = add(1);
  const auto kept = add(2);
  feed->publish("a");
  feed->dismiss([](Reader reader) { return reader.player == 1; }, "bye");
  loop.run();
  CHECK(removed->received == "hello all abye");
  CHECK(removed->closed);
  CHECK(kept->received == "hello all a");
}

}  // namespace
}  // namespace wordrace::stream
