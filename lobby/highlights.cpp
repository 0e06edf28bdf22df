// Something to say for each player when a game has ended.
#include <algorithm>
#include <map>

#include "wordrace/lobby/game_record.hpp"

namespace wordrace::lobby {
namespace {

int greens_in(const Row& row) {
  int greens = 0;
  for (std::size_t tile = 0; tile < row.colours.size(); ++tile)
    greens += row.colours[tile] == scoring::Colour::exact ? 1 : 0;
  return greens;
}

/// All that is true of one player's game.
class Feats {
 public:
  Feats(const GameRecord& game, PlayerId player) : player_(player) {
    for (const auto& round : game.rounds) {
      const EndedBoard* played = round->of(player);
      if (!played) continue;
      for (const Board* board : played->all()) note(*round, *board);
    }
    if (words_ > 1 && solved_ == words_) add(Feat::solved_all, words_);
    add(Feat::took_part, words_);
  }

  const Highlight* find(Feat kind) const { return found_.contains(kind) ? &found_.at(kind) : nullptr; }

 private:
  void note(const EndedRound& round, const Board& board) {
    ++words_;
    const bool has_rivals = round.boards.size() > 1;
    int greens = 0;
    for (std::size_t at = round.opener ? 1 : 0; at < board.rows.size(); ++at)
      greens = std::max(greens, greens_in(board.rows[at]));
    if (greens > 0) add(Feat::greens, greens);
    const std::string& word = board.number > 0 ? board.puzzle.answer : round.answer;
    if (!board.solved()) {
      if (greens > 0 && std::cmp_equal(greens + 1, board.rows.back().colours.size()))
        keep_least(Feat::one_letter_off, 1, word);
      return;
    }
    ++solved_;
    const auto has_solved = [](const EndedBoard& each) { return each.board.solved(); };
    if (has_rivals && board.number == 0 && std::ranges::count_if(round.boards, has_solved) == 1)
      keep_least(Feat::only_solver, 1, word);
    if (has_rivals && board.rank == 1) add(Feat::first_to_solve, 1);
    if (std::ssize(board.rows) == board.puzzle.rows) keep_least(Feat::last_row, board.puzzle.rows, word);
    if (board.points.guesses <= 3) keep_least(Feat::fewest_guesses, board.points.guesses, word);
    const Millis took = board.solved_after().value_or(board.dealt_at) - board.dealt_at;
    keep_least(Feat::fastest_solve, static_cast<int>(took.count()), word);
  }

  void add(Feat kind, int amount) {
    found_.try_emplace(kind, Highlight{player_, kind}).first->second.value += amount;
  }

  void keep_least(Feat kind, int value, const std::string& word) {
    if (!find(kind) || value < find(kind)->value) found_[kind] = {player_, kind, value, word};
  }

  PlayerId player_;
  int words_ = 0;
  int solved_ = 0;
  std::map<Feat, Highlight> found_;
};

}  // namespace

std::vector<Highlight> highlights_of(const GameRecord& game) {
  std::vector<Highlight> lines;
  std::map<Feat, int> times_told;
  for (const Standing& standing : *game.final_standings) {
    const Feats feats(game, standing.side);
    const Highlight* best = nullptr;
    for (auto kind = Feat{}; kind != Feat::took_part; kind = static_cast<Feat>(static_cast<int>(kind) + 1)) {
      // Green letters are faint praise for someone who solved a word.
      if (kind == Feat::greens && best) break;
      if (feats.find(kind) && (!best || times_told[kind] < times_told[best->kind])) best = feats.find(kind);
    }
    lines.push_back(*(best ? best : feats.find(Feat::took_part)));
    ++times_told[lines.back().kind];
  }
  return lines;
}

}  // namespace wordrace::lobby
