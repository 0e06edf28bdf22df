#include "wordrace/scoring/language.hpp"

#include <algorithm>
#include <optional>

#include <boost/json.hpp>
#include <dawgdic/dictionary.h>

#include "wordrace/base/take_until.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

namespace json = boost::json;
using Node = dawgdic::BaseType;

/// In the graph of guesses each tile is one byte: this, plus its letter's place in the alphabet.
constexpr std::size_t first_letter_byte = 33;
/// Bounds a search of the graph, whatever the language and however little the clues say.
constexpr int most_steps = 100'000;

using Places = std::vector<std::size_t>;

class GuessGraph {
 public:
  explicit GuessGraph(std::string_view bytes) { graph_.Map(bytes.data()); }

  bool contains(const Places& word) const {
    Node node = graph_.root();
    return std::ranges::all_of(word, [&](std::size_t place) { return follow(node, place); }) &&
           graph_.has_value(node);
  }

  /// Calls `found` with each word whose letters are among those that `options` has for their tiles.
  void each(std::span<const Places> options, const auto& found) { extend(graph_.root(), options, found); }

 private:
  bool follow(Node& node, std::size_t place) const {
    return graph_.Follow(static_cast<char>(first_letter_byte + place), &node);
  }

  void extend(Node node, std::span<const Places> options, const auto& found) {
    if (options.empty()) return graph_.has_value(node) ? found(path_) : void();
    for (const std::size_t place : options.front()) {
      Node next = node;
      if (steps_ >= most_steps || !follow(next, place)) continue;
      ++steps_;
      path_.push_back(place);
      extend(next, options.subspan(1), found);
      path_.pop_back();
    }
  }

  dawgdic::Dictionary graph_;
  Places path_;
  int steps_ = 0;
};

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

Language::Language(const Files& files) : guesses_(files.guesses) {
  const json::value description = json::parse(files.description);
  tag_ = description.at("tag").as_string();
  for (const std::string_view letter : text::graphemes(description.at("alphabet").as_string())) {
    alphabet_.emplace_back(letter);
    letters_.push_back(Word(letter).letters().front());
  }
  folds_ = json::value_to<decltype(folds_)>(description.at("folds"));
  everyday_ = read_list(files.everyday);
  easy_ = read_list(files.easy);
}

Language::ByLength Language::read_list(std::string_view lines) const {
  ByLength lists;
  while (!lines.empty()) {
    Word answer = word(take_until(lines, '\n'));
    lists.at(answer.letters().size()).push_back(std::move(answer));
  }
  for (std::vector<Word>& list : lists) list.shrink_to_fit();
  return lists;
}

std::string Language::folded(std::string_view spelling) const {
  if (text::is_ascii(spelling)) return std::string(spelling);
  std::string tiles;
  for (const std::string_view letter : text::graphemes(spelling)) {
    const auto fold = folds_.find(letter);
    tiles += fold == folds_.end() ? letter : fold->second;
  }
  return tiles;
}

Result<Word, WordProblem> Language::parse(std::string_view typed) const {
  auto spelled = Word::parse(typed, tag_.c_str());
  if (spelled && !folds_.empty()) return word(spelled->text());
  return spelled;
}

WordList Language::answers(Vocabulary vocabulary, int length) const {
  return (vocabulary == Vocabulary::easy ? easy_ : everyday_).at(static_cast<std::size_t>(length));
}

bool Language::accepts(const Word& guess) const {
  Places places;
  for (const Letter letter : guess.letters()) {
    places.push_back(static_cast<std::size_t>(std::ranges::find(letters_, letter) - letters_.begin()));
    if (places.back() == letters_.size()) return false;
  }
  return GuessGraph(guesses_).contains(places);
}

std::vector<Word> Language::guesses_that_fit(int length, std::span<const Clue> clues) const {
  std::vector<Places> options(static_cast<std::size_t>(length));
  for (std::size_t tile = 0; tile < options.size(); ++tile) {
    for (std::size_t place = 0; place < letters_.size(); ++place) {
      const auto allows = [&](const Clue& clue) { return may_be_at(clue, letters_[place], tile); };
      if (std::ranges::all_of(clues, allows)) options[tile].push_back(place);
    }
  }
  std::vector<Word> fitting;
  GuessGraph(guesses_).each(options, [&](const Places& places) {
    std::string spelling;
    for (const std::size_t place : places) spelling += alphabet_[place];
    if (Word guess(spelling); fits(guess, clues)) fitting.push_back(std::move(guess));
  });
  return fitting;
}

}  // namespace wordrace::scoring
