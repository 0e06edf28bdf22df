#include "wordrace/scoring/hard_mode.hpp"

#include <algorithm>

namespace wordrace::scoring {
namespace {

std::optional<Refusal> moved_green(const Clue& clue, const Word& guess) {
  for (std::size_t tile = 0; tile < clue.colours.size(); ++tile) {
    if (clue.colours[tile] == Colour::exact && guess.letters()[tile] != clue.guess.letters()[tile]) {
      return Refusal{Fault::hard_mode,
                     "letter_moved",
                     {{"position", tile + 1}, {"letter", clue.guess.letter_text(tile)}}};
    }
  }
  return std::nullopt;
}

std::ptrdiff_t revealed_copies(const Clue& clue, Letter letter) {
  std::ptrdiff_t copies = 0;
  for (std::size_t tile = 0; tile < clue.colours.size(); ++tile) {
    if (clue.guess.letters()[tile] == letter && clue.colours[tile] != Colour::absent) ++copies;
  }
  return copies;
}

std::optional<Refusal> missing_copy(const Clue& clue, const Word& guess) {
  for (std::size_t tile = 0; tile < clue.colours.size(); ++tile) {
    const Letter letter = clue.guess.letters()[tile];
    const auto needed = revealed_copies(clue, letter);
    if (std::ranges::count(guess.letters(), letter) >= needed) continue;
    const Parameter wanted("letter", clue.guess.letter_text(tile));
    if (needed == 1) return Refusal{Fault::hard_mode, "letter_missing", {wanted}};
    return Refusal{Fault::hard_mode, "copies_missing", {wanted, {"copies", needed}}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Refusal> ignored_hint(std::span<const Clue> clues, const Word& guess) {
  require_length(clues, guess.length());
  for (const auto rule : {moved_green, missing_copy}) {
    for (const Clue& clue : clues) {
      if (auto hint = rule(clue, guess)) return hint;
    }
  }
  return std::nullopt;
}

}  // namespace wordrace::scoring
