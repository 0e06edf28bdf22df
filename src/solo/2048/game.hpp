#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/base/random.hpp"
#include "wordrace/base/result.hpp"

/// 2048: slide numbered tiles, and merge equal ones until one is large enough.
namespace wordrace::solo::twenty48 {

using Tile = std::int64_t;  ///< 0 for an empty cell.
using Grid = std::vector<std::vector<Tile>>;

/// In the order of their numbers on the wire. Up is towards row 0.
enum class Direction : std::uint8_t { up, right, down, left };

struct Rules {
  int size = 4;
  int tiles = 2;     ///< At the start.
  int victory = 11;  ///< The power of two that wins.
  int rand = 2;      ///< The highest power of two that a new tile can be.
};

struct Game {
  Rules rules;
  Grid grid;
  std::int64_t score = 0;
  std::int64_t points = 0;  ///< Of the last move.
  bool moved = false;       ///< Whether the last move changed the grid.
  bool won = false;
};

/// These take any bytes. A refusal names the parameter and its range.
Result<Rules> read_rules(std::string_view size, std::string_view tiles, std::string_view victory,
                         std::string_view rand);
Result<Direction> read_direction(std::string_view number);

Game start(const Rules& rules, Random& random);
/// Leaves a game that has ended as it is.
void move(Game& game, Direction direction, Random& random);

/// No move is left, and the game was not won.
bool is_lost(const Game& game);

}  // namespace wordrace::solo::twenty48
