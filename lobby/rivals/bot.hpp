#pragma once

#include <span>

#include "rival.hpp"

namespace wordrace::lobby {

/// A rival that works the answer out, as well and as fast as its level allows.
class Bot final : public Rival {
 public:
  Millis next_guess_at(const Lobby& lobby, const Player& seat) const override;
  scoring::Word next_guess(const Context& context, const Player& seat) const override;
};

/// All that a bot knows of a round: its own rows and the public rules. Not the answer, nor its list.
struct BotView {
  std::span<const scoring::Clue> clues;
  int word_length;
  int max_guesses;
  bool hard_mode;
};

/// A word of the language that the rules allow.
scoring::Word bot_guess(BotLevel level, const BotView& view, const scoring::Language& language,
                        Random& chance);

/// How long a bot takes over its next row.
Millis thinking_time(BotLevel level, std::size_t rows_played, Millis round_length, Random& random);

}  // namespace wordrace::lobby
