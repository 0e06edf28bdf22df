#pragma once

#include "wordrace/lobby/decide.hpp"

/// The rule for each command, and what the rules share.
namespace wordrace::lobby {

/// A command's circumstances.
struct Turn : Context {
  const Lobby& lobby;
  PlayerId actor;

  /// The same moment in a lobby that has moved on.
  Turn in(const Lobby& other) const { return {{now, random, dictionary}, other, actor}; }
};

/// A deadline that has always passed.
inline constexpr Time at_once{};

// seats.cpp
Result<Decision> rule(const Turn& turn, const Create& create);
Result<Decision> rule(const Turn& turn, const Join& join);
Result<Decision> rule(const Turn& turn, const AddBot& add);
Result<Decision> rule(const Turn& turn, const Rename& rename);
Result<Decision> rule(const Turn& turn, const Remove& remove);
Result<Decision> rule(const Turn& turn, const ChangePresence& change);

/// Gives a generated name to everyone who chose their own.
Records replace_typed_names(const Turn& turn);
/// Who should be host, with `leaving` gone.
std::optional<PlayerId> next_host(const Lobby& lobby, PlayerId leaving = nobody);
std::optional<Time> handover_time(const Lobby& lobby);

// hosting.cpp
Result<Decision> rule(const Turn& turn, const ChangeSettings& change);
Result<Decision> rule(const Turn& turn, const ChangeWords& change);
Result<Decision> rule(const Turn& turn, Start start);
Result<Decision> rule(const Turn& turn, Pause pause);
Result<Decision> rule(const Turn& turn, Resume resume);
Result<Decision> rule(const Turn& turn, Skip skip);
Result<Decision> rule(const Turn& turn, Stop stop);

// guesses.cpp
Result<Decision> rule(const Turn& turn, const Guess& guess);
Guessed play(const Lobby& lobby, const Player& player, const scoring::Word& word, Millis elapsed);

// rounds.cpp
Millis lead_in(const Settings& settings);
/// The next round, or the game's end if too few are left to play it.
Records after_countdown(const Turn& turn);
enum class Ending : std::uint8_t { played_out, cut_short };
Records end_round(const Turn& turn, Ending ending);

// deadlines.cpp
Result<Decision> rule(const Turn& turn, Tick tick);

}  // namespace wordrace::lobby
