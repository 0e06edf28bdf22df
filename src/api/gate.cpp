#include "gate.hpp"

#include "wordrace/base/number.hpp"
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "tokens.hpp"

namespace wordrace::api {
namespace {

std::optional<std::string_view> token_of(const http::Request& request) {
  if (const auto header = request.header("authorization")) {
    const std::size_t space = std::min(header->find(' '), header->size());
    const std::string_view scheme = header->substr(0, space);
    // Another scheme is meant for a proxy in front of us, such as one that asks for a password.
    if (text::lower_ascii(scheme) == "bearer") return text::trim(header->substr(space));
  }
  return request.path.back() == "events" ? request.parameter("token") : std::nullopt;
}

void respond_limited(const CallPtr& call, std::string detail, Millis wait) {
  call->respond(http::problem({Fault::rate_limited, std::move(detail)}, wait));
}

std::uint64_t known_code_key(const CallPtr& call, std::string_view code) {
  return http::combine_keys(call->request.client, std::hash<std::string_view>{}(code));
}

/// Once an address has tried too many wrong codes, right ones must be refused too, or the refusal would tell
/// them apart. Codes that it has already used rightly stay open: one pupil cannot lock the class out.
bool refuse_if_guessing(Services& services, const CallPtr& call, std::string_view code) {
  const auto wait = services.limiter.wait(limits::wrong_codes, call->request.client);
  if (!wait || services.limiter.is_marked(known_code_key(call, code))) return false;
  respond_limited(call, "Too many wrong codes came from your address. Check the code and wait a moment.",
                  *wait);
  return true;
}

}  // namespace

store::Store& store_of(Services& services, const CallPtr& call) {
  return *services.stores[call->request.loop_index];
}

bool refuse_if_limited(Services& services, const CallPtr& call, const limits::Rate& rate, std::uint64_t key) {
  const auto wait = services.limiter.spend(rate, key);
  if (wait) respond_limited(call, "That is too many requests. Wait a moment.", *wait);
  return wait.has_value();
}

bool refuse(const CallPtr& call, const std::optional<Refusal>& fault) {
  if (fault) call->respond(http::problem(*fault));
  return fault.has_value();
}

std::string payer_of(const Services& services, const CallPtr& call) {
  if (!services.limiter.is_enabled()) return "";
  // Too short to lead back to one address, even with the key.
  constexpr std::uint64_t digests = 1U << 24U;
  return std::to_string(services.keys.number("payer", std::to_string(call->request.client)) % digests);
}

void remember_code(Services& services, const CallPtr& call, std::string_view code) {
  services.limiter.mark(known_code_key(call, code), limits::lobby_idle_time);
}

void enter(Services& services, const CallPtr& call, Errand errand, Inside inside) {
  const http::Request& request = call->request;
  const bool knows_code = request.path[2] != "watch";
  const auto code =
      knows_code ? lobby::clean_code(call->arguments[0]) : read_watch_id(services.keys, call->arguments[0]);
  const auto token = knows_code ? token_of(request) : std::nullopt;
  auto seat = code && token ? read_token(services.keys, *code, *token) : std::nullopt;

  const bool may_be_guessing = knows_code && !seat;
  if (may_be_guessing && refuse_if_guessing(services, call, code.value_or(""))) return;
  if (refuse_if_limited(services, call, seat ? *errand.seat_rate : *errand.address_rate,
                        seat ? seat->key : request.client)) {
    return;
  }
  if (seat && refuse_if_limited(services, call, limits::all_seats, request.client)) return;
  if (token && !seat) seat = rooms::Seat{};

  auto done = [&services, call, seat, knows_code, may_be_guessing,
               inside = std::move(inside)](const Result<rooms::Outcome>& outcome) {
    if (!outcome) {
      if (may_be_guessing && outcome.error().fault == Fault::lobby_not_found) {
        services.limiter.spend(limits::wrong_codes, call->request.client);
      }
      return call->respond(http::problem(outcome.error()));
    }
    const lobby::Lobby& lobby = outcome->room->lobby();
    // A code can come round again, and an old watch link must not show the new lobby.
    if (!knows_code && lobby.watch != call->arguments[0])
      return call->respond(http::problem(rooms::no_such_lobby()));
    if (may_be_guessing) remember_code(services, call, lobby.code);
    inside(call, {*outcome->room, {outcome->visitor, knows_code}, seat, outcome->decision});
  };
  if (!code) return done(rooms::no_such_lobby());
  services.rooms.visit(store_of(services, call), *code,
                       {seat, std::move(errand.command), std::move(done), std::move(errand.payer)});
}

void respond_no_content(const CallPtr& call, const Entry& /*entry*/) { call->respond(http::no_content()); }

int number_in_path(std::string_view segment) { return parse_number<int>(segment).value_or(0); }

}  // namespace wordrace::api
