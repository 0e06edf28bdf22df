#pragma once

#include "wordrace/lobby/lobby.hpp"

namespace wordrace::lobby {

enum class AwardKind : std::uint8_t { sharpest, luckiest, unluckiest };

struct Award {
  AwardKind kind;
  PlayerId player;
  int row;
  int before;  ///< Answers still possible before that row,
  int after;   ///< and after it.
  int puzzle;
};

/// All that a recap is worked out from. It can be taken to another thread.
struct RecapSource {
  std::shared_ptr<const EndedRound> round;
  Settings settings;
  bool from_host_list;
  /// Null while the game runs: a count over a host's list would tell of the answers yet to come.
  std::shared_ptr<const HostList> list;

  bool operator==(const RecapSource&) const = default;
};

/// `round` has ended.
RecapSource recap_source(const Lobby& lobby, int round);

/// What an ended round's guesses were worth.
struct Recap {
  int list_size = 0;
  std::vector<std::vector<int>> words_left;  ///< After each row of each board, a player's earlier ones first.
  std::vector<Award> awards;
};

/// With a long list this is too slow for a thread that serves games.
Recap recap_of(const RecapSource& source, const scoring::Languages& languages);

}  // namespace wordrace::lobby
