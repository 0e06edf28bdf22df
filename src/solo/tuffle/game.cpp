#include "tuffle/game.hpp"

#include <algorithm>

namespace wordrace::solo::tuffle {
namespace {

constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

scoring::Colours colours_of(const Game& game, std::string_view guess) {
  return scoring::colour(scoring::Word(game.answer), scoring::Word(guess));
}

}  // namespace

Game start(const scoring::Language& language, Random& random) {
  const scoring::WordList answers = language.answers(scoring::Vocabulary::everyday, word_length);
  return {.answer = random.pick(answers).text()};
}

void press_letter(Game& game, std::string_view key) {
  if (status(game) != Status::active || key.size() != 1) return;
  const std::size_t letter = std::min(alphabet.find(key), capitals.find(key));
  const std::string row = game.row.value_or("");
  if (letter == std::string_view::npos || row.size() == word_length) return;
  game.row = row + alphabet[letter];
  game.slip = Slip::none;
}

void press_delete(Game& game) {
  if (game.row && !game.row->empty()) game.row->pop_back();
  game.slip = Slip::none;
}

void press_enter(Game& game, const scoring::Language& language) {
  if (status(game) != Status::active) return;
  const std::string row = game.row.value_or("");
  if (row.size() < word_length) {
    game.slip = Slip::too_short;
  } else if (row != game.answer && !language.accepts(scoring::Word(row))) {
    game.slip = Slip::not_a_word;
  } else {
    game.guesses.push_back(row);
    game.row = status(game) == Status::active ? std::optional<std::string>("") : std::nullopt;
    game.slip = Slip::none;
  }
}

Status status(const Game& game) {
  if (!game.guesses.empty() && game.guesses.back() == game.answer) return Status::win;
  return game.guesses.size() < max_guesses ? Status::active : Status::lose;
}

std::vector<std::string> board_colours(const Game& game) {
  std::vector<std::string> rows;
  rows.reserve(game.guesses.size());
  for (const std::string& guess : game.guesses) rows.push_back(colours_of(game, guess).str());
  return rows;
}

std::string letter_colours(const Game& game) {
  constexpr std::string_view worst_to_best = "BDYG";
  std::string letters(alphabet.size(), 'B');
  for (const std::string& guess : game.guesses) {
    const scoring::Colours colours = colours_of(game, guess);
    for (std::size_t tile = 0; tile < word_length; ++tile) {
      char& best = letters.at(alphabet.find(guess[tile]));
      const std::size_t shown = 1 + static_cast<std::size_t>(colours[tile]);
      best = worst_to_best[std::max(worst_to_best.find(best), shown)];
    }
  }
  return letters;
}

}  // namespace wordrace::solo::tuffle
