#pragma once

#include <variant>

#include "wordrace/lobby/lobby.hpp"

/// The facts in a lobby's log, one event each. They hold outcomes, not requests, so an old log means the
/// same after the rules or the word lists change.
namespace wordrace::lobby {

enum class Departure : std::uint8_t { left, removed, replaced };

struct Opened {
  std::string code;
  std::string watch;
  Settings settings;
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

struct WentOut {
  PlayerId player = nobody;
};

struct Left {
  PlayerId player = nobody;
  Departure reason = Departure::left;
};

struct HostChanged {
  std::optional<PlayerId> player;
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
};

struct ClockChanged {
  Clock clock;
};

struct RoundEnded {
  std::optional<Time> next_at;
  std::vector<PlayerId> out;
  bool cut_short = false;
  Standings standings;
};

struct GameEnded {
  Standings standings;
};

using Record = std::variant<Opened, Joined, Renamed, PresenceChanged, KnowledgeChanged, WentOut, Left,
                            HostChanged, SettingsChanged, WordsChanged, GameStarted, RoundStarted, Guessed,
                            ClockChanged, RoundEnded, GameEnded, ClueShown>;
using Records = std::vector<Record>;

/// Folds in a record that `decide` made for this state. It consults no rule and cannot be refused.
void apply(Lobby& lobby, const Record& record);

}  // namespace wordrace::lobby
