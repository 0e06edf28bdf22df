#pragma once

#include "handlers.hpp"

/// The way from a request to its room, which all lobby routes share: code, token and rate limits.
namespace wordrace::api {

/// A caller who was let into a room, and what came of their command. Valid only while `respond` runs.
struct Admitted {
  rooms::RoomAccess& room;
  const lobby::Lobby& lobby;
  view::Viewer viewer;
  std::optional<rooms::Seat> seat;
  const lobby::Decision& decision;
};

using Reply = std::function<void(Result<Response>)>;

struct RoomRequest {
  std::optional<lobby::Command> command;
  /// Runs on the room's loop, which may not be the handler's.
  std::function<Result<Response>(const Admitted&)> respond = [](const Admitted&) { return Response(204); };
  /// In place of `respond`, where the room needs time.
  std::function<void(const Admitted&, Reply)> respond_later;
  const limits::Rate* seat_rate = &limits::moves;
  const limits::Rate* address_rate = &limits::reads;  ///< For a caller without a seat.
  std::string payer;
  bool glances = false;  ///< As a `rooms::Visit` can.
};

/// For a route whose first argument is a lobby's code or, under /watch, its watch id.
Answer ask_room(Backend& backend, const Request& request, RoomRequest asked);
/// For a command whose response is 204.
Answer tell_room(Backend& backend, const Request& request, lobby::Command command);

std::optional<std::string> token_of(const Request& request);

/// Notes that the caller's address knows `code`, so that its wrong codes never shut it out of that lobby.
void remember_code(Backend& backend, const Request& request, std::string_view code);

/// Stands for the caller's address in the store's budgets.
std::string payer_of(const Backend& backend, const Request& request);

/// A path segment as a player's id or a round's number; 0, which is neither, if it is not one.
int number_in_path(std::string_view segment);

/// Has the background thread do `work` in the caller's turn.
template <class T>
http::Async<Result<T>> in_background(Backend& backend, const Request& request, rooms::FairQueue::Kind kind,
                                     std::size_t cost, std::function<Result<T>()> work) {
  return http::callback_result<Result<T>>([&, kind, cost, work = std::move(work)](
                                              const std::function<void(Result<T>)>& reply) {
    if (const auto refusal = backend.background.offer({request.client, kind, cost, [=] { reply(work()); }}))
      reply(*refusal);
  });
}

}  // namespace wordrace::api
