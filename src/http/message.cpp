#include "wordrace/http/message.hpp"

#include <algorithm>
#include <array>

#include <boost/beast/http/status.hpp>
#include <boost/json.hpp>

namespace wordrace::http {
namespace {

struct Wire {
  Fault fault;
  int status;
  std::string_view code;
};

constexpr auto faults = std::to_array<Wire>({
    {Fault::bad_request, 400, "bad_request"},
    {Fault::bad_token, 401, "bad_token"},
    {Fault::not_host, 403, "not_host"},
    {Fault::not_playing, 403, "not_playing"},
    {Fault::lobby_locked, 403, "lobby_locked"},
    {Fault::lobby_not_found, 404, "lobby_not_found"},
    {Fault::not_found, 404, "not_found"},
    {Fault::method_not_allowed, 405, "method_not_allowed"},
    {Fault::request_timeout, 408, "request_timeout"},
    {Fault::wrong_phase, 409, "wrong_phase"},
    {Fault::stale_guess, 409, "stale_guess"},
    {Fault::already_finished, 409, "already_finished"},
    {Fault::name_taken, 409, "name_taken"},
    {Fault::lobby_full, 409, "lobby_full"},
    {Fault::not_enough_words, 409, "not_enough_words"},
    {Fault::not_enough_players, 409, "not_enough_players"},
    {Fault::too_large, 413, "too_large"},
    {Fault::bad_name, 422, "bad_name"},
    {Fault::bad_setting, 422, "bad_setting"},
    {Fault::wrong_length, 422, "wrong_length"},
    {Fault::not_a_word, 422, "not_a_word"},
    {Fault::hard_mode, 422, "hard_mode"},
    {Fault::no_words, 422, "no_words"},
    {Fault::rate_limited, 429, "rate_limited"},
    {Fault::headers_too_large, 431, "too_large"},
    {Fault::internal_error, 500, "internal_error"},
    {Fault::not_implemented, 501, "not_implemented"},
    {Fault::busy, 503, "busy"},
    {Fault::store_unavailable, 503, "store_unavailable"},
});
static_assert(faults.size() == static_cast<std::size_t>(Fault::store_unavailable) + 1);

std::optional<std::string_view> find(const Fields& fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &Fields::value_type::first);
  return found == fields.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

}  // namespace

std::optional<std::string_view> Request::header(std::string_view lower_case_name) const {
  return find(headers, lower_case_name);
}

std::optional<std::string_view> Request::parameter(std::string_view name) const { return find(query, name); }

bool Request::wants_page() const {
  return (method == "GET" || method == "HEAD") && header("accept").value_or("").starts_with("text/html");
}

Response& Response::add_header(std::string_view name, std::string_view value) {
  headers.append(name).append(": ").append(value).append("\r\n");
  return *this;
}

Response json(int status, std::string body, std::shared_ptr<const std::string> shared_body) {
  return {.status = status,
          .content_type = "application/json",
          .body = std::move(body),
          .shared_body = std::move(shared_body)};
}

Response no_content() { return {.status = 204}; }

Response problem(const Refusal& refusal, Millis retry_after) {
  const Wire& wire = *std::ranges::find(faults, refusal.fault, &Wire::fault);
  const boost::json::object details{{"status", wire.status},
                                    {"title", reason_phrase(wire.status)},
                                    {"code", wire.code},
                                    {"detail", refusal.detail}};
  Response response{.status = wire.status,
                    .content_type = "application/problem+json",
                    .body = boost::json::serialize(details),
                    .refusal = wire.code};
  if (wire.status == 401) response.add_header("WWW-Authenticate", "Bearer");
  if (wire.status == 429 || wire.status == 503) {
    response.add_header("Retry-After",
                        std::to_string(std::chrono::ceil<std::chrono::seconds>(retry_after).count()));
  }
  return response;
}

Refusal bad_escape() {
  return {Fault::bad_request, "A percent sign in the URL is not followed by two hexadecimal digits."};
}

bool is_cached(const Request& request, std::string_view etag) {
  const std::string_view known = request.header("if-none-match").value_or("");
  return known == "*" || known.find(etag.substr(etag.find('"'))) != std::string_view::npos;
}

std::string_view reason_phrase(int status) {
  namespace beast = boost::beast::http;
  const beast::status known = beast::int_to_status(static_cast<unsigned>(status));
  return known == beast::status::unknown ? "Unknown" : std::string_view(beast::obsolete_reason(known));
}

}  // namespace wordrace::http
