#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/base/random.hpp"
#include "wordrace/scoring/language.hpp"

/// Tuffle: six tries at a five-letter word, typed one key at a time.
namespace wordrace::solo::tuffle {

inline constexpr std::size_t word_length = 5;
inline constexpr std::size_t max_guesses = 6;

enum class Status : std::uint8_t { active, win, lose };

/// Why the row was not accepted.
enum class Slip : std::uint8_t { none, too_short, not_a_word };

struct Game {
  std::string answer;
  std::vector<std::string> guesses;
  /// What is being typed. There is no row before the first letter, or once the game has ended.
  std::optional<std::string> row;
  Slip slip = Slip::none;
};

Game start(const scoring::Language& language, Random& random);

/// `key` is any bytes; all but a single letter from a to z, in either case, is ignored.
void press_letter(Game& game, std::string_view key);
void press_delete(Game& game);
void press_enter(Game& game, const scoring::Language& language);

Status status(const Game& game);
/// A row of `G`, `Y` and `B` for each guess.
std::vector<std::string> board_colours(const Game& game);
/// For a to z, the best that each letter has shown: `G`, `Y`, `D` for absent, or `B` for untried.
std::string letter_colours(const Game& game);

}  // namespace wordrace::solo::tuffle
