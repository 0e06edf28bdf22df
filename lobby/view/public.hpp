#pragma once

#include "wordrace/lobby/spellings.hpp"

/// What everyone in a lobby may see. Nothing here has a field for the current answer or for a
/// player's letters; the types that hold words are filled only from an `EndedRound` or the opener.
namespace wordrace::view {

using lobby::PlayerId;
using Texts = std::vector<std::string_view>;

struct PublicPlayer {
  PlayerId id;
  std::string_view name;
  bool playing;
  int first_round;
  bool away;
  bool bot;
  std::optional<lobby::BotLevel> level;
  bool out;
  bool knows_words;
  bool creator;
  bool name_locked;
  int score;
  std::vector<scoring::Colours> rows;
  bool solved;
  int points;
  std::optional<int> rank;
  std::optional<Millis> elapsed_ms;
};
BOOST_DESCRIBE_STRUCT(PublicPlayer, (),
                      (id, name, playing, first_round, away, bot, level, out, knows_words, creator,
                       name_locked, score, rows, solved, points, rank, elapsed_ms))

struct Opener {
  std::string_view word;
  scoring::Colours colours;
};
BOOST_DESCRIBE_STRUCT(Opener, (), (word, colours))

struct Breakdown {
  int guesses;
  double guess_multiplier;
  double time_multiplier;
  int base;
  int bonus;
};
BOOST_DESCRIBE_STRUCT(Breakdown, (), (guesses, guess_multiplier, time_multiplier, base, bonus))

struct RevealedBoard {
  PlayerId player;
  std::string_view name;
  Texts words;
  std::vector<scoring::Colours> colours;
  int points;
  int score;
  std::optional<int> rank;
  std::optional<Millis> elapsed_ms;
  std::optional<Breakdown> breakdown;
};
BOOST_DESCRIBE_STRUCT(RevealedBoard, (),
                      (player, name, words, colours, points, score, rank, elapsed_ms, breakdown))

struct RevealedRound {
  int round;
  std::string_view word;
  std::optional<Time> ends_at;
  std::vector<PlayerId> out;
  json::array boards;
  bool cut_short;
  bool was_paused;
  json::array standings;
  std::optional<std::string> clue;
  std::optional<std::string> definition;
};
BOOST_DESCRIBE_STRUCT(RevealedRound, (),
                      (round, word, ends_at, out, boards, cut_short, was_paused, standings, clue, definition))

/// A revealed board, with `left` only if its player did.
template <class Board>
json::value marked(const Board& board, bool left) {
  json::value shown = json::value_from(board);
  if (left) shown.as_object()["left"] = true;
  return shown;
}

PublicPlayer public_player(const lobby::Player& player);
std::optional<Opener> public_opener(const lobby::Lobby& lobby);
std::optional<std::string> shown_clue(const lobby::Lobby& lobby);
/// Its latest ended round.
RevealedRound last_round(const lobby::Lobby& lobby);
json::array named(const lobby::Lobby& lobby, const lobby::Standings& standings);

/// Of a host's list, only its size and its keyboard are public.
std::size_t custom_word_count(const lobby::Lobby& lobby);
Texts keyboard_letters(const lobby::Lobby& lobby);

}  // namespace wordrace::view
