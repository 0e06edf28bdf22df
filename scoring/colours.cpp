#include "wordrace/scoring/colours.hpp"

#include <stdexcept>
#include <utility>

namespace wordrace::scoring {
namespace {

constexpr std::string_view symbols = "BYG";

}  // namespace

Colours Colours::parse(std::string_view text) {
  if (text.size() > max_word_length || text.find_first_not_of(symbols) != std::string_view::npos) {
    throw std::invalid_argument("not a row of colours");
  }
  Colours colours(text.size());
  for (std::size_t tile = 0; tile < text.size(); ++tile) {
    colours.mark(tile, static_cast<Colour>(symbols.find(text[tile])));
  }
  return colours;
}

bool Colours::solved() const {
  for (std::size_t tile = 0; tile < size(); ++tile) {
    if ((*this)[tile] != Colour::exact) return false;
  }
  return size() > 0;
}

std::string Colours::str() const {
  std::string text;
  for (std::size_t tile = 0; tile < size(); ++tile) text += symbols[static_cast<std::size_t>((*this)[tile])];
  return text;
}

Colours colour(const Word& answer, const Word& guess) {
  const auto wanted = answer.letters();
  const auto given = guess.letters();
  if (given.size() != wanted.size())
    throw std::invalid_argument("a guess has another length than its answer");
  Colours colours(given.size());
  std::array<bool, max_word_length> claimed{};
  for (std::size_t tile = 0; tile < given.size(); ++tile) {
    claimed[tile] = given[tile] == wanted[tile];
    if (claimed[tile]) colours.mark(tile, Colour::exact);
  }
  for (std::size_t tile = 0; tile < given.size(); ++tile) {
    if (colours[tile] == Colour::exact) continue;
    for (std::size_t other = 0; other < wanted.size(); ++other) {
      if (claimed[other] || wanted[other] != given[tile]) continue;
      claimed[other] = true;
      colours.mark(tile, Colour::elsewhere);
      break;
    }
  }
  return colours;
}

void require_length(std::span<const Clue> clues, int length) {
  for (const Clue& clue : clues) {
    if (clue.guess.length() != length || std::cmp_not_equal(clue.colours.size(), length))
      throw std::invalid_argument("a clue has another length than its word");
  }
}

}  // namespace wordrace::scoring
