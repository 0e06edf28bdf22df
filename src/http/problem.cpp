
#include "wordrace/base/json.hpp"
#include "wordrace/http/message.hpp"
#include "wordrace/http/sentences.hpp"

namespace wordrace::http {
namespace {

unsigned status_of(Fault fault) {
  using enum Fault;
  // clang-format off
  switch (fault) {
    case bad_request: return 400;
    case bad_token: return 401;
    case not_host: case not_playing: case lobby_locked: case password_needed: return 403;
    case lobby_not_found: case not_found: return 404;
    case method_not_allowed: return 405;
    case request_timeout: return 408;
    case wrong_phase: case stale_guess: case already_finished: case name_taken:
    case lobby_full: case not_enough_words: case not_enough_players: case crowd_off: return 409;
    case too_large: return 413;
    case bad_name: case bad_setting: case wrong_length: case not_a_word:
    case hard_mode: case no_words: return 422;
    case rate_limited: return 429;
    case headers_too_large: return 431;
    case internal_error: return 500;
    case not_implemented: return 501;
    case busy: case store_unavailable: return 503;
  }
  // clang-format on
  return 500;
}

}  // namespace

Response problem(const Refusal& refusal) {
  const unsigned status = status_of(refusal.fault);
  const std::string_view code = refusal.fault == Fault::headers_too_large
                                    ? "too_large"
                                    : boost::describe::enum_to_string(refusal.fault, "");
  Response response(status, "application/problem+json");
  response.body().own = json_object({{"status", status},
                                     {"title", std::string_view(response.reason())},
                                     {"code", code},
                                     {"detail", english(refusal)},
                                     {"reason", refusal.reason},
                                     {"parameters", parameters_of(refusal.parameters)}});
  response.refusal = code;
  if (status == 401) response.insert(field::www_authenticate, "Bearer");
  if (status == 429 || status == 503)
    response.insert(field::retry_after,
                    std::to_string(std::chrono::ceil<std::chrono::seconds>(refusal.retry_after).count()));
  return response;
}

}  // namespace wordrace::http
