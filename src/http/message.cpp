#include "wordrace/http/message.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

namespace wordrace::http {
namespace {

std::string_view date_now() {
  thread_local std::time_t written_at = 0;
  thread_local std::string date;
  if (const std::time_t now = std::time(nullptr); std::exchange(written_at, now) != now)
    date = fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(now));
  return date;
}

}  // namespace

std::optional<std::string> Request::header(std::string_view name) const {
  auto [line, end] = equal_range(name);
  if (line == end) return std::nullopt;
  std::string values(line->value());
  while (++line != end) values.append(", ").append(line->value());
  return values;
}

std::optional<std::string_view> Request::parameter(std::string_view name) const {
  const auto found = std::ranges::find(query, name, &decltype(query)::value_type::first);
  return found == query.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

bool Request::wants_page() const {
  return (method() == beast::verb::get || method() == beast::verb::head) &&
         (*this)[field::accept].starts_with("text/html");
}

bool Request::has_cached(std::string_view etag) const {
  const std::string known = header("if-none-match").value_or("");
  return known == "*" || known.find(etag.substr(etag.find('"'))) != std::string::npos;
}

std::string JoinedFields::head(unsigned version, unsigned status) const {
  constexpr std::size_t usual_bytes = 320;
  std::string text;
  text.reserve(usual_bytes);
  const beast::fields::writer lines(*this, version, status);
  for (const boost::asio::const_buffer line : lines.get())
    text.append(static_cast<const char*>(line.data()), line.size());
  return text;
}

Response::Response(unsigned status, std::string_view content_type, SharingBody::value_type content) {
  result(status);
  if (result() == beast::status::unknown) reason("Unknown");
  if (!content_type.empty()) insert(field::content_type, content_type);
  body() = std::move(content);
}

void protect_document(Response& response, bool allow_added_styles) {
  response.set(
      "Content-Security-Policy",
      fmt::format(
          "default-src 'none'; script-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'self'; "
          "manifest-src 'self'; form-action 'self'; frame-ancestors 'none'; style-src 'self'{}",
          allow_added_styles ? " 'unsafe-inline'" : ""));
  response.set("Referrer-Policy", "no-referrer");
  response.set("X-Frame-Options", "DENY");
  response.set("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
}

void add_common_headers(Response& response) {
  // Browsers apply a document's policies only to what can run script, and a page's other files stay small.
  const std::string_view type = response[field::content_type];
  if ((type.starts_with("text/html") || type == "image/svg+xml") &&
      response.count("Content-Security-Policy") == 0)
    protect_document(response, false);
  if (response.count(field::cache_control) == 0) response.insert(field::cache_control, "no-store");
  response.insert(field::date, date_now());
  // No route uses cookies, so any origin may call any of them.
  response.insert(field::access_control_allow_origin, "*");
  response.insert(field::access_control_expose_headers, "ETag, Retry-After");
  response.insert("X-Content-Type-Options", "nosniff");
}

}  // namespace wordrace::http
