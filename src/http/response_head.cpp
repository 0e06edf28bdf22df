#include "response_head.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace wordrace::http {
namespace {

/// No route uses cookies, so any origin may call any of them.
constexpr std::string_view always =
    "Access-Control-Allow-Origin: *\r\n"
    "Access-Control-Expose-Headers: ETag, Retry-After\r\n"
    "X-Content-Type-Options: nosniff\r\n";

constexpr std::string_view policy_up_to_styles =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'; style-src ";

constexpr std::string_view for_documents =
    "Referrer-Policy: no-referrer\r\n"
    "X-Frame-Options: DENY\r\n"
    "Permissions-Policy: camera=(), microphone=(), geolocation=()\r\n";

/// Browsers apply those policies only to what can run script, and a page's other files stay small.
bool is_document(const Response& response) {
  return response.content_type.starts_with("text/html") || response.content_type == "image/svg+xml";
}

std::string_view date_line() {
  thread_local std::time_t written_at = 0;
  thread_local std::string line;
  if (const std::time_t now = std::time(nullptr); now != written_at) {
    line = fmt::format("Date: {:%a, %d %b %Y %H:%M:%S} GMT\r\n", fmt::gmtime(now));
    written_at = now;
  }
  return line;
}

}  // namespace

std::string response_head(const Response& response, Afterwards afterwards) {
  std::string head;
  head.reserve(always.size() + response.headers.size() + response.body.size() + 256);
  const auto line = [&](std::string_view start, std::string_view rest) {
    head.append(start).append(rest).append("\r\n");
  };

  line("HTTP/1.1 " + std::to_string(response.status) + " ", reason_phrase(response.status));
  head.append(date_line());
  if (!response.content_type.empty()) line("Content-Type: ", response.content_type);
  if (!response.takeover && response.status != 204 && response.status != 304) {
    line("Content-Length: ", std::to_string(response.content_length()));
  }
  line("Cache-Control: ", response.cache_control);
  if (afterwards != Afterwards::stay_open)
    line("Connection: ", afterwards == Afterwards::close ? "close" : "keep-alive");
  if (is_document(response)) {
    line(policy_up_to_styles, response.allows_added_styles ? "'self' 'unsafe-inline'" : "'self'");
    head.append(for_documents);
  }
  head.append(always).append(response.headers).append("\r\n");
  return head;
}

}  // namespace wordrace::http
