#pragma once

#include <memory>

#include "wordrace/lobby/board.hpp"
#include "wordrace/lobby/settings.hpp"

/// What a game leaves behind. It holds ids and no names, so a new name changes nothing here.
namespace wordrace::lobby {

/// Public, counted from 1 and never reused within a lobby.
using PlayerId = int;
/// A side is what is ranked. A player who plays for themselves is a side with their own id.
using SideId = int;

struct EndedBoard {
  PlayerId player = 0;
  bool bot = false;
  Board board;
  int score = 0;
  bool left = false;  ///< Its player guessed, and left before the round ended.
};

/// A round with nothing left to hide.
struct EndedRound {
  int game = 0;
  int round = 0;
  std::string answer;
  bool opener = false;
  Millis length{0};
  std::optional<Time> next_at;
  std::vector<EndedBoard> boards;  ///< By player.
  std::vector<PlayerId> out;
  bool cut_short = false;  ///< The host ended it.
  bool was_paused = false;
  std::optional<std::string> clue;
  std::optional<std::string> definition;

  const Board* board_of(PlayerId player) const;
};

struct Standing {
  SideId side = 0;
  int score = 0;
  int place = 0;
  int solved = 0;
  Millis total_ms{0};
  std::optional<int> out_after;
};

using Standings = std::vector<Standing>;

/// How the people in a round fared with its word.
struct WordReport {
  int round = 0;
  std::string word;
  int played = 0;
  int solved = 0;
  std::optional<double> mean_guesses;      ///< Of those who solved it.
  std::vector<std::string> common_misses;  ///< The commonest first.
};

WordReport report_on(const EndedRound& round);
/// By the share who solved it, then by the guesses that they needed.
std::vector<WordReport> hardest_first(std::vector<WordReport> words);

struct GameRecord {
  int number = 0;
  Settings settings;  ///< As the game began with them.
  bool from_host_list = false;
  std::vector<std::shared_ptr<const EndedRound>> rounds;
  std::vector<WordReport> words;  ///< One for each round.
  Standings after_last_round;
  std::optional<Standings> final_standings;

  /// Null unless that round has ended.
  const EndedRound* round(int which) const;
};

}  // namespace wordrace::lobby
