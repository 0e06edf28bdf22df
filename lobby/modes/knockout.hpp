#pragma once

#include <algorithm>
#include <limits>

#include "race.hpp"

namespace wordrace::lobby {

/// A race that puts out the last quarter of each round, until one is left or the rounds run out.
class Knockout final : public Race {
 public:
  std::string_view name() const override { return "knockout"; }
  int fewest_sides() const override { return 2; }

  Entrance entrance(const Lobby& lobby) const override {
    return lobby.round.number == 0 ? Entrance::next_round : Entrance::next_game;
  }

  /// By the round's points, and at least one. Sides that are level across the line all stay.
  std::vector<SideId> going_out(const std::vector<Side>& sides) const override {
    std::vector<scoring::Entrant> entrants;
    entrants.reserve(sides.size());
    for (const Side& side : sides) entrants.push_back({side.round_points, side.ranked_tally});
    const auto staying =
        std::max<std::ptrdiff_t>(1, std::ssize(sides) - std::max<std::ptrdiff_t>(1, std::ssize(sides) / 4));
    std::vector<SideId> out;
    for (const auto& [entrant, place] : scoring::rank(entrants)) {
      if (place > staying) out.push_back(sides[entrant].id);
    }
    return out;
  }

  /// Lasting longer beats a higher score.
  int precedence(const Side& side) const override {
    return side.out_after.value_or(std::numeric_limits<int>::max());
  }
};

}  // namespace wordrace::lobby
