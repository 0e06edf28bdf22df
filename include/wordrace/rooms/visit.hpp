#pragma once

#include <functional>

#include "wordrace/lobby/decide.hpp"

namespace wordrace::rooms {

class Room;

/// The seat that a request's token names. `{nobody, 0}` is a token that names none.
struct Seat {
  lobby::PlayerId player = lobby::nobody;
  lobby::SeatKey key = 0;
};

/// A visit that was let in. Its command, if any, is committed and shows in the room's lobby.
struct Outcome {
  Room* room;
  lobby::PlayerId visitor;
  lobby::Decision decision;
};

/// One request's business with a room. Without a command it only looks.
struct Visit {
  std::optional<Seat> seat;
  std::optional<lobby::Command> command;
  /// Called once, on the room's loop. The room may be used only during the call.
  std::function<void(Result<Outcome>)> done;
  /// Whose budget a new lobby or list counts against; empty for nobody's.
  std::string payer;
};

inline Refusal no_such_lobby() {
  return {Fault::lobby_not_found,
          "There is no such lobby. Check the code; a lobby is deleted after two idle hours."};
}

}  // namespace wordrace::rooms
