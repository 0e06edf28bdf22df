#include "wordrace/scoring/standings.hpp"

#include <algorithm>
#include <tuple>

namespace wordrace::scoring {

std::vector<Placing> rank(std::span<const Entrant> entrants) {
  const auto merit = [&](const Placing& placing) {
    const auto& [precedence, tally] = entrants[placing.entrant];
    return std::tuple(precedence, tally.score, tally.rounds_solved, -tally.total_time);
  };
  std::vector<Placing> placings;
  placings.reserve(entrants.size());
  for (std::size_t entrant = 0; entrant < entrants.size(); ++entrant) placings.push_back({entrant, 0});
  // Equals keep their order.
  std::ranges::sort(placings, [&](const Placing& one, const Placing& other) {
    return std::pair(merit(other), one.entrant) < std::pair(merit(one), other.entrant);
  });
  for (std::size_t at = 0; at < placings.size(); ++at) {
    const bool tied = at > 0 && merit(placings[at]) == merit(placings[at - 1]);
    placings[at].place = tied ? placings[at - 1].place : static_cast<int>(at) + 1;
  }
  return placings;
}

}  // namespace wordrace::scoring
