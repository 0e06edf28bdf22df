#pragma once

#include <memory>

#include "wordrace/lobby/board.hpp"
#include "wordrace/lobby/settings.hpp"

/// What a game leaves behind. It holds ids and no names, so a new name changes nothing here.
namespace wordrace::lobby {

/// Public, counted from 1 and never reused within a lobby.
using PlayerId = int;
/// A side is what is ranked: a player, by their id, or a team, by its number.
using SideId = int;

struct EndedBoard {
  PlayerId player = 0;
  bool bot = false;
  Board board;
  int score = 0;
  bool left = false;           ///< Its player guessed, and left before the round ended.
  std::vector<Board> earlier;  ///< In a run of words, those before `board`.

  /// In the order played.
  std::vector<const Board*> all() const;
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
  std::optional<std::string> crowd_answer;

  const EndedBoard* of(PlayerId player) const;
};

struct Standing {
  SideId side = 0;
  int score = 0;
  int place = 0;
  int solved = 0;
  Millis total_ms{0};
  std::optional<int> out_after;
  std::optional<Millis> out_at;  ///< If it was in mid-round.
  std::optional<int> team;       ///< A player's.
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

std::vector<WordReport> report_on(const EndedRound& round);
/// By the share who solved it, then by the guesses that they needed.
std::vector<WordReport> hardest_first(std::vector<WordReport> words);

/// What can be said for a player's game, the rarest first.
enum class Feat : std::uint8_t {
  only_solver,
  solved_all,
  first_to_solve,
  fewest_guesses,
  fastest_solve,
  last_row,
  one_letter_off,
  greens,
  took_part
};

struct Highlight {
  PlayerId player = 0;
  Feat kind = Feat::took_part;
  int value = 0;
  std::optional<std::string> word;
};

struct GameRecord {
  int number = 0;
  Settings settings;  ///< As the game began with them.
  bool from_host_list = false;
  std::vector<std::shared_ptr<const EndedRound>> rounds;
  std::vector<WordReport> words;
  Standings after_last_round;
  std::optional<Standings> final_standings;
  Standings team_standings;           ///< After the last round.
  std::vector<Highlight> highlights;  ///< Once it has ended.

  /// Null unless that round has ended.
  const EndedRound* round(int which) const;
};

/// One for each of the final standings, as unlike the others' as the game allows.
std::vector<Highlight> highlights_of(const GameRecord& game);

}  // namespace wordrace::lobby
