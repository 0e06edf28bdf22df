#pragma once

#include <algorithm>

#include <boost/beast/http/basic_parser.hpp>

#include "wordrace/base/limits.hpp"
#include "wordrace/http/message.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::http {

/// Beast's parser, filling a `Request` directly instead of a message that would then be copied.
class Parser final : public boost::beast::http::basic_parser<true> {
 public:
  Request request;
  std::string target;

 private:
  using Error = boost::system::error_code;
  using Text = boost::beast::string_view;
  using Field = boost::beast::http::field;

  void on_request_impl(boost::beast::http::verb, Text method, Text given_target, int version,
                       Error&) override {
    request.method = std::string_view(method);
    request.is_http_1_0 = version < 11;
    request.headers.reserve(8);
    target = std::string_view(given_target);
  }

  void on_field_impl(Field, Text name, Text value, Error& error) override {
    if (is_header_done()) return;  // A trailer, which no proxy in front of us has vetted.
    std::string lowered = text::lower_ascii(name);
    const auto earlier = std::ranges::find(request.headers, lowered, &Fields::value_type::first);
    if (earlier != request.headers.end()) {
      earlier->second.append(", ").append(value);
    } else if (request.headers.size() < limits::header_count) {
      request.headers.emplace_back(std::move(lowered), value);
    } else {
      error = boost::beast::http::error::header_limit;
    }
  }

  std::size_t on_body_impl(Text piece, Error&) override {
    request.body.append(piece);
    return piece.size();
  }

  std::size_t on_chunk_body_impl(std::uint64_t, Text piece, Error& error) override {
    return on_body_impl(piece, error);
  }

  void on_response_impl(int, Text, int, Error&) override {}
  void on_header_impl(Error&) override {}
  void on_body_init_impl(const boost::optional<std::uint64_t>&, Error&) override {}
  void on_chunk_header_impl(std::uint64_t, Text, Error&) override {}
  void on_finish_impl(Error&) override {}
  /// Overrides only in those later versions of Beast that tell trailers apart.
  void on_trailer_field_impl(Field, Text, Text, Error&) {}
};

}  // namespace wordrace::http
