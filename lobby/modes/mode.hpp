#pragma once

#include "rules.hpp"
#include "sides.hpp"

namespace wordrace::lobby {

/// When a newcomer to a running game first plays.
enum class Entrance : std::uint8_t { this_round, next_round, next_game };

enum class Progress : std::uint8_t {
  running,
  unattended,  ///< No person is waited for, so what is left of the round is played at once.
  over
};

/// Something that a mode does by itself in the course of a round.
struct Turn {
  Millis elapsed;
  std::function<Records()> records;
};

/// A way to play. The other rules ask it whatever differs between modes, and know none by name.
class Mode {
 public:
  virtual ~Mode() = default;

  /// As the `mode` setting has it, on the wire and in the store.
  virtual std::string_view name() const = 0;
  /// To start a game, and to go on with it.
  virtual int fewest_sides() const = 0;
  virtual int rounds(const Settings& settings) const = 0;
  virtual Entrance entrance(const Lobby& lobby) const = 0;

  /// Begins with a `RoundStarted`.
  virtual Records deal(const Context& context) const = 0;
  /// What goes into the formula for points if the player's next row solves their word.
  virtual scoring::Solve solve_by(const Lobby& lobby, const Player& player, Millis elapsed) const = 0;
  /// What else a guess brings about. The lobby has not yet taken it.
  virtual Records after_guess(const Context& context, const Player& player, const Guessed& guessed) const = 0;
  virtual std::optional<Turn> next_turn(const Lobby& lobby) const = 0;
  virtual Progress progress(const Lobby& lobby) const = 0;
  /// Which of the sides that played the round it puts out of the game.
  virtual std::vector<SideId> going_out(const std::vector<Side>& sides) const = 0;

  /// A side with a greater number ranks higher, whatever the scores.
  virtual int precedence(const Side& side) const = 0;
};

const Mode& mode_of(const Lobby& lobby);

}  // namespace wordrace::lobby
