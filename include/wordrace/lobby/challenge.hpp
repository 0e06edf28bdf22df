#pragma once

#include "wordrace/lobby/game_record.hpp"
#include "wordrace/lobby/host_list.hpp"

/// Words that people play at different times, each against the recorded runs of those before them.
namespace wordrace::lobby {

/// All that a round is dealt.
struct Stage {
  Puzzle puzzle;
  std::optional<Row> opener;
  std::optional<std::string> clue;
  std::optional<std::string> definition;
};

/// One player's way through the words.
struct Run {
  std::uint64_t key = 0;  ///< Ties an attempt to it, and is as secret as a seat's.
  std::string name;
  std::optional<std::string> face;
  bool is_bot = false;
  int help = 0;
  std::map<int, std::vector<Row>> rounds;  ///< Those that they have played, without the opener.
};

struct Challenge {
  std::string id;
  Time closes_at;
  Settings settings;
  std::shared_ptr<const HostList> list;  ///< What else may be guessed, if the words were a host's.
  std::vector<Stage> stages;
  std::vector<Run> runs;  ///< In the order begun. A run's id is its place here, from 1.

  const Run* find(std::uint64_t key) const;
  /// Whoever has begun a run gets some more time to finish it. `run` is null for anyone else.
  bool is_open_to(const Run* run, Time now) const;
};

/// As if all the runs had been one game, so the bonus goes to the three quickest so far.
GameRecord as_game(const Challenge& challenge);

}  // namespace wordrace::lobby
