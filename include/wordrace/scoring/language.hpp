#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "wordrace/scoring/alphabet.hpp"
#include "wordrace/scoring/candidates.hpp"

namespace wordrace::scoring {

enum class Vocabulary : std::uint8_t { everyday, easy };

/// The longest game has this many rounds, so a length with fewer answers is not offered.
inline constexpr std::size_t fewest_answers = 20;

/// A language's letters and words. It is all data: one folder under scoring/languages.
class Language {
 public:
  /// The contents of the folder's files, which docs/extending.md describes. They outlive the language.
  struct Files {
    std::string_view description;
    std::string_view guesses;  ///< Read where it lies, so it is aligned to 4 bytes.
    std::string_view everyday;
    std::string_view easy;
    std::string_view rude;
    std::string_view definitions;
  };

  /// Throws `std::invalid_argument`, naming the file, if one cannot be read.
  explicit Language(const Files& files, Accents accents = Accents::usual);
  /// Throws likewise unless the files agree with each other. Call it before using files that are not our own.
  void check() const;

  const Alphabet& alphabet() const { return alphabet_; }

  /// Reads what a person typed.
  Result<Word, WordProblem> parse(std::string_view typed) const;
  /// Takes text that is already a word's.
  Word word(std::string_view spelling) const { return {spelling, alphabet_.folded(spelling, accents_)}; }

  /// The lengths that have enough answers for a game.
  std::vector<int> lengths() const;
  /// Where there are too few easy ones, the everyday ones.
  WordList answers(Vocabulary vocabulary, int length) const;
  bool is_answer(const Word& word) const;
  std::optional<std::string> definition(std::string_view answer) const;

  bool accepts(const Word& guess) const;
  /// Accepted guesses that could be the answer, in their folded spelling: all, unless they are very many.
  std::vector<Word> guesses_that_fit(int length, std::span<const Clue> clues) const;

  /// Sorted and folded. One that ends in `*` stands for every word that begins so.
  const std::vector<std::string>& rude_words() const { return rude_words_; }

 private:
  struct Definition {
    std::string_view word;
    std::string_view meaning;
  };

  using ByLength = std::array<std::vector<Word>, max_word_length + 1>;

  ByLength read_list(const std::string& file, std::string_view lines) const;

  Alphabet alphabet_;
  Accents accents_;
  std::vector<Letter> letters_;  // The alphabet as tiles.
  std::string_view guesses_;
  ByLength everyday_;
  ByLength easy_;
  std::vector<std::string> rude_words_;
  std::vector<Definition> definitions_;  // By word.
};

/// Refuses a `length`, given as `name`, that the language has too few answers of.
Result<Done> offers_length(const Language& language, Fault fault, std::string_view name, int length);

/// The languages that a server has. Any thread may use them.
class Languages {
 public:
  virtual ~Languages() = default;
  /// English comes first.
  virtual const std::vector<std::string>& tags() const = 0;
  /// English for a tag that is not among them, as when a stored game's folder has been taken away.
  virtual const Language& get(std::string_view tag, Accents accents) const = 0;
  /// Reads a language's alphabet and everyday answers for a moment's use, without keeping them in memory.
  virtual Language glance_at(std::string_view tag) const = 0;

  const Language& english() const { return get("en", Accents::usual); }
  bool has(std::string_view tag) const { return std::ranges::count(tags(), tag) > 0; }
};

}  // namespace wordrace::scoring
