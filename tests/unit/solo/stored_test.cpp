#include <doctest/doctest.h>

#include "wordrace/solo/saved_games.hpp"
#include "wordrace/store/local.hpp"

#include "fakes/fake_loop.hpp"
#include "format.hpp"

namespace wordrace::solo {
namespace {

using namespace std::chrono_literals;

// Every release must go on reading these.
constexpr std::string_view jotto_sample =
    R"({"uuid":"u","index":7,"word":"owl","guesses":["low"],"real_words":true,"day":"2026-03-01"})";
constexpr std::string_view tuffle_sample =
    R"({"answer":"towel","guesses":["lower"],"row":"to","slip":"too_short"})";
constexpr std::string_view twenty48_sample =
    R"({"rules":{"size":4,"tiles":3,"victory":10,"rand":1},"grid":[[4,2,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],)"
    R"("score":8,"points":4,"moved":true,"won":false})";

std::string edited(std::string_view sample, std::string_view from, std::string_view to) {
  return std::string(sample).replace(sample.find(from), from.size(), to);
}

TEST_CASE("solo games saved in the first format load whole") {
  CHECK(save(load<jotto::Game>(jotto_sample).value()) ==
        edited(jotto_sample, "}", R"(,"turns":null,"language":null,"spelling":null})"));
  CHECK(save(load<tuffle::Game>(tuffle_sample).value()) == tuffle_sample);
  CHECK(save(load<twenty48::Game>(twenty48_sample).value()) == twenty48_sample);
  CHECK(load<tuffle::Game>(edited(tuffle_sample, "{", R"({"from_a_later_release":1,)")));
}

TEST_CASE("a damaged solo game does not load") {
  CHECK_FALSE(load<jotto::Game>("{}"));
  CHECK_FALSE(load<jotto::Game>(edited(jotto_sample, "low", "lower")));
  CHECK_FALSE(load<jotto::Game>(edited(jotto_sample, "}", R"(,"turns":13})")));
  CHECK_FALSE(load<tuffle::Game>(tuffle_sample.substr(0, 30)));
  CHECK_FALSE(load<tuffle::Game>(edited(tuffle_sample, "lower", "LOWER")));
  CHECK_FALSE(load<twenty48::Game>(edited(twenty48_sample, "[4,2,0,0]", "[4,2]")));
  CHECK_FALSE(load<twenty48::Game>(edited(twenty48_sample, R"("victory":10)", R"("victory":99)")));
}

/// Two nodes that share a store with room for two games.
struct Nodes {
  Nodes() {
    here.create("", [this](const auto& stored) { id = stored->id; });
    loop.run();
  }

  void append(SavedGames& games, char letter) {
    games.update(id, [letter](const std::string& game) { return game + letter; }, note());
  }

  SavedGames::Reply note() {
    return [this](const Result<SavedGames::Stored>& stored) {
      stored ? games.push_back(stored->game) : faults.push_back(stored.error().fault);
    };
  }

  testing::FakeLoop loop;
  store::LocalBackend backend{store::open_memory({.values_per_space = 2}),
                              [this] { return Time(loop.elapsed()); }, loop};
  std::unique_ptr<store::Store> store = backend.connect(loop);
  SavedGames here{{"test", "Test", 1min}, {store.get()}};
  SavedGames there{{"test", "Test", 1min}, {store.get()}};
  std::string id;
  std::vector<std::string> games;
  std::vector<Fault> faults;
};

TEST_CASE_FIXTURE(Nodes, "a games applies updates in order, and answers each with the game just after it") {
  for (const char letter : {'a', 'b', 'c'}) append(here, letter);
  loop.run();
  CHECK(games == std::vector<std::string>{"a", "ab", "abc"});
}

TEST_CASE_FIXTURE(Nodes, "updates that race from two nodes all count once, each node's in order") {
  for (const char letter : {'a', 'X', 'b', 'Y', 'c', 'Z'}) append(letter >= 'a' ? here : there, letter);
  loop.run();
  REQUIRE(games.size() == 6);
  std::string from_here;
  std::string from_there;
  for (const char letter : games.back()) (letter >= 'a' ? from_here : from_there) += letter;
  CHECK(from_here == "abc");
  CHECK(from_there == "XYZ");
}

TEST_CASE_FIXTURE(Nodes, "an update that always loses the race is refused, and the game goes on") {
  int attempts = 0;
  const auto overtaken = [&](const std::string& game) {
    ++attempts;
    store->put({{"test", id}, game, game + "-", 1min}, [](const auto&) {});
    return "lost";
  };
  here.update(id, overtaken, note());
  append(here, 'a');
  loop.run();
  CHECK(attempts == limits::solo_write_attempts);
  CHECK(faults == std::vector{Fault::busy});
  CHECK(games == std::vector{std::string(limits::solo_write_attempts, '-') + "a"});
}

TEST_CASE_FIXTURE(Nodes, "only so many updates wait for one game") {
  for (std::size_t count = 0; count < limits::waiting_moves_per_solo_game + 2; ++count) append(here, 'a');
  loop.run();
  CHECK(faults == std::vector{Fault::busy});
  CHECK(games.back().size() == limits::waiting_moves_per_solo_game + 1);
}

TEST_CASE_FIXTURE(Nodes, "a game that cannot be read is as good as unknown") {
  here.update(id, changing<tuffle::Game>(tuffle::press_delete), note());
  loop.run();
  CHECK(faults == std::vector{Fault::not_found});
}

TEST_CASE_FIXTURE(Nodes, "a full games refuses new games until old ones expire") {
  here.create("second", note());
  here.create("third", note());
  loop.run();
  loop.advance(1min);
  loop.run();
  here.create("fourth", note());
  loop.run();
  CHECK(games == std::vector<std::string>{"second", "fourth"});
  CHECK(faults == std::vector{Fault::busy});
}

}  // namespace
}  // namespace wordrace::solo
