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

bool is_in_this_game(const Lobby& lobby, std::string_view word) {
  return std::ranges::any_of(lobby.game().rounds, [&](const auto& ended) { return ended->answer == word; });
}

/// Only the latest answers are held back. Were it all of them, players who kept count would know the last
/// few.
std::string draw_built_in(const Context& context) {
  const Settings& settings = context.lobby.settings;
  const scoring::WordList list = context.language().answers(settings.vocabulary, settings.word_length);
  const std::span used(context.lobby.used_answers);
  const auto held_back = used.last(std::min(used.size(), list.size() / 4));
  const bool has_enough = list.size() > context.lobby.game().rounds.size() + held_back.size();
  while (true) {
    const std::string& word = context.random.pick(list).text();
    if (!is_in_this_game(context.lobby, word) && (!has_enough || std::ranges::count(held_back, word) == 0))
      return word;
  }
}

struct Drawn {
  std::string answer;
  bool starts_over = false;
};

/// A host wants every word of a list played before any comes again, and twice in one game only if there is no
/// other.
Drawn draw_from(const Context& context, const HostList& list) {
  const Lobby& lobby = context.lobby;
  Spellings available = without(list.words(), {lobby.used_answers.begin(), lobby.used_answers.end()});
  const bool starts_over = available.empty();
  if (starts_over) available = list.words();
  Spellings fresh = available;
  std::erase_if(fresh, [&](std::string_view word) { return is_in_this_game(lobby, word); });
  return {std::string(context.random.pick(fresh.empty() ? available : fresh)), starts_over};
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

/// Each is the letter that rules out the fewest answers. Any two would let a casual player beat a fair one in
/// three games out of four.
std::vector<std::size_t> tiles_to_give(const scoring::Language& language, const scoring::Word& answer,
                                       int help) {
  std::vector<std::size_t> given;
  while (std::ssize(given) < std::min(help, answer.length() / 2)) {
    std::vector<int> sharing(answer.letters().size());
    for (const scoring::Word& word : language.answers(scoring::Vocabulary::everyday, answer.length())) {
      const auto shares = [&](std::size_t tile) { return word.letters()[tile] == answer.letters()[tile]; };
      if (!std::ranges::all_of(given, shares)) continue;
      for (std::size_t tile = 0; tile < sharing.size(); ++tile) sharing[tile] += shares(tile) ? 1 : 0;
    }
    for (const std::size_t tile : given) sharing[tile] = -1;
    given.push_back(static_cast<std::size_t>(std::ranges::max_element(sharing) - sharing.begin()));
  }
  return given;
}

Puzzle puzzle_of(const Context& context, std::string answer, int help) {
  auto given = tiles_to_give(context.language(), context.language().word(answer), help);
  return {std::move(answer), context.lobby.settings.max_guesses, context.lobby.settings.hard_mode,
          std::move(given)};
}

RoundStarted draw_round(const Context& context) {
  const Lobby& lobby = context.lobby;
  const auto list = lobby.game_list();
  const auto [answer, starts_over] = list ? draw_from(context, *list) : Drawn{draw_built_in(context)};
  int most_help = 0;
  for (const Player& player : lobby.players) most_help = std::max(most_help, player.options.help);

  RoundStarted round{.puzzle = puzzle_of(context, answer, most_help),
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
