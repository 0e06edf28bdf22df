#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "2048/text.hpp"
#include "support/property.hpp"

namespace wordrace::solo::twenty48 {
namespace {

using Row = std::vector<Tile>;
using enum Direction;

/// Puts a 2 on the first empty cell.
struct NoChance final : Random {
  std::uint64_t next() override { return 0; }
};

Game moved(Game game, Direction direction) {
  NoChance chance;
  move(game, direction, chance);
  return game;
}

/// The row lies at the bottom, away from the new tile.
Row slid_left(const Row& row) { return moved({.grid = {Row(4), Row(4), Row(4), row}}, left).grid.back(); }

Tile sum(const Grid& grid) {
  Tile total = 0;
  for (const Row& row : grid) total = std::accumulate(row.begin(), row.end(), total);
  return total;
}

/// Half of these boards are full, and some of those are stuck.
Game any_game() {
  const int size = *rc::gen::inRange(4, 7);
  const auto side = static_cast<std::size_t>(size);
  SeededRandom random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
  Game game{.rules = {.size = size, .victory = 31}, .grid = Grid(side, Row(side))};
  const std::size_t gaps = *rc::gen::element<std::size_t>(0, 0, 0, 1, 2 * side, side * side);
  const std::size_t kinds = *rc::gen::element<std::size_t>(2, 25);
  for (Row& row : game.grid) {
    for (Tile& tile : row) tile = Tile{2} << random.below(kinds);
  }
  for (std::size_t gap = 0; gap < gaps; ++gap) game.grid[random.below(side)][random.below(side)] = 0;
  return game;
}

/// Whether `count` of `trials` is within four standard deviations of `chance`.
bool is_likely(int count, int trials, double chance) {
  return std::abs(count - trials * chance) <= 4 * std::sqrt(trials * chance * (1 - chance));
}

TEST_CASE("a 2048 tile merges once a move, from the side moved towards") {
  CHECK(slid_left({2, 2, 2, 0}) == Row{4, 2, 0, 0});
  CHECK(slid_left({2, 2, 2, 2}) == Row{4, 4, 0, 0});
  CHECK(slid_left({2, 2, 4, 8}) == Row{4, 4, 8, 0});
  CHECK(slid_left({4, 0, 2, 2}) == Row{4, 4, 0, 0});
  CHECK(slid_left({2, 0, 0, 2}) == Row{4, 0, 0, 0});
  CHECK(slid_left({0, 2, 4, 2}) == Row{2, 4, 2, 0});
}

TEST_CASE("2048 slides in each of the four directions") {
  const Game game{.grid = {{0, 0, 0, 0}, {0, 8, 8, 0}, {0, 8, 4, 0}, {0, 8, 0, 0}}};
  CHECK(moved(game, up).grid == Grid{{2, 16, 8, 0}, {0, 8, 4, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}});
  CHECK(moved(game, right).grid == Grid{{2, 0, 0, 0}, {0, 0, 0, 16}, {0, 0, 8, 4}, {0, 0, 0, 8}});
  CHECK(moved(game, down).grid == Grid{{2, 0, 0, 0}, {0, 0, 0, 0}, {0, 8, 8, 0}, {0, 16, 4, 0}});
  CHECK(moved(game, left).grid == Grid{{2, 0, 0, 0}, {16, 0, 0, 0}, {8, 4, 0, 0}, {8, 0, 0, 0}});
}

TEST_CASE("a 2048 move scores the tiles that it makes, and one that changes nothing adds no tile") {
  const Game merged = moved({.grid = {{4, 4, 8, 8}, Row(4), Row(4), Row(4)}, .score = 100}, left);
  CHECK(merged.points == 24);
  CHECK(merged.score == 124);
  const Game blocked = moved(merged, left);
  CHECK(blocked.grid == merged.grid);
  CHECK_FALSE(blocked.moved);
  CHECK(blocked.points == 0);
  CHECK(blocked.score == 124);
}

TEST_CASE("a win at 2048 is no loss even on a stuck board, and freezes the game") {
  const Tile half = Tile{1} << 30;
  const Game won = moved(
      {.rules = {.victory = 31}, .grid = {{half, half, 8, 4}, {4, 2, 8, 4}, {2, 4, 2, 8}, {4, 2, 4, 2}}},
      left);
  CHECK(won.grid.front() == Row{2 * half, 8, 4, 2});
  CHECK(won.won);
  CHECK_FALSE(is_lost(won));
  CHECK(verdict(won) == "You Won!");
  const Game roomy = moved({.grid = {{1024, 1024, 0, 0}, Row(4), Row(4), Row(4)}}, left);
  CHECK(moved(roomy, down).grid == roomy.grid);
}

TEST_CASE("a 2048 move conserves the sum of the tiles but for the new one") {
  testing::holds([](std::uint64_t seed) {
    const Game before = any_game();
    Game game = before;
    SeededRandom random(seed);
    move(game, *rc::gen::element(up, right, down, left), random);
    const Tile added = sum(game.grid) - sum(before.grid);
    RC_ASSERT(game.moved == (game.grid != before.grid));
    RC_ASSERT((game.moved ? added == 2 || added == 4 : added == 0));
  });
}

TEST_CASE("2048 is over exactly when no move is left") {
  testing::holds([] {
    const Game game = any_game();
    // Judged without the engine: a move needs a gap, or equal neighbours.
    bool has_move = false;
    for (std::size_t line = 0; line < game.grid.size(); ++line) {
      Row column;
      for (const Row& row : game.grid) column.push_back(row[line]);
      for (const Row& tiles : {game.grid[line], column}) {
        has_move =
            has_move || std::ranges::count(tiles, 0) > 0 || std::ranges::adjacent_find(tiles) != tiles.end();
      }
    }
    const auto changes = [&](Direction direction) { return moved(game, direction).moved; };
    RC_ASSERT(is_lost(game) == !has_move);
    RC_ASSERT(std::ranges::any_of(std::vector{up, right, down, left}, changes) == has_move);
  });
}

TEST_CASE("new 2048 tiles follow their weights, on any empty cell alike") {
  constexpr int trials = 4'000;
  SeededRandom random(2048);
  for (const int rand : {1, 2, 6}) {
    CAPTURE(rand);
    std::map<Tile, int> values;
    std::map<std::size_t, int> cells;
    for (int trial = 0; trial < trials; ++trial) {
      Game game{.rules = {.rand = rand}, .grid = {{0, 512, 0, 0}, Row(4), Row(4), Row(4)}};
      move(game, left, random);
      for (std::size_t cell = 1; cell < 16; ++cell) {
        const Tile tile = game.grid[cell / 4][cell % 4];
        if (tile == 0) continue;
        ++values[tile];
        ++cells[cell];
      }
    }
    const double weights = 0.9 + 0.1 * (rand - 1);
    CHECK(std::ssize(values) == rand);
    CHECK(values.rbegin()->first == 1 << rand);
    for (const auto& [tile, count] : values)
      CHECK(is_likely(count, trials, (tile == 2 ? 0.9 : 0.1) / weights));
    CHECK(cells.size() == 15);
    for (const auto& [cell, count] : cells) CHECK(is_likely(count, trials, 1.0 / 15));
  }
}

TEST_CASE("2048 as text has each column as wide as its widest number") {
  const Game lost{.grid = {{16, 2, 8, 16}, {8, 64, 32, 2}, {4, 128, 8, 4}, {2, 8, 16, 2}}, .score = 1204};
  CHECK(to_text(lost, "abc") == R"(Session ID: abc
Overall Score: 1204

Grid:
+----+-----+----+----+
| 16 │ 2   │ 8  │ 16 |
|----+-----+----+----+
| 8  │ 64  │ 32 │ 2  |
|----+-----+----+----+
| 4  │ 128 │ 8  │ 4  |
|----+-----+----+----+
| 2  │ 8   │ 16 │ 2  |
+----+-----+----+----+

Zen:
)" + std::string(saying(lost)) + "\n\nMessage: Game Over! You Lost!\n\n");
}

}  // namespace
}  // namespace wordrace::solo::twenty48
