#include "jotto/game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::solo::jotto {
namespace {

/// Keeps the token, which holds every guess, within what proxies allow a header.
constexpr std::size_t max_guess_bytes = 64;

Result<scoring::Word> read_guess(std::string_view typed, std::size_t length,
                                 const scoring::Language& language) {
  const Refusal wrong_length{Fault::wrong_length, "guess_length", {{"length", length}}};
  if (typed.size() > max_guess_bytes) return wrong_length;
  if (!text::is_valid(typed) || std::ranges::any_of(text::decode(typed), text::is_control)) {
    return Refusal{Fault::bad_request, "guess_not_text"};
  }
  const scoring::Alphabet& alphabet = language.alphabet();
  const auto word = language.parse(typed);
  const std::string lowered =
      word && text::trim(typed) == typed ? word->text() : text::lower(typed, alphabet.tag.c_str());
  if (scoring::tiles_of(lowered).size() != length) return wrong_length;
  // English folds nothing, and gives a guess back as it came.
  return scoring::Word(alphabet.tag == "en" ? lowered : alphabet.folded(lowered, scoring::Accents::usual));
}

}  // namespace

int length_of(const Game& game) { return scoring::Word(game.word).length(); }

int max_turns(const Game& game) { return game.turns.value_or(std::max(5, length_of(game) - 2)); }

bool is_won(const Game& game) { return !game.guesses.empty() && game.guesses.back() == game.word; }

bool is_over(const Game& game) { return is_won(game) || std::ssize(game.guesses) >= max_turns(game); }

Result<Game> guess(Game game, std::string_view typed, const scoring::Language& language) {
  if (is_over(game)) return Refusal{Fault::already_finished, "game_over"};
  const auto word = read_guess(typed, static_cast<std::size_t>(length_of(game)), language);
  if (!word) return word.error();
  // The answer always counts: a token may be older than the word list.
  if (game.real_words && word->text() != game.word && !language.accepts(*word)) {
    return Refusal{Fault::not_a_word, "not_in_list"};
  }
  game.guesses.push_back(word->text());
  return game;
}

std::string marks(const Game& game, std::string_view guess) {
  const scoring::Colours colours = scoring::colour(scoring::Word(game.word), scoring::Word(guess));
  std::string text;
  for (std::size_t tile = 0; tile < colours.size(); ++tile) {
    text += ".o*"[static_cast<std::size_t>(colours[tile])];
  }
  return text;
}

/// A swap-or-not shuffle. Each round pairs up the places and tosses a keyed coin for each pair, so one place
/// can be followed through it without shuffling the whole list.
std::string_view word_at(scoring::WordList list, std::uint64_t index, const KeyedNumber& keyed) {
  constexpr int rounds = 64;
  const std::uint64_t size = list.size();
  const std::uint64_t pass = index / size;
  std::uint64_t place = index % size;
  for (int round = 0; round < rounds; ++round) {
    const std::string name = fmt::format("{} {} {}", list.front().length(), pass, round);
    const std::uint64_t partner = (keyed(name) % size + size - place) % size;
    if (keyed(fmt::format("{} {}", name, std::max(place, partner))) % 2 == 1) place = partner;
  }
  return list[place].text();
}

}  // namespace wordrace::solo::jotto
