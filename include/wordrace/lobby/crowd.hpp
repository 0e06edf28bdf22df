#pragma once

#include "wordrace/lobby/decide.hpp"

/// Viewers who play along without a seat. The lobby keeps nothing of them: each carries their own board.
namespace wordrace::lobby {

struct CrowdBoard {
  int game = 0;
  int round = 0;
  int rows = 0;
  bool solved = false;
};

struct CrowdGuess {
  CrowdBoard board;  ///< With this row.
  scoring::Colours colours;
};

/// `board` is what their last guess gave, if they have made one in this round.
Result<CrowdGuess> guess_in_crowd(const Context& context, const std::optional<CrowdBoard>& board,
                                  std::string_view typed);

/// How a crowd, or a part of it, is doing in one round.
struct CrowdCount {
  int game = 0;
  int round = 0;
  std::int64_t playing = 0;
  std::array<std::int64_t, max_rows> solved_by_row{};

  bool operator==(const CrowdCount&) const = default;
};

}  // namespace wordrace::lobby
