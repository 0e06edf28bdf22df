#include "wordrace/lobby/recap.hpp"

#include <algorithm>

#include "wordrace/scoring/word_index.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;

/// One of a player's own guesses.
struct Move {
  PlayerId player;
  int row;
  int before;
  int after;
  bool solved;
  bool could_have_solved;
};

/// The answers that the round could have had, in sorted order.
std::vector<Word> possible_answers(const RecapSource& source, const scoring::Dictionary& dictionary) {
  const Word answer(source.round->answer);
  const auto built_in = dictionary.answers(source.vocabulary, answer.length());
  std::vector<Word> words;
  for (const std::string_view text :
       source.list ? source.list->words() : std::vector(built_in.begin(), built_in.end())) {
    if (Word word(text); word.length() == answer.length()) words.push_back(std::move(word));
  }
  const auto place = std::ranges::lower_bound(words, answer.text(), {}, &Word::text);
  if (place == words.end() || *place != answer) words.insert(place, answer);
  return words;
}

/// How strong a claim `move` has to an award, by the figures that the award shows; 0 for none.
double claim(AwardKind kind, const Move& move) {
  if (move.before < 2 || move.solved != (kind == AwardKind::luckiest)) return 0;
  switch (kind) {
    case AwardKind::sharpest: {
      // A first row is habit, not deduction: it wins only when no later row cut the field.
      const double cut = static_cast<double>(move.before) / move.after;
      return move.row == 1 || move.after == move.before ? 1 - 1 / cut : cut;
    }
    case AwardKind::luckiest:
      return move.before;
    case AwardKind::unluckiest:
      return move.could_have_solved ? 1.0 / move.before : 0;
  }
  return 0;
}

std::vector<Award> awards_for(std::vector<Move> moves) {
  std::vector<Award> awards;
  for (const AwardKind kind : {AwardKind::sharpest, AwardKind::luckiest, AwardKind::unluckiest}) {
    const auto best =
        std::ranges::max_element(moves, {}, [&](const Move& move) { return claim(kind, move); });
    if (best == moves.end() || claim(kind, *best) == 0) continue;
    awards.push_back({kind, best->player, best->row, best->before, best->after});
    moves.erase(best);  // One award a guess.
  }
  return awards;
}

}  // namespace

RecapSource recap_source(const Lobby& lobby, int round) {
  return {lobby.ended_rounds.at(static_cast<std::size_t>(round - 1)), lobby.game_words.vocabulary,
          lobby.in_game() ? nullptr : lobby.game_list()};
}

Recap recap_of(const RecapSource& source, const scoring::Dictionary& dictionary) {
  const std::vector<Word> answers = possible_answers(source, dictionary);
  const scoring::WordIndex index(answers);
  Recap recap{.list_size = static_cast<int>(answers.size())};
  std::vector<Move> moves;
  for (const EndedBoard& ended : source.round->boards) {
    std::vector<int>& words_left = recap.words_left.emplace_back();
    auto possible = index.all();
    for (const scoring::Clue& clue : ended.board.clues()) {
      const auto listed = std::ranges::lower_bound(answers, clue.guess.text(), {}, &Word::text);
      const bool could_have_solved = listed != answers.end() && *listed == clue.guess &&
                                     possible[static_cast<std::size_t>(listed - answers.begin())];
      const int before = words_left.empty() ? recap.list_size : words_left.back();
      index.narrow(possible, clue);
      words_left.push_back(static_cast<int>(possible.count()));

      const auto row = static_cast<int>(words_left.size());
      if (source.round->opener && row == 1) continue;
      moves.push_back(
          {ended.player, row, before, words_left.back(), clue.colours.solved(), could_have_solved});
    }
  }
  recap.awards = awards_for(std::move(moves));
  return recap;
}

}  // namespace wordrace::lobby
