#pragma once

#include <boost/json/value.hpp>

#include "wordrace/base/random.hpp"
#include "wordrace/base/result.hpp"
#include "wordrace/lobby/records.hpp"

namespace wordrace::lobby {

/// Settings by name, as a client sent them.
using SettingsPatch = boost::json::object;

/// `settings` with the whole patch applied, or a refusal that names the first bad field and its range.
Result<Settings> patched(Settings settings, const SettingsPatch& patch);

/// Refuses a language that the server lacks, and a word length that the language lacks.
Result<Done> check_language(const Settings& settings, const scoring::Languages& languages);

/// Sent again with the same `seat_key`, it finds the seat that it took before.
struct Join {
  SeatKey seat_key = 0;
  std::optional<std::string> name;
  std::optional<std::string> face;
  std::optional<bool> bot;  ///< The seat's own word for it.
};

/// Refused as `name_taken` when the code is someone else's.
struct Create {
  std::string code;
  std::string watch;
  SettingsPatch settings;
  Join host;
  bool host_plays = true;
};

/// Takes a seat among strangers, opening their lobby if need be.
struct JoinStrangers {
  std::string code;
  std::string watch;
  std::string language;
  Join seat;
};

struct OpenChallenge {
  Challenge challenge;
};

/// To a challenge. Sent again with the same `seat_key`, it finds the run that it began before.
struct BeginRun {
  Join runner;
};

/// To a challenge. Only the first for each round of a run counts.
struct ExtendRun {
  RunExtended round;
};

/// Refused as `name_taken` when the code is someone else's.
struct Attempt {
  std::string code;
  std::string watch;
  Run own;
  Challenge challenge;
};

struct AddBot {
  BotLevel level = BotLevel::medium;
};

/// Changes what is given, or nothing.
struct ChangeSeat {
  PlayerId player = nobody;
  std::optional<std::string> name;
  std::optional<int> team;
  std::optional<int> help;
  std::optional<bool> hard_mode;
  std::optional<std::string> face;
  std::optional<bool> ready;

  bool has_options() const { return team || help || hard_mode || face || ready; }
};

struct DealTeams {};

struct HandOver {
  PlayerId player = nobody;
};

struct Delete {};

/// From the operator, who needs no seat: deletes any lobby or challenge.
struct Close {};

struct Remove {
  PlayerId player = nobody;
};

struct ChangeSettings {
  SettingsPatch patch;
};

struct ChangeWords {
  std::shared_ptr<const HostList> list;  ///< Null for the built-in one.
};

/// The state of the game that the host was looking at. A control is refused once the lobby has moved on from
/// it, so a second or late press does nothing. What is left out matches any state.
struct Seen {
  std::optional<int> game;
  std::optional<int> round;
  std::optional<Phase> phase;
};

struct Start {
  Seen seen;
};

struct Pause {
  Seen seen;
};

struct Resume {
  Seen seen;
};

struct Skip {
  Seen seen;
  bool stay_paused = false;  ///< Otherwise a skip also ends a pause.
};

struct Stop {
  Seen seen;
};

/// The numbers say which row the player meant, and so make it safe to send the guess again.
struct Guess {
  std::string word;
  std::optional<int> game;
  std::optional<int> round;
  std::optional<int> row;
  std::optional<int> puzzle;
};

/// From the room: these players have gone quiet, or come back.
struct ChangePresence {
  std::vector<PresenceChanged> changes;
};

/// From the room: `next_deadline` has come.
struct Tick {
  bool attended = true;  ///< Whether any player has been heard from since the room was loaded.
};

using Command = std::variant<Create, JoinStrangers, OpenChallenge, BeginRun, ExtendRun, Attempt, Join, AddBot,
                             ChangeSeat, Remove, DealTeams, HandOver, Delete, Close, ChangeSettings,
                             ChangeWords, Start, Pause, Resume, Skip, Stop, Guess, ChangePresence, Tick>;

/// All that a rule may look at.
struct Context {
  const Lobby& lobby;
  PlayerId actor;  ///< Has a seat, or is `nobody`.
  Time now;
  Random& random;
  const scoring::Languages& languages;

  const scoring::Language& language() const {
    return language_of(lobby.settings, lobby.host_list != nullptr, languages);
  }
};

struct Decision {
  Records records;  ///< None when the command had already taken effect.
  PlayerId seated = nobody;
  std::optional<Guessed> guess;
  std::optional<std::string> answer;  ///< For the guesser, whose guess has finished a word of their own run.
  bool deletes_lobby = false;
  /// Its challenge must have this before the records are committed, so that no crash loses a played round.
  std::optional<ExtendRun> for_challenge;
};

/// Whether it can be sent to a lobby that does not exist.
bool may_open_lobby(const Command& command);
/// Checks a command, and says what follows from it.
Result<Decision> decide(const Context& context, const Command& command);

inline Refusal no_such_challenge() { return {Fault::not_found, "no_such_challenge"}; }
inline Refusal needs_token() { return {Fault::bad_token, "token_needed"}; }
inline Refusal needs_host() { return {Fault::not_host, "host_only"}; }
inline Refusal has_no_board() { return {Fault::not_playing, "no_board"}; }

/// When a `Tick` will next change something. The time may be past.
std::optional<Time> next_deadline(const Lobby& lobby, Tick tick);

}  // namespace wordrace::lobby
