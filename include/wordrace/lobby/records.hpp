#pragma once

#include <variant>

#include "wordrace/lobby/lobby.hpp"

/// The facts in a lobby's log, one event each. They hold outcomes, not requests, so an old log means the
/// same after the rules or the word lists change.
namespace wordrace::lobby {

enum class Departure : std::uint8_t { left, removed, replaced, idle };

struct Opened {
  std::string code;
  std::string watch;
  Settings settings;
  Purpose purpose = Purpose::hosted;
  std::optional<Challenge> challenge;
};

struct Joined {
  Player player;
};

struct Renamed {
  PlayerId player = nobody;
  std::string name;
  bool by_host = false;
};

struct PresenceChanged {
  PlayerId player = nobody;
  std::optional<Time> away_since;
};

struct KnowledgeChanged {
  PlayerId player = nobody;
  bool knows_words = false;
};

struct OptionsChanged {
  PlayerId player = nobody;
  SeatOptions options;
};

struct WentOut {
  PlayerId player = nobody;
  std::optional<Millis> at;  ///< Into the round, if it goes on without them.
};

/// Someone who missed the start of the game joins it.
struct CameIn {
  PlayerId player = nobody;
  int first_round = 1;
};

struct Left {
  PlayerId player = nobody;
  Departure reason = Departure::left;
};

struct HostChanged {
  std::optional<PlayerId> player;
  bool is_rightful = false;  ///< From now on the role returns to them.
};

struct SettingsChanged {
  Settings settings;
};

struct WordsChanged {
  std::shared_ptr<const HostList> list;
};

struct GameStarted {
  Time ends_at;
};

struct RoundStarted {
  Puzzle puzzle;
  std::optional<Row> opener;
  Time ends_at;
  std::uint64_t rival_seed = 0;
  bool list_starts_over = false;  ///< The host's list is used up, so its words may come again.
  std::optional<std::string> clue;
  bool is_clue_shown = false;
  std::optional<std::string> definition;
  std::optional<Millis> length;
  std::optional<std::string> crowd_answer;
};

/// The next word of a player's own run.
struct PuzzleDealt {
  PlayerId player = nobody;
  Puzzle puzzle;
  Millis at{0};
};

struct Health {
  PlayerId player = nobody;
  int health = 0;
};

struct HealthChanged {
  std::vector<Health> players;
  std::optional<PlayerId> by;  ///< Whose guess did it. Otherwise time did,
  Millis at{0};                ///< up to this far into the round.
};

struct ClueShown {
  std::string clue;
};

struct Guessed {
  PlayerId player = nobody;
  int number = 0;  ///< Of the row, from 1.
  Row row;
  std::optional<int> rank;
  scoring::Points points;
  int puzzle = 0;  ///< The board's number.
};

struct ClockChanged {
  Clock clock;
};

struct RoundEnded {
  std::optional<Time> next_at;
  std::vector<PlayerId> out;
  bool cut_short = false;
  Standings standings;
  Standings team_standings;
};

struct GameEnded {
  Standings standings;
  std::optional<Time> at;  ///< The first stored format lacks it, and such a game is not in the series.
};

struct NightEnded {};

struct RunBegun {
  Run run;
};

struct RunExtended {
  std::uint64_t key = 0;
  int round = 0;
  std::vector<Row> rows;
};

using Record = std::variant<Opened, Joined, Renamed, PresenceChanged, KnowledgeChanged, WentOut, Left,
                            HostChanged, SettingsChanged, WordsChanged, GameStarted, RoundStarted, Guessed,
                            ClockChanged, RoundEnded, GameEnded, ClueShown, OptionsChanged, CameIn,
                            PuzzleDealt, HealthChanged, NightEnded, RunBegun, RunExtended>;
using Records = std::vector<Record>;

/// Folds in a record that `decide` made for this state. It consults no rule and cannot be refused.
void apply(Lobby& lobby, const Record& record);

}  // namespace wordrace::lobby
