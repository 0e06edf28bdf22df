#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"

namespace wordrace::scoring {

inline constexpr int min_word_length = 2;
inline constexpr int max_word_length = 12;

/// What fills one tile, packed so that letters of any script compare as numbers.
using Letter = std::uint64_t;

enum class WordProblem : std::uint8_t { not_letters, too_short, too_long };

/// 2 to 12 letters of any script. Its text is its spelling, lower-cased and in NFC; its letters are what the
/// tiles compare, which a language may have folded.
class Word {
 public:
  /// Reads what a person typed: any bytes, in any case, with white space around.
  static Result<Word, WordProblem> parse(std::string_view typed, const char* language = "");

  /// Takes text that is already a word's, such as a stored guess or a dictionary entry.
  explicit Word(std::string_view text) : Word(text, text) {}
  /// `folded` has a letter for each of the spelling's.
  Word(std::string_view spelling, std::string_view folded);

  const std::string& text() const { return text_; }
  int length() const { return static_cast<int>(length_); }
  std::span<const Letter> letters() const { return {letters_.data(), length_}; }
  std::string_view letter_text(std::size_t tile) const;

  bool operator==(const Word& other) const { return letters_ == other.letters_; }

 private:
  std::string text_;
  std::array<Letter, max_word_length> letters_{};
  std::size_t length_ = 0;
};

/// Calls `take` with each of the word's letters once.
void each_different_letter(const Word& word, auto take) {
  const auto letters = word.letters();
  for (auto letter = letters.begin(); letter != letters.end(); ++letter) {
    if (std::find(letters.begin(), letter, *letter) == letter) take(*letter);
  }
}

}  // namespace wordrace::scoring
