#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wordrace/base/time.hpp"
#include "wordrace/lobby/host_list.hpp"
#include "wordrace/lobby/settings.hpp"
#include "wordrace/scoring/colours.hpp"
#include "wordrace/scoring/standings.hpp"

namespace wordrace::lobby {

/// Public, counted from 1 and never reused within a lobby.
using PlayerId = int;
inline constexpr PlayerId nobody = 0;
inline constexpr PlayerId creator = 1;

/// Ties a token to one seat. Ids alone would not: a store restored from a backup repeats them.
using SeatKey = std::uint64_t;

enum class Phase : std::uint8_t { waiting, countdown, playing, finished };
enum class BotLevel : std::uint8_t { easy, medium, hard };

struct Row {
  std::string word;
  scoring::Colours colours;
  Millis elapsed{0};
};

/// One player's round.
struct Board {
  std::vector<Row> rows;
  std::optional<int> rank;  ///< Set once solved.
  scoring::Points points;

  bool solved() const { return rank.has_value(); }
  std::optional<Millis> solved_after() const;
  std::vector<scoring::Clue> clues() const;
};

struct Player {
  PlayerId id = nobody;
  SeatKey seat_key = 0;
  std::string name;
  bool playing = true;
  std::optional<BotLevel> bot;
  int first_round = 1;
  std::optional<int> out_after;  ///< The round that knocked them out; 0 for a latecomer.
  std::optional<Time> away_since;
  bool knows_words = false;
  bool name_locked = false;
  scoring::Tally tally;
  Board board;

  bool is_present_human() const { return !bot && !away_since; }
  bool is_contender() const { return playing && !out_after; }
};

/// The current phase's deadline. While it stands still, for a pause or for absent players, `remaining_ms`
/// takes the place of `ends_at`.
struct Clock {
  bool paused = false;
  std::optional<Time> ends_at;
  std::optional<Millis> remaining_ms;
};

struct EndedBoard {
  PlayerId player = nobody;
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
  std::vector<EndedBoard> boards;
  std::vector<PlayerId> out;
  bool cut_short = false;  ///< The host ended it.
  bool was_paused = false;

  const Board* board_of(PlayerId player) const;
};

struct Standing {
  PlayerId player = nobody;
  int score = 0;
  int place = 0;
  int solved = 0;
  Millis total_ms{0};
  std::optional<int> out_after;
};

/// Where a game's answers come from.
struct WordSource {
  scoring::Vocabulary vocabulary = scoring::Vocabulary::everyday;
  bool is_hosts = false;
  /// Set only if the host has replaced the list since the game, so that a list is held and stored once.
  std::shared_ptr<const HostList> replaced_list;
};

/// All that is known of one lobby, secrets included. It changes only by `apply`, and reaches
/// clients only through the view module.
struct Lobby {
  std::string code;  ///< Empty until the lobby is opened.
  std::string watch;
  std::int64_t seq = 0;  ///< How many records it has taken.

  Settings settings;
  std::shared_ptr<const HostList> host_list;
  std::vector<std::string> used_answers;

  std::vector<Player> players;  ///< By id.
  PlayerId last_player = nobody;
  std::optional<PlayerId> host;

  Phase phase = Phase::waiting;
  Clock clock;
  int game = 0;
  WordSource game_words;  ///< Kept for recaps, as the settings may change once the game is over.
  std::vector<std::shared_ptr<const EndedRound>> ended_rounds;
  std::vector<Standing> standings_after_round;  ///< As the latest ended round left them.
  std::optional<std::vector<Standing>> standings;
  /// Of those who left the latest game after playing in it. Results hold ids alone, so a name is in one
  /// place.
  std::map<PlayerId, std::string> former_names;

  int round = 0;
  std::string answer;
  std::optional<Row> opener;
  int solvers = 0;
  std::uint64_t bot_seed = 0;
  bool round_was_paused = false;
  std::vector<EndedBoard> left_boards;  ///< Kept for this round's reveal.

  bool exists() const { return !code.empty(); }
  bool in_game() const { return phase == Phase::countdown || phase == Phase::playing; }
  const Player* find(PlayerId id) const;
  /// Of someone who has a seat, or who is in the latest game's results.
  const std::string& name_of(PlayerId id) const;
  const EndedRound* ended_round(int number) const;
  /// The host's list that the latest game was played with, if any.
  std::shared_ptr<const HostList> game_list() const;
  bool has_played(const Player& player) const {
    return player.playing && player.first_round <= round && player.out_after != 0;
  }
  bool takes_part(const Player& player) const { return player.is_contender() && player.first_round <= round; }
  bool has_finished(const Player& player) const;
  int playing_seats() const;
  int word_length() const;

  /// Whether all that the rules take for granted holds. Only a damaged store can make it false.
  bool is_sound() const;

  /// The places of those who have played a round, were `newly_out` knocked out now.
  std::vector<Standing> rank_players(const std::vector<PlayerId>& newly_out = {}) const;
};

}  // namespace wordrace::lobby
