#pragma once

#include "wordrace/lobby/lobby.hpp"

namespace wordrace::lobby {

/// What is ranked: a player or a team.
struct Side {
  SideId id = 0;
  std::vector<PlayerId> members;
  scoring::Tally tally;
  scoring::Tally ranked_tally;  ///< Where speed earns no points it breaks no tie either, so this has no time.
  int round_points = 0;
  int health = 0;
  std::optional<int> out_after;  ///< A team is out when its last member is.
  std::optional<Millis> out_at;
};

/// The sides that have played a round of the latest game: its teams if it has any, or else its players.
std::vector<Side> sides_of(const Lobby& lobby);

inline SideId side_of(const Player& player) { return player.options.team.value_or(player.id); }

/// How many sides have a member of whom `counts` is true.
int count_sides(const Lobby& lobby, const std::function<bool(const Player&)>& counts);

}  // namespace wordrace::lobby
