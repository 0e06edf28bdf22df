#pragma once

#include <span>

#include "wordrace/base/random.hpp"
#include "wordrace/lobby/lobby.hpp"

namespace wordrace::lobby {

/// All that a bot knows of a round: its own rows and the public rules. Not the answer, nor its list.
struct BotView {
  std::span<const scoring::Clue> clues;
  int word_length;
  int max_guesses;
  bool hard_mode;
};

/// A dictionary word that the rules allow.
scoring::Word bot_guess(BotLevel level, const BotView& view, const scoring::Dictionary& dictionary,
                        Random& chance);

/// How long a bot takes over its next row.
Millis thinking_time(BotLevel level, std::size_t rows_played, Millis round_length, Random& random);

}  // namespace wordrace::lobby
