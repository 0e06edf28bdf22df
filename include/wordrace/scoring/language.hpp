#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/scoring/candidates.hpp"

namespace wordrace::scoring {

enum class Vocabulary : std::uint8_t { everyday, easy };

/// A language's letters and words. It is all data: one folder under scoring/languages.
class Language {
 public:
  /// The contents of the folder's files, which docs/extending.md describes.
  struct Files {
    std::string_view description;
    std::string_view guesses;  ///< Read where it lies, so it outlives the language and is aligned to 4 bytes.
    std::string_view everyday;
    std::string_view easy;
  };

  explicit Language(const Files& files);

  /// The letters that tiles can hold, once folded.
  const std::vector<std::string>& alphabet() const { return alphabet_; }

  /// Reads what a person typed.
  Result<Word, WordProblem> parse(std::string_view typed) const;
  /// Takes text that is already a word's.
  Word word(std::string_view spelling) const { return {spelling, folded(spelling)}; }

  WordList answers(Vocabulary vocabulary, int length) const;
  /// `guess` came from `parse` or `word`.
  bool accepts(const Word& guess) const;
  /// Accepted guesses that could be the answer, in their folded spelling: all, unless they are very many.
  std::vector<Word> guesses_that_fit(int length, std::span<const Clue> clues) const;

 private:
  using ByLength = std::array<std::vector<Word>, max_word_length + 1>;

  std::string folded(std::string_view spelling) const;
  ByLength read_list(std::string_view lines) const;

  std::string tag_;
  std::vector<std::string> alphabet_;
  std::vector<Letter> letters_;  // The alphabet as tiles.
  std::map<std::string, std::string, std::less<>> folds_;
  std::string_view guesses_;
  ByLength everyday_;
  ByLength easy_;
};

}  // namespace wordrace::scoring
