#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>

#include "wordrace/http/message.hpp"

namespace wordrace::http {

/// Makes one request of a connection's bytes: Beast's parser, and the bounds and checks of RFC 9112 that it
/// leaves out.
class RequestReader {
 public:
  enum class Step : std::uint8_t {
    read_more,
    send_continue,  ///< The client waits for "100 Continue" before it sends the body.
    complete,
  };

  /// How large a body a request with this header may have.
  using BodyLimit = std::function<std::size_t(const Request& request)>;

  /// It fills in `request`: the header as soon as that is whole, and the body at the end.
  RequestReader(Request& request, BodyLimit body_limit);

  /// Takes what it can from `input`. After a refusal the next request's start cannot be found, so the
  /// connection must close.
  Result<Step> advance(boost::beast::flat_buffer& input);
  bool has_begun() const { return parser_.got_some(); }

 private:
  Result<Step> check_header();

  Request& request_;
  BodyLimit body_limit_;
  beast::request_parser<beast::string_body> parser_;
  std::size_t header_bytes_ = 0;
};

/// Fills in the path and the query from the request's target.
Result<Done> read_target(Request& request);

}  // namespace wordrace::http
