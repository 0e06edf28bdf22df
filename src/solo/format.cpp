#include "format.hpp"

#include <algorithm>

#include "wordrace/base/json.hpp"

namespace wordrace::solo {

namespace jotto {
BOOST_DESCRIBE_STRUCT(Game, (), (uuid, index, word, guesses, real_words, day, turns, language, spelling))
}  // namespace jotto

namespace tuffle {
BOOST_DESCRIBE_ENUM(Slip, none, too_short, not_a_word)
BOOST_DESCRIBE_STRUCT(Game, (), (answer, guesses, row, slip))
}  // namespace tuffle

namespace twenty48 {
BOOST_DESCRIBE_STRUCT(Rules, (), (size, tiles, victory, rand))
BOOST_DESCRIBE_STRUCT(Game, (), (rules, grid, score, points, moved, won))
}  // namespace twenty48

namespace {

bool is_lower_case(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
}

bool is_sound(const jotto::Game& game) {
  const int length = scoring::Word(game.word).length();
  const auto fits = [&](const std::string& guess) { return scoring::Word(guess).length() == length; };
  const int turns = max_turns(game);
  return length >= scoring::min_word_length && (game.language || is_lower_case(game.word)) &&
         turns >= jotto::fewest_turns && turns <= jotto::most_turns &&
         std::ranges::all_of(game.guesses, fits);
}

bool is_sound(const tuffle::Game& game) {
  const auto fits = [](const std::string& word) {
    return word.size() == tuffle::word_length && is_lower_case(word);
  };
  const std::string row = game.row.value_or("");
  return fits(game.answer) && std::ranges::all_of(game.guesses, fits) && is_lower_case(row) &&
         row.size() <= tuffle::word_length;
}

bool is_sound(const twenty48::Game& game) {
  using std::to_string;
  const auto& [size, tiles, victory, rand] = game.rules;
  if (!twenty48::read_rules(to_string(size), to_string(tiles), to_string(victory), to_string(rand))) {
    return false;
  }
  const auto is_tile = [&](twenty48::Tile tile) { return tile >= 0 && tile >> game.rules.victory <= 1; };
  const auto is_row = [&](const auto& row) {
    return row.size() == game.grid.size() && std::ranges::all_of(row, is_tile);
  };
  return std::ssize(game.grid) == size && std::ranges::all_of(game.grid, is_row);
}

}  // namespace

std::string save(const jotto::Game& game) { return to_json(game); }
std::string save(const tuffle::Game& game) { return to_json(game); }
std::string save(const twenty48::Game& game) { return to_json(game); }

template <class Game>
std::optional<Game> load(std::string_view text) {
  try {
    Game game = json::value_to<Game>(json::parse(text));
    return is_sound(game) ? std::optional(std::move(game)) : std::nullopt;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

template std::optional<jotto::Game> load(std::string_view);
template std::optional<tuffle::Game> load(std::string_view);
template std::optional<twenty48::Game> load(std::string_view);

}  // namespace wordrace::solo
