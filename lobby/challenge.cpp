#include "wordrace/lobby/challenge.hpp"

#include <algorithm>

#include "wordrace/scoring/standings.hpp"

namespace wordrace::lobby {
namespace {

EndedRound round_of(const Challenge& challenge, int number) {
  const Stage& stage = challenge.stages.at(static_cast<std::size_t>(number - 1));
  EndedRound round{.game = 1,
                   .round = number,
                   .answer = stage.puzzle.answer,
                   .opener = stage.opener.has_value(),
                   .length = challenge.settings.round_length()};
  std::vector<std::pair<Millis, std::size_t>> solves;
  PlayerId id = 0;
  for (const Run& run : challenge.runs) {
    ++id;
    const auto played = run.rounds.find(number);
    if (played == run.rounds.end()) continue;
    Board board{stage.puzzle.for_seat({.help = run.help}), played->second};
    if (!board.rows.empty() && board.rows.back().colours.solved())
      solves.emplace_back(board.rows.back().elapsed, round.boards.size());
    if (stage.opener) board.rows.insert(board.rows.begin(), *stage.opener);
    round.boards.push_back({id, run.is_bot, std::move(board)});
  }
  std::ranges::sort(solves);
  int rank = 0;
  for (const auto& [elapsed, index] : solves) {
    Board& board = round.boards[index].board;
    board.rank = ++rank;
    const int guesses = static_cast<int>(board.rows.size()) - (round.opener ? 1 : 0);
    board.points = scoring::points_for({guesses, rank, elapsed, round.length}, challenge.settings.scoring);
  }
  return round;
}

}  // namespace

const Run* Challenge::find(std::uint64_t key) const {
  const auto found = std::ranges::find(runs, key, &Run::key);
  return found == runs.end() ? nullptr : &*found;
}

bool Challenge::is_open_to(const Run* run, Time now) const {
  constexpr Millis grace = std::chrono::hours(4);
  return now < (run ? closes_at + grace : closes_at);
}

GameRecord as_game(const Challenge& challenge) {
  GameRecord game{.number = 1, .settings = challenge.settings, .from_host_list = challenge.list != nullptr};
  std::map<PlayerId, scoring::Tally> tallies;
  for (int number = 1; number <= std::ssize(challenge.stages); ++number) {
    game.rounds.push_back(std::make_shared<const EndedRound>(round_of(challenge, number)));
    for (const EndedBoard& ended : game.rounds.back()->boards) {
      scoring::Tally& tally = tallies[ended.player];
      tally.score += ended.board.points.total();
      tally.rounds_solved += ended.board.solved() ? 1 : 0;
      tally.total_time += ended.board.solved_after().value_or(Millis{0});
    }
  }
  const std::vector<std::pair<PlayerId, scoring::Tally>> played(tallies.begin(), tallies.end());
  std::vector<scoring::Entrant> entrants;
  for (auto [id, tally] : played) {
    if (challenge.settings.scoring == scoring::Scheme::guesses) tally.total_time = {};
    entrants.push_back({0, tally});
  }
  Standings& standings = game.final_standings.emplace();
  for (const auto& [entrant, place] : scoring::rank(entrants)) {
    const auto& [id, tally] = played[entrant];
    standings.push_back({id, tally.score, place, tally.rounds_solved, tally.total_time});
  }
  return game;
}

}  // namespace wordrace::lobby
