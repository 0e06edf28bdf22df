#include "wordrace/scoring/dictionary.hpp"

#include <algorithm>
#include <ranges>

#include "wordrace/base/take_until.hpp"

namespace wordrace::scoring {
namespace {

std::uint32_t bit_of(Letter letter) { return letter >= 'a' && letter <= 'z' ? 1U << (letter - 'a') : 0U; }

std::uint32_t letters_of(std::string_view word) {
  std::uint32_t letters = 0;
  for (const char letter : word) letters |= 1U << static_cast<unsigned>(letter - 'a');
  return letters;
}

}  // namespace

Dictionary::Dictionary(const Texts& texts)
    : guesses_(split(texts.guesses)), everyday_(split(texts.everyday)), easy_(split(texts.easy)) {
  for (std::size_t length = 0; length < guesses_.size(); ++length) {
    packed_guesses_[length].reserve(length * guesses_[length].size());
    for (const std::string_view word : guesses_[length]) {
      packed_guesses_[length] += word;
      guess_letters_[length].push_back(letters_of(word));
    }
  }
}

Dictionary::ByLength Dictionary::split(std::string_view lines) {
  ByLength lists;
  while (!lines.empty()) {
    const std::string_view word = take_until(lines, '\n');
    lists.at(word.size()).push_back(word);
  }
  return lists;
}

WordList Dictionary::guesses(int length) const { return guesses_.at(static_cast<std::size_t>(length)); }

WordList Dictionary::answers(Vocabulary vocabulary, int length) const {
  return (vocabulary == Vocabulary::easy ? easy_ : everyday_).at(static_cast<std::size_t>(length));
}

std::vector<Word> Dictionary::candidates(int length, std::span<const Clue> clues) const {
  std::uint32_t tried = 0;
  std::uint32_t found = 0;
  for (const auto& [guess, colours] : clues) {
    for (std::size_t tile = 0; tile < colours.size(); ++tile) {
      tried |= bit_of(guess.letters()[tile]);
      if (colours[tile] != Colour::absent) found |= bit_of(guess.letters()[tile]);
    }
  }
  std::vector<std::string_view> likely;
  for (const std::string_view word : answers(Vocabulary::everyday, length)) {
    if ((letters_of(word) & tried) == found) likely.push_back(word);
  }
  if (auto fitting = scoring::candidates(likely, clues); !fitting.empty()) return fitting;

  likely.clear();
  const auto& letters = guess_letters_.at(static_cast<std::size_t>(length));
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if ((letters[at] & tried) == found) likely.push_back(guesses(length)[at]);
  }
  return scoring::candidates(likely, clues);
}

bool Dictionary::contains(const Word& word) const {
  const auto length = static_cast<std::size_t>(word.length());
  const std::string_view packed = packed_guesses_.at(length);
  return std::ranges::binary_search(std::views::iota(0U, static_cast<unsigned>(guesses_[length].size())),
                                    std::string_view(word.text()), {},
                                    [&](std::size_t index) { return packed.substr(index * length, length); });
}

}  // namespace wordrace::scoring
