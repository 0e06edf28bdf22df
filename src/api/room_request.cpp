#include "room_request.hpp"

#include "wordrace/base/number.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "tokens.hpp"

namespace wordrace::api {
namespace {

struct Caller {
  std::optional<std::string> code;
  bool knows_code;
  std::optional<rooms::Seat> seat;
  bool may_be_guessing;  ///< At codes: they have no token that proves this one.
};

std::uint64_t known_code_key(const Request& request, std::string_view code) {
  return http::combine_keys(request.client, std::hash<std::string_view>{}(code));
}

/// Once an address has tried too many wrong codes, right ones must be refused too, or the refusal would tell
/// them apart. Codes that it has already used rightly stay open: one pupil cannot lock the class out.
Result<Done> check_wrong_codes(Backend& backend, const Request& request, std::string_view code) {
  const auto wait = backend.limiter.wait(limits::wrong_codes, request.client);
  if (!wait || backend.limiter.is_marked(known_code_key(request, code))) return Done{};
  return Refusal{Fault::rate_limited, "too_many_wrong_codes", {}, *wait};
}

/// Who is calling, if their rates allow it.
Result<Caller> check_caller(Backend& backend, const Request& request, const RoomRequest& asked) {
  const bool knows_code = request.path[2] != "watch";
  const auto code = knows_code ? lobby::clean_code(request.arguments[0])
                               : read_watch_id(backend.keys, request.arguments[0]);
  const auto token = knows_code ? token_of(request) : std::nullopt;
  const auto seat = code && token ? read_token(backend.keys, *code, *token) : std::nullopt;

  const bool may_be_guessing = knows_code && !seat;
  auto fine = may_be_guessing ? check_wrong_codes(backend, request, code.value_or("")) : Done{};
  if (fine)
    fine = seat ? backend.limiter.allow(*asked.seat_rate, seat->key)
                : backend.limiter.allow(*asked.address_rate, request.client);
  if (fine && seat) fine = backend.limiter.allow(limits::all_seats, request.client);
  if (!fine) return fine.error();
  return Caller{code, knows_code, token && !seat ? rooms::Seat{} : seat, may_be_guessing};
}

void send_to_room(Backend& backend, const Request& request, RoomRequest asked, Reply reply) {
  const auto caller = check_caller(backend, request, asked);
  if (!caller) return reply(caller.error());

  rooms::Visit visit{.seat = caller->seat,
                     .command = std::move(asked.command),
                     .payer = std::move(asked.payer),
                     .glances = asked.glances};
  visit.on_refused = [&, may_be_guessing = caller->may_be_guessing, reply](const Refusal& refusal) {
    if (may_be_guessing && refusal.fault == Fault::lobby_not_found)
      backend.limiter.spend(limits::wrong_codes, request.client);
    reply(refusal);
  };
  visit.on_done = [&, caller = *caller, reply = std::move(reply), respond = std::move(asked.respond),
                   respond_later = std::move(asked.respond_later)](rooms::RoomAccess& room,
                                                                   const rooms::Outcome& outcome) {
    // A code can come round again, and an old watch link must not show the new lobby.
    if (!caller.knows_code && room.lobby().watch != request.arguments[0])
      return reply(rooms::no_such_lobby());
    if (caller.may_be_guessing) remember_code(backend, request, room.lobby().code);
    const Admitted admitted{
        room, room.lobby(), {outcome.visitor, caller.knows_code}, caller.seat, outcome.decision};
    respond_later ? respond_later(admitted, reply) : reply(respond(admitted));
  };
  if (!caller->code) return visit.on_refused(rooms::no_such_lobby());
  backend.rooms.visit(backend.store_for(request), *caller->code, std::move(visit));
}

}  // namespace

std::optional<std::string> token_of(const Request& request) {
  if (const auto header = request.header("authorization")) {
    const std::string_view credentials = *header;
    const std::size_t space = std::min(credentials.find(' '), credentials.size());
    // Another scheme is meant for a proxy in front of us, such as one that asks for a password.
    if (boost::beast::iequals(credentials.substr(0, space), "bearer"))
      return std::string(text::trim(credentials.substr(space)));
  }
  return std::optional<std::string>(request.path.back() == "events" ? request.parameter("token")
                                                                    : std::nullopt);
}

Answer ask_room(Backend& backend, const Request& request, RoomRequest asked) {
  return http::callback_result<Result<Response>>([&, asked = std::move(asked)](Reply reply) mutable {
    send_to_room(backend, request, std::move(asked), std::move(reply));
  });
}

Answer tell_room(Backend& backend, const Request& request, lobby::Command command) {
  return ask_room(backend, request, {std::move(command)});
}

void remember_code(Backend& backend, const Request& request, std::string_view code) {
  backend.limiter.mark(known_code_key(request, code), limits::lobby_idle_time);
}

std::string payer_of(const Backend& backend, const Request& request) {
  if (!backend.limiter.is_enabled()) return "";
  // Too short to lead back to one address, even with the key.
  constexpr std::uint64_t digests = 1U << 24U;
  return std::to_string(backend.keys.number("payer", std::to_string(request.client)) % digests);
}

int number_in_path(std::string_view segment) { return parse_number<int>(segment).value_or(0); }

}  // namespace wordrace::api
