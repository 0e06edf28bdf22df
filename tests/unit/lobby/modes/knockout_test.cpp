#include "modes/knockout.hpp"

#include "lobby/table.hpp"

namespace wordrace::lobby {
namespace {

using Sides = std::vector<SideId>;

/// Which sides, counted from 0, go out after a round in which they earned these points.
Sides knocked_out(std::initializer_list<int> round_points) {
  std::vector<Side> sides;
  for (const int points : round_points)
    sides.push_back({.id = static_cast<int>(sides.size()), .round_points = points});
  return Knockout().going_out(sides);
}

TEST_CASE("a knockout takes the last quarter, but not a tie across the line") {
  CHECK(knocked_out({300, 0, 200}) == Sides{1});
  CHECK(knocked_out({8, 7, 6, 5, 4, 3, 2, 1}) == Sides{6, 7});
  CHECK(knocked_out({8, 7, 6, 5, 4, 3, 0, 0}) == Sides{6, 7});
  CHECK(knocked_out({8, 7, 6, 5, 4, 2, 2, 1}) == Sides{7});
  CHECK(knocked_out({0, 0, 0}).empty());
  CHECK(knocked_out({0}).empty());
}

TEST_CASE("a knockout needs two players") {
  Table table({{"mode", "knockout"}});
  CHECK(table.refusal(ana, Start{}) == Fault::not_enough_players);
}

TEST_CASE("a knockout ends with one left, and lasting longer beats a higher score") {
  Table table({{"mode", "knockout"}});
  const PlayerId ben = table.join("Ben");
  const PlayerId cy = table.join("Cy");
  const PlayerId di = table.join("Di");
  table.start();
  const PlayerId late = table.join("Late");
  const auto play_round = [&](std::initializer_list<PlayerId> solvers) {
    for (const PlayerId player : solvers) table.solve(player);
    table.must(ana, Skip{});
  };
  play_round({cy, ana, ben});
  CHECK(table.refusal(di, Guess{"slate"}) == Fault::not_playing);
  play_round({ana, ben});
  play_round({ben});

  std::vector<PlayerId> order;
  for (const Standing& standing : table.lobby.game().final_standings.value()) order.push_back(standing.side);
  CHECK(order == std::vector{ben, ana, cy, di});
  CHECK(table[late].out_after == 0);
}

}  // namespace
}  // namespace wordrace::lobby
