#pragma once

#include "wordrace/lobby/decide.hpp"

namespace wordrace::lobby {

/// Plays a seat that no person plays.
class Rival {
 public:
  virtual ~Rival() = default;

  /// How far into the round the seat's next row comes. The same state gives the same time.
  virtual Millis next_guess_at(const Lobby& lobby, const Player& seat) const = 0;
  virtual scoring::Word next_guess(const Context& context, const Player& seat) const = 0;
};

/// Null for a person.
const Rival* rival_of(const Player& player);

}  // namespace wordrace::lobby
