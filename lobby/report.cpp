// Which words a class found hard.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "wordrace/lobby/game_record.hpp"

namespace wordrace::lobby {
namespace {

constexpr std::size_t misses_listed = 3;
constexpr std::size_t words_listed_for_a_round = 50;

WordReport report_on_word(const EndedRound& round, std::string_view word,
                          const std::vector<const Board*>& boards) {
  WordReport report{.round = round.round, .word = std::string(word)};
  int guesses = 0;
  std::map<std::string_view, int> players_by_miss;
  for (const Board* board : boards) {
    ++report.played;
    report.solved += board->solved() ? 1 : 0;
    guesses += board->points.guesses;
    std::set<std::string_view> misses;
    for (std::size_t at = round.opener ? 1 : 0; at < board->rows.size(); ++at) {
      const Row& row = board->rows[at];
      if (!row.colours.solved() && !row.is_masked && misses.insert(row.word).second)
        ++players_by_miss[row.word];
    }
  }
  if (report.solved > 0) report.mean_guesses = std::round(100.0 * guesses / report.solved) / 100;
  while (report.common_misses.size() < misses_listed && !players_by_miss.empty()) {
    const auto commonest =
        std::ranges::max_element(players_by_miss, {}, &decltype(players_by_miss)::value_type::second);
    report.common_misses.emplace_back(commonest->first);
    players_by_miss.erase(commonest);
  }
  return report;
}

}  // namespace

std::vector<WordReport> report_on(const EndedRound& round) {
  std::map<std::string_view, std::vector<const Board*>> by_word;
  for (const EndedBoard& ended : round.boards) {
    if (ended.bot) continue;
    for (const Board* board : ended.all()) {
      // The end of a run is no fault of the word that it interrupted.
      if (board->number == 0 || board->finished())
        by_word[board->number == 0 ? round.answer : board->puzzle.answer].push_back(board);
    }
  }
  if (by_word.empty()) by_word.try_emplace(round.answer);
  std::vector<WordReport> words;
  words.reserve(by_word.size());
  for (const auto& [word, boards] : by_word) words.push_back(report_on_word(round, word, boards));
  words = hardest_first(std::move(words));
  words.resize(std::min(words.size(), words_listed_for_a_round));
  return words;
}

std::vector<WordReport> hardest_first(std::vector<WordReport> words) {
  std::ranges::sort(words, {}, [](const WordReport& word) {
    // A word that no person played comes last.
    const double share_solved = word.played == 0 ? 2 : static_cast<double>(word.solved) / word.played;
    return std::tuple(share_solved, -word.mean_guesses.value_or(0), word.round, std::string_view(word.word));
  });
  return words;
}

}  // namespace wordrace::lobby
