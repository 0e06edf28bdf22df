#pragma once

#include <span>
#include <vector>

#include "wordrace/scoring/colours.hpp"

namespace wordrace::scoring {

/// Words of one length.
using WordList = std::span<const Word>;

/// Whether `answer` would have given these colours.
bool fits(const Word& answer, std::span<const Clue> clues);

/// The words of `list` that can still be the answer.
std::vector<Word> candidates(WordList list, std::span<const Clue> clues);

/// How many of `candidates`, which is not empty, a player can expect to be left with after `guess`.
/// Hitting the answer leaves none.
double expected_left(WordList candidates, const Word& guess);

}  // namespace wordrace::scoring
