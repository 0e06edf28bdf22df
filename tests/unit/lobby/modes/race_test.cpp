#include "lobby/table.hpp"

namespace wordrace::lobby {
namespace {

TEST_CASE("a race deals everyone the same puzzle, and puts nobody out") {
  Table table({{"rounds", 2}, {"max_guesses", 4}});
  const PlayerId ben = table.join("Ben");
  table.start();
  CHECK(table[ben].board.puzzle.answer == table[ana].board.puzzle.answer);
  CHECK(table[ben].board.puzzle.rows == 4);
  table.solve(ana);
  table.must(ana, Skip{});
  CHECK(table.solve(ben).rank == 1);
}

TEST_CASE("a round does not wait for the absent, but somebody must have finished") {
  Table table({{"pause_seconds", 10}});
  const PlayerId ben = table.join("Ben");
  table.start();
  table.wait(3s);
  table.toggle_away(ana);
  table.toggle_away(ben);
  CHECK(table.lobby.phase == Phase::playing);
  table.toggle_away(ana);
  table.solve(ana);
  CHECK(table.lobby.phase == Phase::countdown);
}

TEST_CASE("a latecomer plays from the next round") {
  Table table;
  table.start();
  const PlayerId ben = table.join("Ben");
  CHECK(table.refusal(ben, Guess{"slate"}) == Fault::not_playing);
  table.solve(ana);
  CHECK(table.miss(ben).number == 1);
}

}  // namespace
}  // namespace wordrace::lobby
