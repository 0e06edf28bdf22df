// What a language's folder must hold, for one that a server's operator supplies.
#include <set>
#include <stdexcept>

#include "wordrace/scoring/language.hpp"
#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "guess_graph.hpp"

namespace wordrace::scoring {
namespace {

using Letters = std::set<std::string_view>;

void require(bool holds, const std::string& complaint) {
  if (!holds) throw std::invalid_argument(complaint);
}

std::string in_quotes(std::string_view text) { return "“" + text::excerpt(text) + "”"; }

bool is_spelled_with(std::string_view text, const Letters& letters) {
  return std::ranges::all_of(tiles_of(text), [&](std::string_view tile) { return letters.contains(tile); });
}

bool is_lower_case_letter(const std::string& text) {
  const auto twice = Word::parse(text + text);
  return twice && twice->length() == 2 && twice->text() == text + text;
}

void check_alphabet(const Alphabet& alphabet, const Letters& letters) {
  constexpr std::string_view tag_characters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
  require(alphabet.tag.size() >= 2 && alphabet.tag.size() <= 35 &&
              alphabet.tag.find_first_not_of(tag_characters) == std::string::npos,
          "language.json: the tag must be like fi or pt-PT");
  require(!alphabet.name.empty() && alphabet.name == text::excerpt(alphabet.name),
          "language.json: the name must have 1 to 40 characters");
  require(alphabet.direction == "ltr" || alphabet.direction == "rtl",
          "language.json: the direction must be ltr or rtl");
  require(letters.size() == alphabet.letters.size() && letters.size() <= GuessGraph::most_letters,
          "language.json: the alphabet must have each letter once, and at most " +
              std::to_string(GuessGraph::most_letters));
  Letters keys;
  for (const std::string& row : alphabet.keyboard) {
    require(is_spelled_with(row, letters),
            "language.json: the keyboard's row " + in_quotes(row) + " has a key that the alphabet lacks");
    std::ranges::copy(tiles_of(row), std::inserter(keys, keys.end()));
  }
  for (const std::string& letter : alphabet.letters) {
    require(is_lower_case_letter(letter) && alphabet.folded(letter, Accents::usual) == letter,
            "language.json: the alphabet's " + in_quotes(letter) +
                " is not a lower-case letter, or is folded to another");
    require(keys.contains(letter), "language.json: the keyboard has no key for " + in_quotes(letter));
  }
  for (const auto& [from, to] : alphabet.folds)
    require(is_lower_case_letter(from) && letters.contains(to),
            "language.json: " + in_quotes(from) + " must be a letter, and fold to one of the alphabet");
  for (const auto& [from, to] : alphabet.expansions)
    require(is_lower_case_letter(from) && !to.empty(),
            "language.json: " + in_quotes(from) + " must be a letter, and expand to others");
}

}  // namespace

void Language::check() const {
  const Letters letters(alphabet_.letters.begin(), alphabet_.letters.end());
  check_alphabet(alphabet_, letters);
  require(GuessGraph::is_whole(guesses_), "guesses.dawg is not a whole word graph");
  for (const auto& [file, lists] :
       {std::pair("everyday.txt: ", &everyday_), std::pair("easy.txt: ", &easy_)}) {
    std::set<std::string> seen;
    for (const std::vector<Word>& list : *lists) {
      for (const Word& answer : list) {
        const std::string tiles = alphabet_.folded(answer.text(), Accents::usual);
        const std::string which = file + in_quotes(answer.text());
        require(is_spelled_with(tiles, letters), which + " cannot be typed on the keyboard");
        require(accepts(answer), which + " is not in guesses.dawg");
        require(seen.insert(tiles).second, which + " has the tiles of an earlier word");
      }
    }
  }
  require(!lengths().empty(),
          "everyday.txt needs " + std::to_string(fewest_answers) + " words of one length");
  for (const std::string& entry : rude_words_) {
    const std::string_view word =
        std::string_view(entry).substr(0, entry.size() - (entry.ends_with('*') ? 1 : 0));
    require(!word.empty() && text::is_valid(word) && is_spelled_with(word, letters),
            "rude.txt: " + in_quotes(entry) + " is not in the alphabet's letters");
  }
}

}  // namespace wordrace::scoring
