// Which word comes next.
#include <algorithm>
#include <unordered_set>

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

using Spellings = std::vector<std::string_view>;

Spellings without(Spellings words, const std::unordered_set<std::string_view>& unwanted) {
  std::erase_if(words, [&](std::string_view word) { return unwanted.contains(word); });
  return words;
}

/// Only the latest answers are held back. Were it all of them, players who kept count would know the last
/// few.
Spellings available_built_in(const Context& context) {
  const Spellings list = built_in_answers(context, context.lobby.settings.word_length);
  const std::span used(context.lobby.used_answers);
  const auto held_back = used.last(std::min(used.size(), list.size() / 4));
  return without(list, {held_back.begin(), held_back.end()});
}

/// None if a host's word has a length that the language has no other answers of.
std::optional<Row> draw_opener(const Context& context, const scoring::Word& answer) {
  const scoring::WordList list =
      context.language().answers(context.lobby.settings.vocabulary, answer.length());
  if (std::cmp_equal(std::ranges::count(list, answer), list.size())) return std::nullopt;
  std::size_t drawn = context.random.below(list.size());
  while (list[drawn] == answer) drawn = context.random.below(list.size());
  return Row{list[drawn].text(), scoring::colour(answer, list[drawn])};
}

}  // namespace

Spellings built_in_answers(const Context& context, int length) {
  const scoring::WordList list = context.language().answers(context.lobby.settings.vocabulary, length);
  Spellings words(list.size());
  std::ranges::transform(list, words.begin(), &scoring::Word::text);
  return words;
}

RoundStarted draw_round(const Context& context) {
  const Lobby& lobby = context.lobby;
  const auto list = lobby.game_list();
  // A host wants every word of a list played before any comes again.
  Spellings available = list ? without(list->words(), {lobby.used_answers.begin(), lobby.used_answers.end()})
                             : available_built_in(context);
  const bool starts_over = list && available.empty();
  if (starts_over) available = list->words();

  // A word comes twice in one game only if there is no other.
  std::unordered_set<std::string_view> in_this_game;
  for (const auto& ended : lobby.game().rounds) in_this_game.insert(ended->answer);
  const Spellings fresh = without(available, in_this_game);
  const std::string answer(context.random.pick(fresh.empty() ? available : fresh));

  RoundStarted round{.puzzle = {answer, lobby.settings.max_guesses, lobby.settings.hard_mode},
                     .ends_at = context.now + lobby.settings.round_length(),
                     .rival_seed = context.random.next(),
                     .list_starts_over = starts_over};
  if (!list) round.definition = context.language().definition(answer);
  if (list && lobby.settings.clues != ClueTime::off) round.clue = list->clue_of(answer);
  round.is_clue_shown = round.clue && lobby.settings.clues == ClueTime::at_start;
  if (lobby.settings.random_opener) round.opener = draw_opener(context, context.language().word(answer));
  return round;
}

}  // namespace wordrace::lobby
