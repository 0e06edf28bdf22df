#include "wordrace/scoring/language.hpp"

#include <stdexcept>

#include <boost/algorithm/string/replace.hpp>

#include "wordrace/base/take_until.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "guess_graph.hpp"

namespace wordrace::scoring {
namespace {

using Places = GuessGraph::Places;

/// More would tell a bot nothing, and take a game's thread too long.
constexpr std::size_t most_words_tried = 3'000;

constexpr std::size_t longest_definition = 200;

/// Whether the clue leaves it possible that `letter` is on this tile.
bool may_be_at(const Clue& clue, Letter letter, std::size_t tile) {
  const auto guessed = clue.guess.letters();
  if ((clue.colours[tile] == Colour::exact) != (guessed[tile] == letter)) return false;
  bool tried = false;
  for (std::size_t other = 0; other < guessed.size(); ++other) {
    if (guessed[other] != letter) continue;
    if (clue.colours[other] != Colour::absent) return true;
    tried = true;
  }
  return !tried;
}

}  // namespace

Language::Language(const Files& files, Accents accents)
    : alphabet_(Alphabet::parse(files.description)),
      accents_(accents),
      guesses_(files.guesses),
      everyday_(read_list("everyday.txt", files.everyday)),
      easy_(read_list("easy.txt", files.easy)) {
  for (const std::string& letter : alphabet_.letters) letters_.push_back(word(letter).letters().front());
  for (std::string_view lines = files.rude; !lines.empty();) {
    const std::string_view line = text::trim(take_until(lines, '\n'));
    if (!line.empty()) rude_words_.emplace_back(line);
  }
  std::ranges::sort(rude_words_);
  for (std::string_view lines = files.definitions; !lines.empty();) {
    std::string_view line = take_until(lines, '\n');
    const std::string_view defined = take_until(line, '\t');
    definitions_.push_back({defined, line});
  }
  std::ranges::sort(definitions_, {}, &Definition::word);
}

Language::ByLength Language::read_list(const std::string& file, std::string_view lines) const {
  ByLength lists;
  for (int number = 1; !lines.empty(); ++number) {
    const std::string_view line = take_until(lines, '\n');
    if (auto answer = parse(line)) {
      lists[answer->letters().size()].push_back(std::move(*answer));
    } else if (!text::trim(line).empty()) {
      throw std::invalid_argument(file + ", line " + std::to_string(number) + ": “" + text::excerpt(line) +
                                  "” is not a word of 2 to 12 letters in UTF-8");
    }
  }
  for (std::vector<Word>& list : lists) list.shrink_to_fit();
  return lists;
}

Result<Word, WordProblem> Language::parse(std::string_view typed) const {
  auto spelled = Word::parse(typed, alphabet_.tag.c_str());
  if (!spelled || text::is_ascii(spelled->text())) return spelled;
  std::string expanded = spelled->text();
  for (const auto& [character, letters] : alphabet_.expansions)
    boost::replace_all(expanded, character, letters);
  if (expanded != spelled->text()) spelled = Word::parse(expanded);
  return spelled ? word(spelled->text()) : spelled;
}

std::vector<int> Language::lengths() const {
  std::vector<int> offered;
  for (int length = min_word_length; length <= max_word_length; ++length) {
    if (answers(Vocabulary::everyday, length).size() >= fewest_answers) offered.push_back(length);
  }
  return offered;
}

Result<Done> offers_length(const Language& language, Fault fault, std::string_view name, int length) {
  if (language.answers(Vocabulary::everyday, length).size() >= fewest_answers) return Done{};
  return Refusal{fault,
                 "length_not_offered",
                 {{"name", name}, {"language", language.alphabet().name}, {"lengths", language.lengths()}}};
}

WordList Language::answers(Vocabulary vocabulary, int length) const {
  const auto at = static_cast<std::size_t>(length);
  return vocabulary == Vocabulary::easy && easy_.at(at).size() >= fewest_answers ? easy_[at]
                                                                                 : everyday_.at(at);
}

bool Language::is_answer(const Word& word) const {
  return std::ranges::count(answers(Vocabulary::everyday, word.length()), word) > 0;
}

std::optional<std::string> Language::definition(std::string_view answer) const {
  const auto found = std::ranges::lower_bound(definitions_, answer, {}, &Definition::word);
  if (found == definitions_.end() || found->word != answer) return std::nullopt;
  return text::excerpt(text::trim(found->meaning), longest_definition);
}

bool Language::accepts(const Word& guess) const {
  if (accents_ != Accents::exact) return GuessGraph(guesses_).contains(guess.letters(), letters_);
  return GuessGraph(guesses_).contains(Word(alphabet_.folded(guess.text(), Accents::usual)).letters(),
                                       letters_);
}

std::vector<Word> Language::guesses_that_fit(int length, std::span<const Clue> clues) const {
  require_length(clues, length);
  std::vector<Places> options(static_cast<std::size_t>(length));
  for (std::size_t tile = 0; tile < options.size(); ++tile) {
    for (std::size_t place = 0; place < letters_.size(); ++place) {
      const auto allows = [&](const Clue& clue) { return may_be_at(clue, letters_[place], tile); };
      if (std::ranges::all_of(clues, allows)) options[tile].push_back(place);
    }
  }
  std::vector<Word> fitting;
  std::size_t tried = 0;
  GuessGraph(guesses_).each(options, [&](const Places& places) {
    std::string spelling;
    for (const std::size_t place : places) spelling += alphabet_.letters[place];
    if (Word guess = word(spelling); fits(guess, clues)) fitting.push_back(std::move(guess));
    return ++tried < most_words_tried;
  });
  return fitting;
}

}  // namespace wordrace::scoring
