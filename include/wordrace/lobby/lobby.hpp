#pragma once

#include <map>

#include "wordrace/lobby/challenge.hpp"
#include "wordrace/lobby/series.hpp"
#include "wordrace/scoring/standings.hpp"

namespace wordrace::lobby {

inline constexpr PlayerId nobody = 0;
inline constexpr PlayerId creator = 1;

/// Ties a token to one seat. Ids alone would not: a store restored from a backup repeats them.
using SeatKey = std::uint64_t;

enum class Phase : std::uint8_t { waiting, countdown, playing, finished };
enum class BotLevel : std::uint8_t { easy, medium, hard };

/// What a lobby is for, and so who runs it.
enum class Purpose : std::uint8_t {
  hosted,
  quick_match,  ///< It runs itself, for strangers.
  attempt,      ///< One player, who can only start it, and the ghosts of a challenge.
  challenge     ///< No seats and no game: it gathers the attempts' runs.
};

struct Player {
  PlayerId id = nobody;
  SeatKey seat_key = 0;
  std::string name;
  bool playing = true;  ///< False for a host without a board.
  std::optional<BotLevel> bot;
  int first_round = 1;
  std::optional<int> out_after;  ///< The round that put them out of the game; 0 if they came too late for it.
  std::optional<Time> away_since;
  bool knows_words = false;
  bool name_locked = false;
  scoring::Tally tally;
  Board board;
  SeatOptions options;
  std::optional<std::size_t> ghost;  ///< Which of the challenge's runs the seat plays.
  bool is_program = false;           ///< It has a token like a person, and has said that it is a bot.
  int idle_rounds = 0;               ///< In a row, without a guess.

  // Only in a mode where each player has a run of words.
  std::vector<Board> earlier_boards;
  std::optional<int> health;
  std::optional<Millis> out_at;  ///< How far into the round they went out.

  bool is_person() const { return !bot && !ghost; }
  bool is_shown_as_bot() const { return bot || is_program; }
  bool is_present_person() const { return is_person() && !away_since; }
  bool is_still_in() const { return playing && !out_after; }
  int round_points() const;
  /// Null unless they have been dealt the board of that number in this round.
  const Board* board_numbered(int number) const;
};

/// The current phase's deadline. While it stands still, for a pause or for absent players, `remaining_ms`
/// takes the place of `ends_at`.
struct Clock {
  bool paused = false;
  std::optional<Time> ends_at;
  std::optional<Millis> remaining_ms;
};

/// The round in play, or last played.
struct Round {
  int number = 0;
  Puzzle puzzle;  ///< What each board starts with.
  std::optional<Row> opener;
  std::uint64_t rival_seed = 0;
  std::optional<std::string> clue;
  bool is_clue_shown = false;
  std::optional<std::string> definition;
  int solvers = 0;
  bool was_paused = false;
  std::vector<EndedBoard> left_boards;  ///< Kept for the reveal.
  std::optional<Millis> length;         ///< Where the mode, and not the settings, says.
  std::optional<std::string> crowd_answer;
  Millis drained_until{0};  ///< How much of the round has been taken off the players' health.

  Board fresh_board(const SeatOptions& seat) const;
};

/// All that is known of one lobby, secrets included. It changes only by `apply`, and reaches
/// clients only through the view.
struct Lobby {
  std::string code;  ///< Empty until the lobby is opened.
  std::string watch;
  std::int64_t seq = 0;  ///< How many records it has taken.
  Purpose purpose = Purpose::hosted;
  std::optional<Challenge> challenge;  ///< An attempt has only the runs of its ghosts.

  Settings settings;
  std::shared_ptr<const HostList> host_list;
  std::vector<std::string> used_answers;

  std::vector<Player> players;  ///< By id.
  PlayerId last_player = nobody;
  std::optional<PlayerId> host;
  PlayerId rightful_host = creator;              ///< To whom the role returns when they are present.
  std::map<PlayerId, std::string> former_names;  ///< Of those who have left but are in some results.

  Phase phase = Phase::waiting;
  Clock clock;
  Round round;
  GameRecord game_so_far;
  std::shared_ptr<const GameRecord> ended_game;  ///< Takes the place of `game_so_far` until the next begins.
  /// The ended game's list, if the host has changed lists since. So a list is held and stored once.
  std::shared_ptr<const HostList> replaced_list;
  std::optional<std::vector<WordReport>>
      report;  ///< Of the latest game to end. It outlasts the start of the next.
  Series series;

  bool exists() const { return !code.empty(); }
  /// Of those that come as themselves, not as bots or ghosts.
  int people() const;
  bool in_game() const { return phase == Phase::countdown || phase == Phase::playing; }
  /// The latest game, running or ended.
  const GameRecord& game() const { return ended_game ? *ended_game : game_so_far; }
  /// The host's list that it is played with, if any.
  std::shared_ptr<const HostList> game_list() const;

  const Player* find(PlayerId id) const;
  /// Of someone who has a seat, or who is in some results.
  const std::string& name_of(PlayerId id) const;
  bool takes_part(const Player& player) const {
    return player.is_still_in() && player.first_round <= round.number;
  }
  /// Also true of someone who has gone out in the course of the round.
  bool has_board(const Player& player) const { return takes_part(player) || player.out_at; }
  /// Whether they see the letters of those who are still guessing.
  bool may_peek(const Player& player) const;
  int playing_seats() const;
  Millis round_length() const { return round.length.value_or(settings.round_length()); }
  int word_length() const { return round.number == 0 ? settings.word_length : round.puzzle.length(); }

  /// Whether all that the rules take for granted holds. Only a damaged store can make it false.
  bool is_sound() const;
};

/// The places of those who have played a round, were the players `newly_out` put out now.
Standings rank_players(const Lobby& lobby, const std::vector<PlayerId>& newly_out = {});
/// Likewise; empty without teams.
Standings rank_teams(const Lobby& lobby, const std::vector<PlayerId>& newly_out = {});

}  // namespace wordrace::lobby
