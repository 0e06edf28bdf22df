#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wordrace/base/time.hpp"

namespace wordrace::scoring {

/// What a side has to show for a game so far.
struct Tally {
  int score = 0;
  int rounds_solved = 0;
  Millis total_time{0};  ///< Of the solved rounds.

  bool operator==(const Tally&) const = default;
};

struct Entrant {
  int precedence = 0;  ///< Outranks the tally; a mode says what it is.
  Tally tally;
};

struct Placing {
  std::size_t entrant;  ///< An index into what was ranked.
  int place;
};

/// Best first: by precedence, score, rounds solved, then less time. Equals share a place (1, 1, 3).
std::vector<Placing> rank(std::span<const Entrant> entrants);

}  // namespace wordrace::scoring
