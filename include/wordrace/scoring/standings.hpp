#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wordrace/scoring/points.hpp"

namespace wordrace::scoring {

/// What a player has to show for a game so far.
struct Tally {
  int score = 0;
  int rounds_solved = 0;
  Millis total_time{0};  ///< Of the solved rounds.

  bool operator==(const Tally&) const = default;
};

/// The part of a tally that decides places: where speed earns no points it breaks no tie either.
Tally as_ranked(Tally tally, Scheme scheme);

struct Entrant {
  int precedence = 0;  ///< Outranks the tally: in a knockout, how long they lasted or a round's points.
  Tally tally;
};

struct Placing {
  std::size_t entrant;  ///< An index into what was ranked.
  int place;
};

/// Best first: by precedence, score, rounds solved, then less time. Equals share a place (1, 1, 3).
std::vector<Placing> rank(std::span<const Entrant> entrants);

/// The last quarter, at least one, as indexes. A complete tie across the line survives.
std::vector<std::size_t> knocked_out(std::span<const Entrant> alive);

}  // namespace wordrace::scoring
