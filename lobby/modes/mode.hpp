#pragma once

#include "rules.hpp"
#include "sides.hpp"

namespace wordrace::lobby {

/// When a newcomer to a running game first plays.
enum class Entrance : std::uint8_t { this_round, next_round, next_game };

/// A way to play. The other rules ask it whatever differs between modes, and know none by name.
class Mode {
 public:
  virtual ~Mode() = default;

  /// As the `mode` setting has it, on the wire and in the store.
  virtual std::string_view name() const = 0;
  virtual int fewest_players() const = 0;
  virtual Entrance entrance(const Lobby& lobby) const = 0;

  virtual RoundStarted deal(const Context& context) const = 0;
  virtual scoring::Points earn(const Lobby& lobby, const scoring::Solve& solve) const = 0;
  /// Whether the round can end before its time is up.
  virtual bool is_round_decided(const Lobby& lobby) const = 0;
  /// Which of the sides that played the round it puts out of the game.
  virtual std::vector<SideId> going_out(const std::vector<Side>& sides) const = 0;
  virtual bool is_game_over(const Lobby& lobby, int players_left) const = 0;

  /// A side with a greater number ranks higher, whatever the scores.
  virtual int precedence(const Side& side) const = 0;
};

const Mode& mode_of(const Lobby& lobby);

}  // namespace wordrace::lobby
