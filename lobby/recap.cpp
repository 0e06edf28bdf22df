#include "wordrace/lobby/recap.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "wordrace/scoring/word_index.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;

/// One of a player's own guesses.
struct Move {
  PlayerId player;
  int puzzle;
  int row;
  int before;
  int after;
  bool solved;
  bool could_have_solved;
};

/// The answers of one length that the round could have had.
class Answers {
 public:
  explicit Answers(std::vector<Word> words) : words_(std::move(words)), index_(words_) {}

  const scoring::WordIndex& index() const { return index_; }

  /// Those that have the letters that the puzzle gives.
  scoring::WordIndex::Subset before_any_row(const Puzzle& puzzle, const Word& answer) const {
    auto possible = index_.all();
    for (const std::size_t tile : puzzle.given) {
      if (tile >= answer.letters().size())
        throw std::invalid_argument("a given letter lies outside its word");
      for (std::size_t at = 0; at < words_.size(); ++at) {
        if (words_[at].letters()[tile] != answer.letters()[tile]) possible.reset(at);
      }
    }
    return possible;
  }

 private:
  std::vector<Word> words_;
  scoring::WordIndex index_;
};

std::map<int, Answers> answers_by_length(const RecapSource& source, const scoring::Language& language) {
  std::set<std::string_view> dealt{source.round->answer};
  for (const EndedBoard& ended : source.round->boards) {
    for (const Board* board : ended.all()) {
      if (board->number > 0) dealt.insert(board->puzzle.answer);
    }
  }
  std::map<int, std::vector<Word>> lists;
  for (const std::string_view answer : dealt) lists.try_emplace(language.word(answer).length());
  if (source.list) {
    for (const std::string_view text : source.list->words()) {
      if (Word word = language.word(text); lists.contains(word.length()))
        lists[word.length()].push_back(std::move(word));
    }
  } else {
    for (auto& [length, words] : lists)
      std::ranges::copy(language.answers(source.settings.vocabulary, length), std::back_inserter(words));
  }
  // A run's words are from the list, as its game is over. The common word may be a host's, or an older
  // list's.
  const Word common = language.word(source.round->answer);
  if (auto& words = lists[common.length()]; std::ranges::count(words, common) == 0) words.push_back(common);

  std::map<int, Answers> answers;
  for (auto& [length, words] : lists) answers.emplace(length, std::move(words));
  return answers;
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
    awards.push_back({kind, best->player, best->row, best->before, best->after, best->puzzle});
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
  const auto answers = answers_by_length(source, language);
  const Word common = language.word(source.round->answer);
  Recap recap{.list_size = static_cast<int>(answers.at(common.length()).index().all().count())};
  std::vector<Move> moves;
  for (const EndedBoard& ended : source.round->boards) {
    for (const Board* board : ended.all()) {
      const Word answer = board->number > 0 ? language.word(board->puzzle.answer) : common;
      const scoring::WordIndex& index = answers.at(answer.length()).index();
      auto possible = answers.at(answer.length()).before_any_row(board->puzzle, answer);
      std::vector<int>& words_left = recap.words_left.emplace_back();
      for (const scoring::Clue& clue : board->clues(language)) {
        auto guessed = possible;
        index.narrow(guessed, {clue.guess, scoring::colour(clue.guess, clue.guess)});
        const auto before = static_cast<int>(possible.count());
        index.narrow(possible, clue);
        words_left.push_back(std::max(static_cast<int>(possible.count()), 1));

        const auto row = static_cast<int>(words_left.size());
        if (source.round->opener && row == 1) continue;
        moves.push_back({ended.player, board->number, row, before, words_left.back(), clue.colours.solved(),
                         guessed.any()});
      }
    }
  }
  recap.awards = awards_for(std::move(moves));
  return recap;
}

}  // namespace wordrace::lobby
