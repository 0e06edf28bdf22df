#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/base/result.hpp"
#include "wordrace/scoring/language.hpp"

/// Jotto: one hidden word of 2 to 12 letters, and whole guesses that need not be words.
namespace wordrace::solo::jotto {

constexpr int fewest_turns = 3;
constexpr int most_turns = 12;

struct Game {
  std::string uuid;
  std::int64_t index = 0;
  std::string word;  ///< This and the guesses are folded as the language folds them.
  std::vector<std::string> guesses;
  bool real_words = false;              ///< Whether a guess must be in the dictionary.
  std::optional<std::string> day;       ///< The date whose daily word this is.
  std::optional<int> turns;             ///< Without it, the word's length decides.
  std::optional<std::string> language;  ///< Nothing for English.
  std::optional<std::string> spelling;  ///< Of the word, where folding changed it.
};

int length_of(const Game& game);
int max_turns(const Game& game);
bool is_won(const Game& game);
bool is_over(const Game& game);

/// The game one turn on. `typed` is any bytes.
Result<Game> guess(Game game, std::string_view typed, const scoring::Language& language);

/// A character for each letter of one of the game's guesses: `*` in place, `o` elsewhere, `.` absent.
std::string marks(const Game& game, std::string_view guess);

/// The same number for the same text, and unpredictable to players.
using KeyedNumber = std::function<std::uint64_t(std::string_view)>;

/// The word of puzzle `index`, from 0. Each pass through `list` has every word once, in a new order.
std::string_view word_at(scoring::WordList list, std::uint64_t index, const KeyedNumber& keyed);

}  // namespace wordrace::solo::jotto
