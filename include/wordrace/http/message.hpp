#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wordrace/base/loop.hpp"
#include "wordrace/base/result.hpp"
#include "wordrace/system/addresses.hpp"
#include "wordrace/system/socket.hpp"

namespace wordrace::http {

using Fields = std::vector<std::pair<std::string, std::string>>;

/// Its text is whatever bytes the client sent.
struct Request {
  std::string method;
  std::vector<std::string> path;  ///< Decoded segments; none for `/`.
  Fields query;                   ///< Decoded.
  Fields headers;  ///< Names are lower-case; the values of a repeated one are joined by commas.
  std::string body;
  bool has_final_slash = false;  ///< After a segment; routes match with or without it.
  bool has_bad_escape = false;   ///< Only in a request for a page, whose path is then not decoded.
  bool keep_alive = false;
  bool is_http_1_0 = false;

  net::ClientKey client = 0;
  std::size_t loop_index = 0;  ///< Which of the server's loops it arrived on.

  std::optional<std::string_view> header(std::string_view lower_case_name) const;
  std::optional<std::string_view> parameter(std::string_view name) const;
  /// Whether a person has opened the address in a browser, and would make nothing of JSON.
  bool wants_page() const;
};

/// Turns a connection into a stream that lasts until it is closed.
struct Takeover {
  Loop* loop;  ///< One of the server's.
  /// Called on `loop`. `head`, the status line and headers, is yet to be sent.
  std::function<void(std::shared_ptr<stream::Socket> socket, std::string_view head)> start;
};

struct Response {
  int status = 200;
  std::string_view content_type;
  std::string body;
  std::string_view cache_control = "no-store";
  std::string_view refusal;  ///< The code to count it under, if it is one.
  std::string headers;       ///< Further lines, each ended by CRLF.
  std::optional<Takeover> takeover;
  bool allows_added_styles = false;  ///< Of a page: `<style>` elements apply, such as OBS's Custom CSS.
  /// Follows `body`. Many responses can hold it, so a large text costs its memory once however slowly it is
  /// read.
  std::shared_ptr<const std::string> shared_body;

  std::size_t content_length() const { return body.size() + (shared_body ? shared_body->size() : 0); }

  /// `value` is ours or has been checked: it holds no line break.
  Response& add_header(std::string_view name, std::string_view value);
};

/// Call it once, from any thread.
using Respond = std::function<void(Response)>;

Response json(int status, std::string body, std::shared_ptr<const std::string> shared_body = nullptr);
Response no_content();
/// RFC 9457 problem details, with the status that goes with the fault.
Response problem(const Refusal& refusal, Millis retry_after = std::chrono::seconds(1));

Refusal bad_escape();

/// Whether If-None-Match names `etag`, weakly compared.
bool is_cached(const Request& request, std::string_view etag);

std::string percent_encode(std::string_view segment);

std::string_view reason_phrase(int status);

}  // namespace wordrace::http
