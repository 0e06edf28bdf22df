#include "wordrace/scoring/candidates.hpp"

#include <algorithm>
#include <array>

namespace wordrace::scoring {

namespace {

/// Whether the answer lacks this tile's letter. A repeated letter can be grey on one tile and not on another.
bool rules_out_letter(const Clue& clue, std::size_t tile) {
  const auto guessed = clue.guess.letters();
  return clue.colours[tile] == Colour::absent && std::ranges::count(guessed, guessed[tile]) == 1;
}

/// A first sieve. Most words fail it within a tile or two, long before a row could be coloured.
bool could_fit(const Word& answer, const Clue& clue) {
  const auto guessed = clue.guess.letters();
  for (std::size_t tile = 0; tile < guessed.size(); ++tile) {
    const bool is_in_answer = std::ranges::find(answer.letters(), guessed[tile]) != answer.letters().end();
    if (is_in_answer ? rules_out_letter(clue, tile) : clue.colours[tile] != Colour::absent) return false;
  }
  return true;
}

/// The letters that the clues rule out. As a sieve for a long list, it takes all rows at once.
class AbsentLetters {
 public:
  explicit AbsentLetters(std::span<const Clue> clues) {
    for (const Clue& clue : clues) {
      const auto letters = clue.guess.letters();
      for (std::size_t tile = 0; tile < letters.size(); ++tile) {
        if (rules_out_letter(clue, tile)) slots_[letters[tile] % slots_.size()] = letters[tile];
      }
    }
  }

  bool any_in(const Word& word) const {
    return std::ranges::any_of(word.letters(),
                               [&](Letter letter) { return slots_[letter % slots_.size()] == letter; });
  }

 private:
  std::array<Letter, 256> slots_{};  // Where two letters meet, one is forgotten, and `fits` catches it.
};

}  // namespace

bool fits(const Word& answer, std::span<const Clue> clues) {
  return std::ranges::all_of(clues, [&](const Clue& clue) {
    return could_fit(answer, clue) && colour(answer, clue.guess) == clue.colours;
  });
}

std::vector<Word> candidates(WordList list, std::span<const Clue> clues) {
  const AbsentLetters absent(clues);
  std::vector<Word> fitting;
  std::ranges::copy_if(list, std::back_inserter(fitting),
                       [&](const Word& word) { return !absent.any_in(word) && fits(word, clues); });
  return fitting;
}

double expected_left(WordList candidates, const Word& guess) {
  std::vector<Colours> outcomes;
  outcomes.reserve(candidates.size());
  for (const Word& answer : candidates) outcomes.push_back(colour(answer, guess));
  std::ranges::sort(outcomes);

  // A group of n answers with the same colours comes up n times and leaves n each time.
  std::ptrdiff_t left = 0;
  for (auto group = outcomes.begin(); group != outcomes.end();) {
    const auto next = std::find_if(group, outcomes.end(), [&](Colours other) { return other != *group; });
    if (!group->solved()) left += (next - group) * (next - group);
    group = next;
  }
  return static_cast<double>(left) / static_cast<double>(candidates.size());
}

}  // namespace wordrace::scoring
