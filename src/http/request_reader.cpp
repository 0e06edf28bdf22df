#include "request_reader.hpp"

#include <limits>

#include <boost/algorithm/string/predicate.hpp>

#include "wordrace/base/limits.hpp"

namespace wordrace::http {
namespace {

using boost::beast::iequals;

Refusal headers_too_large() {
  return {Fault::headers_too_large,
          "headers_too_large",
          {{"kib", limits::header_bytes / limits::kib}, {"count", limits::header_count}}};
}

Refusal body_too_large(std::size_t limit) {
  return {Fault::too_large, "body_too_large", {{"kib", limit / limits::kib}}};
}

/// Beast keeps the lines of one name together.
std::size_t different_names(const Request& request) {
  std::size_t count = 0;
  std::string_view previous;
  for (const auto& line : request)
    count += iequals(std::exchange(previous, line.name_string()), line.name_string()) ? 0U : 1U;
  return count;
}

Result<Done> check_host(const Request& request) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]~%";
  const auto host = request.header("host");
  if (!host && request.version() >= 11) return Refusal{Fault::bad_request, "host_missing"};
  if (host && (host->size() > 260 || host->find_first_not_of(allowed) != std::string::npos))
    return Refusal{Fault::bad_request, "bad_host"};
  return Done{};
}

/// Any doubt about where the body ends would let a proxy and us disagree on what the next request is.
/// Beast has already refused Content-Length headers that disagree.
Result<Done> check_framing(const Request& request) {
  const auto codings = request.header("transfer-encoding");
  if (!codings) return Done{};
  if (request.has_content_length()) return Refusal{Fault::bad_request, "two_framings"};
  if (request.version() < 11) return Refusal{Fault::bad_request, "coding_in_http_1_0"};
  if (iequals(*codings, "chunked")) return Done{};
  if (!boost::iends_with(*codings, " chunked") && !boost::iends_with(*codings, ",chunked"))
    return Refusal{Fault::bad_request, "chunked_not_last"};
  return Refusal{Fault::not_implemented, "only_chunked"};
}

}  // namespace

RequestReader::RequestReader(Request& request, BodyLimit body_limit)
    : request_(request), body_limit_(std::move(body_limit)) {
  parser_.header_limit(limits::header_bytes);
  parser_.body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the header says which applies.
}

Result<RequestReader::Step> RequestReader::advance(boost::beast::flat_buffer& input) {
  const auto next_byte = [&] { return *static_cast<const char*>(input.cdata().data()); };
  while (!has_begun() && input.size() > 0 && (next_byte() == '\r' || next_byte() == '\n')) input.consume(1);

  while (!parser_.is_done()) {
    if (input.size() == 0) return Step::read_more;
    const bool in_header = !parser_.is_header_done();
    boost::system::error_code error;
    const std::size_t used = parser_.put(input.cdata(), error);
    input.consume(used);
    if (in_header) {
      header_bytes_ += used;
      // Even the refusal of a HEAD has no body.
      if (parser_.get().method() == beast::verb::head) request_.method(beast::verb::head);
    }

    // Beast bounds the request line and the headers apart, and chunk headers and trailers not at all.
    const std::size_t held = error == beast::error::need_more ? input.size() : 0;
    if (error == beast::error::header_limit || (in_header ? header_bytes_ : 0) + held > limits::header_bytes)
      return headers_too_large();
    if (error == beast::error::need_more) return Step::read_more;
    if (error == beast::error::body_limit) return body_too_large(body_limit_(request_));
    if (error) return Refusal{Fault::bad_request, "bad_http", {{"cause", error.message()}}};
    if (in_header && parser_.is_header_done()) {
      if (auto step = check_header(); !step || *step == Step::send_continue) return step;
    }
  }
  request_.body() = std::move(parser_.get().body());
  return Step::complete;
}

Result<RequestReader::Step> RequestReader::check_header() {
  // Taken now, so that trailers, which no proxy in front of us has vetted, stay behind in the parser.
  request_.base() = std::exchange(parser_.get().base(), {});
  if (different_names(request_) > limits::header_count) return headers_too_large();
  if (const auto fine = check_host(request_); !fine) return fine.error();
  if (const auto fine = check_framing(request_); !fine) return fine.error();
  if (const auto fine = read_target(request_); !fine) return fine.error();
  if (parser_.is_done()) return Step::complete;

  const std::size_t limit = body_limit_(request_);
  if (parser_.content_length().value_or(0) > limit) return body_too_large(limit);
  parser_.body_limit(limit);
  return request_.version() >= 11 && iequals(request_[field::expect], "100-continue") ? Step::send_continue
                                                                                      : Step::read_more;
}

}  // namespace wordrace::http
