#pragma once

#include "wordrace/api/routes.hpp"
#include "wordrace/rooms/room.hpp"

/// The way from a request to its room, which all lobby routes share: code, token, rate limits, refusals.
namespace wordrace::api {

using http::CallPtr;

/// Who was let into which room.
struct Entry {
  rooms::Room& room;
  view::Viewer viewer;
  std::optional<rooms::Seat> seat;
  const lobby::Decision& decision;

  const lobby::Lobby& lobby() const { return room.lobby(); }
};

/// Runs on the room's loop and must respond, then or later.
using Inside = std::function<void(const CallPtr&, const Entry&)>;

struct Errand {
  std::optional<lobby::Command> command;
  const limits::Rate* seat_rate = &limits::moves;
  const limits::Rate* address_rate = &limits::reads;  ///< For a caller without a seat.
  std::string payer;
};

/// For a route whose first argument is a lobby's code or, under /watch, its watch id.
void enter(Services& services, const CallPtr& call, Errand errand, Inside inside);

/// Notes that the caller's address knows `code`, so that its wrong codes never shut it out of that lobby.
void remember_code(Services& services, const CallPtr& call, std::string_view code);

/// Stands for the caller's address in the store's budgets.
std::string payer_of(const Services& services, const CallPtr& call);

store::Store& store_of(Services& services, const CallPtr& call);

/// Responds 429 and returns true if `key` has used up `rate`.
bool refuse_if_limited(Services& services, const CallPtr& call, const limits::Rate& rate, std::uint64_t key);

/// Responds with the fault and returns true if there is one.
bool refuse(const CallPtr& call, const std::optional<Refusal>& fault);

void respond_no_content(const CallPtr& call, const Entry& entry);

/// A path segment as a player's id or a round's number; 0, which is neither, if it is not one.
int number_in_path(std::string_view segment);

// Each file of routes adds its own.
void add_seat_routes(http::Router& router, Services& services);
void add_game_routes(http::Router& router, Services& services);
void add_read_routes(http::Router& router, Services& services);
void add_word_routes(http::Router& router, Services& services);
void add_invite_routes(http::Router& router, Services& services);
void add_page_routes(http::Router& router);

/// A route's handler as the router wants it.
inline http::Handler with(Services& services, void (*handler)(Services&, const CallPtr&)) {
  return [&services, handler](const CallPtr& call) { handler(services, call); };
}

}  // namespace wordrace::api
