#include "2048/game.hpp"

#include <utility>

#include "wordrace/base/number.hpp"

namespace wordrace::solo::twenty48 {
namespace {

/// The cell of row or column `line` that is `step` cells from the edge that tiles move towards.
Tile& cell(Grid& grid, Direction direction, std::size_t line, std::size_t step) {
  const bool from_start = direction == Direction::up || direction == Direction::left;
  const bool is_vertical = direction == Direction::up || direction == Direction::down;
  const std::size_t along = from_start ? step : grid.size() - 1 - step;
  return is_vertical ? grid[along][line] : grid[line][along];
}

void slide(Game& game, Direction direction, std::size_t line) {
  std::size_t filled = 0;
  Tile* unmerged = nullptr;  // The last tile placed, unless a merge made it.
  for (std::size_t step = 0; step < game.grid.size(); ++step) {
    const Tile tile = std::exchange(cell(game.grid, direction, line, step), 0);
    if (tile == 0) continue;
    if (unmerged && *unmerged == tile) {
      *std::exchange(unmerged, nullptr) = 2 * tile;
      game.points += 2 * tile;
      game.won = game.won || 2 * tile == Tile{1} << game.rules.victory;
    } else {
      unmerged = &cell(game.grid, direction, line, filled++);
      *unmerged = tile;
    }
  }
}

/// A 2 has nine chances, and each higher power up to `rand` has one.
void add_tile(Game& game, Random& random) {
  constexpr std::size_t chances_of_two = 9;
  std::vector<Tile*> empty;
  for (auto& row : game.grid) {
    for (Tile& tile : row) {
      if (tile == 0) empty.push_back(&tile);
    }
  }
  const std::size_t draw = random.below(chances_of_two + static_cast<std::size_t>(game.rules.rand) - 1);
  *random.pick(empty) = draw < chances_of_two ? 2 : Tile{4} << (draw - chances_of_two);
}

}  // namespace

Result<Rules> read_rules(std::string_view size, std::string_view tiles, std::string_view victory,
                         std::string_view rand) {
  const auto side = read_number("size", size, 4, 16);
  if (!side) return side.error();
  const auto count = read_number("tiles", tiles, 1, *side * *side / 2);
  if (!count) return count.error();
  const auto goal = read_number("victory", victory, 10, 31);
  if (!goal) return goal.error();
  const auto highest = read_number("rand", rand, 1, *goal - 1);
  if (!highest) return highest.error();
  return Rules{.size = *side, .tiles = *count, .victory = *goal, .rand = *highest};
}

Result<Direction> read_direction(std::string_view number) {
  const auto direction = read_number("move", number, 0, 3);
  if (!direction) return direction.error();
  return static_cast<Direction>(*direction);
}

Game start(const Rules& rules, Random& random) {
  const auto size = static_cast<std::size_t>(rules.size);
  Game game{.rules = rules, .grid = Grid(size, std::vector<Tile>(size))};
  for (int tile = 0; tile < rules.tiles; ++tile) add_tile(game, random);
  return game;
}

void move(Game& game, Direction direction, Random& random) {
  if (game.won || is_lost(game)) return;
  const Grid before = game.grid;
  game.points = 0;
  for (std::size_t line = 0; line < game.grid.size(); ++line) slide(game, direction, line);
  game.score += game.points;
  game.moved = game.grid != before;
  if (game.moved) add_tile(game, random);
}

bool is_lost(const Game& game) {
  const Grid& grid = game.grid;
  for (std::size_t row = 0; row < grid.size(); ++row) {
    for (std::size_t column = 0; column < grid.size(); ++column) {
      const Tile tile = grid[row][column];
      const bool can_merge =
          (row > 0 && grid[row - 1][column] == tile) || (column > 0 && grid[row][column - 1] == tile);
      if (tile == 0 || can_merge) return false;
    }
  }
  return !game.won;
}

}  // namespace wordrace::solo::twenty48
