#pragma once

#include <functional>
#include <set>

#include "wordrace/lobby/game_record.hpp"

/// What a lobby remembers of its games once the next has begun.
namespace wordrace::lobby {

/// A game's results, without its boards.
struct Scoresheet {
  int game = 0;
  Time ended_at;
  int rounds = 0;
  Standings standings;
  Standings team_standings;
  std::vector<std::vector<std::optional<int>>> points;  ///< By standing, then by round.
};

Scoresheet scoresheet_of(const GameRecord& game, Standings standings);

struct SeriesRow {
  PlayerId player = 0;
  int games = 0;
  int wins = 0;
  std::int64_t points = 0;
};

/// By wins, then by points.
using SeriesTable = std::vector<SeriesRow>;

struct Series {
  std::vector<std::shared_ptr<const Scoresheet>> games;  ///< The latest, oldest first.
  SeriesTable tonight;
  SeriesTable all_time;

  /// Where a table is full, the lowest rows of those for whom `has_seat` is false give way.
  void add(Scoresheet game, const std::function<bool(PlayerId)>& has_seat);
  void strike_off(PlayerId player);

  /// Unless another game is played by then.
  std::optional<Time> night_ends_at() const;
  std::set<PlayerId> players() const;
};

}  // namespace wordrace::lobby
