#pragma once

#include "wordrace/lobby/lobby.hpp"

namespace wordrace::lobby {

/// What is ranked. Each player is a side of their own.
struct Side {
  SideId id = 0;
  std::vector<PlayerId> members;
  scoring::Tally tally;
  scoring::Tally ranked_tally;  ///< Where speed earns no points it breaks no tie either, so this has no time.
  int round_points = 0;
  std::optional<int> out_after;
};

/// The sides that have played a round of the latest game.
std::vector<Side> sides_of(const Lobby& lobby);

}  // namespace wordrace::lobby
