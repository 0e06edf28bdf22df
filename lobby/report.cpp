// Which words a class found hard.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "wordrace/lobby/game_record.hpp"

namespace wordrace::lobby {
namespace {

constexpr std::size_t misses_listed = 3;

}  // namespace

WordReport report_on(const EndedRound& round) {
  WordReport report{.round = round.round, .word = round.answer};
  int guesses = 0;
  std::map<std::string_view, int> players_by_miss;
  for (const EndedBoard& ended : round.boards) {
    if (ended.bot) continue;
    ++report.played;
    report.solved += ended.board.solved() ? 1 : 0;
    guesses += ended.board.points.guesses;
    std::set<std::string_view> misses;
    for (std::size_t at = round.opener ? 1 : 0; at < ended.board.rows.size(); ++at) {
      const Row& row = ended.board.rows[at];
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

std::vector<WordReport> hardest_first(std::vector<WordReport> words) {
  std::ranges::sort(words, {}, [](const WordReport& word) {
    // A word that no person played comes last.
    const double share_solved = word.played == 0 ? 2 : static_cast<double>(word.solved) / word.played;
    return std::tuple(share_solved, -word.mean_guesses.value_or(0), word.round);
  });
  return words;
}

}  // namespace wordrace::lobby
