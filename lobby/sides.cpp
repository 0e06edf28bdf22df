#include "sides.hpp"

#include <algorithm>

#include "modes/mode.hpp"

namespace wordrace::lobby {

std::vector<Side> sides_of(const Lobby& lobby) {
  std::vector<Side> sides;
  for (const Player& player : lobby.players) {
    if (!player.playing || player.first_round > lobby.round.number || player.out_after == 0) continue;
    sides.push_back(
        {player.id, {player.id}, player.tally, player.tally, player.board.points.total(), player.out_after});
    if (lobby.settings.scoring == scoring::Scheme::guesses) sides.back().ranked_tally.total_time = {};
  }
  return sides;
}

Standings rank_sides(const Lobby& lobby, const std::vector<SideId>& newly_out) {
  std::vector<Side> sides = sides_of(lobby);
  std::vector<scoring::Entrant> entrants;
  for (Side& side : sides) {
    if (std::ranges::count(newly_out, side.id) > 0) side.out_after = lobby.round.number;
    entrants.push_back({mode_of(lobby).precedence(side), side.ranked_tally});
  }
  Standings standings;
  for (const auto& [entrant, place] : scoring::rank(entrants)) {
    const Side& side = sides[entrant];
    standings.push_back(
        {side.id, side.tally.score, place, side.tally.rounds_solved, side.tally.total_time, side.out_after});
  }
  return standings;
}

}  // namespace wordrace::lobby
