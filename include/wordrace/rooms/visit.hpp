#pragma once

#include <functional>

#include "wordrace/base/loop.hpp"
#include "wordrace/lobby/decide.hpp"
#include "wordrace/lobby/view.hpp"
#include "wordrace/system/socket.hpp"

namespace wordrace::rooms {

/// The seat that a request's token names. `{nobody, 0}` is a token that names none.
struct Seat {
  lobby::PlayerId player = lobby::nobody;
  lobby::SeatKey key = 0;
};

using SharedText = std::shared_ptr<const std::string>;

/// What a visitor can do in a room.
class RoomAccess {
 public:
  virtual ~RoomAccess() = default;

  virtual const lobby::Lobby& lobby() const = 0;
  /// Differs between any two states of the lobby.
  virtual std::int64_t version() const = 0;
  virtual Time now() const = 0;
  virtual SharedText snapshot_body() = 0;
  virtual SharedText past_games() = 0;
  /// `round` has ended. Working its recap out counts against `client`.
  virtual void recap(int round, std::uint64_t client,
                     std::function<void(const Result<SharedText>&)> reply) = 0;
  /// Sends an event without an id to every stream of the lobby, on every node.
  virtual void relay(const view::Event& event) = 0;
  virtual void count_in_crowd(const lobby::CrowdBoard& board) = 0;
  /// Can be used later. It closes the socket if the room or the seat has gone by then.
  virtual stream::Takeover stream_for(std::optional<Seat> seat, bool knows_code) = 0;
};

struct Outcome {
  lobby::PlayerId visitor;
  lobby::Decision decision;
};

/// One request's business with a room. Without a command it only looks. One of its callbacks is called, once.
struct Visit {
  std::optional<Seat> seat;
  std::optional<lobby::Command> command;
  /// On the room's loop, when the command is committed and shows in the lobby.
  std::function<void(RoomAccess& room, const Outcome& outcome)> on_done;
  std::function<void(const Refusal&)> on_refused;
  /// Whose budget a new lobby or list counts against; empty for nobody's.
  std::string payer;
  /// It only looks, and would rather see a lobby that may be a moment old than have the store read. Without a
  /// seat it does not even queue.
  bool glances = false;
};

inline Refusal no_such_lobby() { return {Fault::lobby_not_found, "no_such_lobby"}; }

}  // namespace wordrace::rooms
