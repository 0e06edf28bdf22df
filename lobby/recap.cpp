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

/// The answers that the round could have had.
std::vector<Word> possible_answers(const RecapSource& source, const scoring::Language& language) {
  const Word answer = language.word(source.round->answer);
  std::vector<Word> words;
  if (source.list) {
    for (const std::string_view text : source.list->words()) {
      if (Word word = language.word(text); word.length() == answer.length()) words.push_back(std::move(word));
    }
  } else {
    std::ranges::copy(language.answers(source.settings.vocabulary, answer.length()),
                      std::back_inserter(words));
  }
  if (std::ranges::count(words, answer) == 0) words.push_back(answer);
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
  return {lobby.game().rounds.at(static_cast<std::size_t>(round - 1)), lobby.game().settings,
          lobby.game().from_host_list, lobby.in_game() ? nullptr : lobby.game_list()};
}

Recap recap_of(const RecapSource& source, const scoring::Languages& languages) {
  const scoring::Language& language = language_of(source.settings, source.from_host_list, languages);
  const std::vector<Word> answers = possible_answers(source, language);
  const scoring::WordIndex index(answers);
  Recap recap{.list_size = static_cast<int>(answers.size())};
  std::vector<Move> moves;
  for (const EndedBoard& ended : source.round->boards) {
    std::vector<int>& words_left = recap.words_left.emplace_back();
    auto possible = index.all();
    for (const scoring::Clue& clue : ended.board.clues(language)) {
      auto guessed = possible;
      index.narrow(guessed, {clue.guess, scoring::colour(clue.guess, clue.guess)});
      const int before = words_left.empty() ? recap.list_size : words_left.back();
      index.narrow(possible, clue);
      words_left.push_back(static_cast<int>(possible.count()));

      const auto row = static_cast<int>(words_left.size());
      if (source.round->opener && row == 1) continue;
      moves.push_back({ended.player, row, before, words_left.back(), clue.colours.solved(), guessed.any()});
    }
  }
  recap.awards = awards_for(std::move(moves));
  return recap;
}

}  // namespace wordrace::lobby
