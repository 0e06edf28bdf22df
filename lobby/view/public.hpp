#pragma once

#include "wordrace/lobby/spellings.hpp"

/// What everyone in a lobby may see. Nothing here has a field for the current answer or for a
/// player's letters; the types that hold words are filled only from an `EndedRound` or the opener.
namespace wordrace::view {

using lobby::PlayerId;
using Texts = std::vector<std::string_view>;

struct PublicSeat {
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
  std::optional<int> team;
  int help;
  bool hard_mode;
  std::optional<std::string> face;
  bool ready;
  bool ghost;
};
BOOST_DESCRIBE_STRUCT(PublicSeat, (),
                      (id, name, playing, first_round, away, bot, level, out, knows_words, creator,
                       name_locked, score, rows, solved, points, rank, elapsed_ms, team, help, hard_mode,
                       face, ready, ghost))

/// How far a player has come in their own run of words.
struct PublicRun {
  int puzzle;
  int word_length;
  int words_solved;
  std::optional<int> health;
  std::optional<Millis> out_ms;
};

/// The members of both, in one object.
struct PublicPlayer {
  PublicSeat seat;
  std::optional<PublicRun> run;
};
void tag_invoke(json::value_from_tag, json::value& to, const PublicPlayer& from);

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
  json::array team_standings;
  std::optional<std::string> crowd_word;
};
BOOST_DESCRIBE_STRUCT(RevealedRound, (),
                      (round, word, ends_at, out, boards, cut_short, was_paused, standings, clue, definition,
                       team_standings, crowd_word))

/// A revealed board, with `left` only if its player did, and its number and word only if it is of a run.
json::value marked(const auto& revealed, const lobby::Board& board, bool left) {
  json::value shown = json::value_from(revealed);
  if (left) shown.as_object()["left"] = true;
  if (board.number > 0) shown.as_object().insert({{"puzzle", board.number}, {"word", board.puzzle.answer}});
  return shown;
}

PublicPlayer public_player(const lobby::Player& player);
std::optional<Opener> public_opener(const lobby::Lobby& lobby);
std::optional<std::string> shown_clue(const lobby::Lobby& lobby);
/// Its latest ended round.
RevealedRound last_round(const lobby::Lobby& lobby);
/// The settings in which the next game would differ from the latest, and `words` for another list.
Texts changed_rules(const lobby::Lobby& lobby);

// standings.cpp
json::array named(const lobby::Lobby& lobby, const lobby::Standings& standings);
json::array team_table(const lobby::Standings& teams);
json::object series_tables(const lobby::Lobby& lobby);

/// Of a host's list, only its size and its keyboard are public.
std::size_t custom_word_count(const lobby::Lobby& lobby);
Texts keyboard_letters(const lobby::Lobby& lobby);

}  // namespace wordrace::view
