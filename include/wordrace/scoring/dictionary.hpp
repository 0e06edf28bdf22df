#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/scoring/candidates.hpp"

namespace wordrace::scoring {

enum class Vocabulary : std::uint8_t { everyday, easy };

/// The words that may be guessed and those that may be answers, by length.
class Dictionary {
 public:
  /// Each has one ASCII word a line, alphabetical within a length, and outlives the dictionary.
  struct Texts {
    std::string_view guesses;
    std::string_view everyday;
    std::string_view easy;
  };

  explicit Dictionary(const Texts& texts);

  WordList guesses(int length) const;
  WordList answers(Vocabulary vocabulary, int length) const;
  bool contains(const Word& word) const;

  /// The everyday answers that fit `clues` or, if none does, the guesses that do.
  std::vector<Word> candidates(int length, std::span<const Clue> clues) const;

 private:
  using ByLength = std::array<std::vector<std::string_view>, max_word_length + 1>;
  static ByLength split(std::string_view lines);

  ByLength guesses_;
  // A bit for each letter that a guess has, by which most are ruled out without being read.
  std::array<std::vector<std::uint32_t>, max_word_length + 1> guess_letters_;
  ByLength everyday_;
  ByLength easy_;
  // End to end, so that checking a guess touches a few cache lines rather than pages all over the list.
  std::array<std::string, max_word_length + 1> packed_guesses_;
};

}  // namespace wordrace::scoring
