#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::lobby {
BOOST_DESCRIBE_ENUM(AwardKind, sharpest, luckiest, unluckiest)
BOOST_DESCRIBE_STRUCT(Award, (), (kind, player, row, before, after))
}  // namespace wordrace::lobby

namespace wordrace::view {
namespace {

struct RecapGuess {
  std::string_view word;
  scoring::Colours colours;
  Millis elapsed_ms;
  int words_left;
};
BOOST_DESCRIBE_STRUCT(RecapGuess, (), (word, colours, elapsed_ms, words_left))

struct RecapBoard {
  PlayerId player;
  std::string_view name;
  bool bot;
  bool solved;
  int points;
  std::optional<int> rank;
  std::vector<RecapGuess> guesses;
};
BOOST_DESCRIBE_STRUCT(RecapBoard, (), (player, name, bot, solved, points, rank, guesses))

struct RecapRound {
  int game;
  int round;
  std::string_view word;
  int list_size;
  bool opener;
  Millis round_ms;
  json::array boards;
  json::array awards;
  bool cut_short;
  bool was_paused;
  std::string_view counted_over;
};
BOOST_DESCRIBE_STRUCT(RecapRound, (),
                      (game, round, word, list_size, opener, round_ms, boards, awards, cut_short, was_paused,
                       counted_over))

}  // namespace

std::vector<std::string> names_in(const lobby::Lobby& lobby, const lobby::EndedRound& round) {
  std::vector<std::string> names;
  names.reserve(round.boards.size());
  for (const lobby::EndedBoard& board : round.boards) names.push_back(lobby.name_of(board.player));
  return names;
}

std::string recap(const lobby::RecapSource& source, const lobby::Recap& recap,
                  const std::vector<std::string>& names) {
  const lobby::EndedRound& round = *source.round;
  RecapRound shown{.game = round.game,
                   .round = round.round,
                   .word = round.answer,
                   .list_size = recap.list_size,
                   .opener = round.opener,
                   .round_ms = round.length,
                   .cut_short = round.cut_short,
                   .was_paused = round.was_paused,
                   .counted_over = source.list ? "list" : "built_in"};
  for (const lobby::Award& award : recap.awards) {
    json::object& entry = shown.awards.emplace_back(json::value_from(award)).as_object();
    if (award.puzzle > 0) entry["puzzle"] = award.puzzle;
  }
  auto name = names.begin();
  for (const lobby::EndedBoard& ended : round.boards) {
    for (const lobby::Board* board : ended.all()) {
      const std::vector<int>& words_left = recap.words_left.at(shown.boards.size());
      RecapBoard entry{ended.player, *name, ended.bot, board->solved(), board->points.total(), board->rank};
      for (const lobby::Row& row : board->rows)
        entry.guesses.push_back({row.shown(), row.colours, row.elapsed, words_left.at(entry.guesses.size())});
      shown.boards.push_back(marked(entry, *board, ended.left));
    }
    ++name;
  }
  return to_json(shown);
}

}  // namespace wordrace::view
