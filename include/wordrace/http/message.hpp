#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "wordrace/base/result.hpp"
#include "wordrace/system/addresses.hpp"
#include "wordrace/system/socket.hpp"

namespace wordrace::http {

namespace beast = boost::beast::http;
using beast::field;

/// A request, with its target taken apart. Its text is whatever bytes the client sent.
struct Request : beast::request<beast::string_body> {
  std::vector<std::string> path;                           ///< Decoded segments; none for `/`.
  std::vector<std::pair<std::string, std::string>> query;  ///< Decoded.
  std::vector<std::string> arguments;  ///< The segments that the route's `{names}` stand for, in order.
  bool has_final_slash = false;        ///< After a segment; routes match with or without it.
  bool has_bad_escape = false;         ///< Only in a request for a page, whose path is then not decoded.
  net::ClientKey client = 0;
  std::size_t loop_index = 0;  ///< Which of the server's loops it arrived on.

  /// The values of a repeated header are joined by commas.
  std::optional<std::string> header(std::string_view name) const;
  std::optional<std::string_view> parameter(std::string_view name) const;
  /// Whether a person has opened the address in a browser, and would make nothing of JSON.
  bool wants_page() const;
  /// Whether If-None-Match names `etag`, weakly compared.
  bool has_cached(std::string_view etag) const;
};

/// A Beast body whose end many responses can share, so that a large text costs its memory once however
/// slowly it is read.
struct SharingBody {
  struct value_type {
    std::string own;
    std::shared_ptr<const std::string> shared;
  };

  static std::uint64_t size(const value_type& body) {
    return body.own.size() + (body.shared ? body.shared->size() : 0);
  }

  class writer {
   public:
    using const_buffers_type = std::array<boost::asio::const_buffer, 2>;

    writer(const auto& /*header*/, const value_type& body)
        : pieces_{boost::asio::buffer(body.own),
                  body.shared ? boost::asio::buffer(*body.shared) : boost::asio::const_buffer()} {}
    static void init(boost::system::error_code& error) { error = {}; }
    boost::optional<std::pair<const_buffers_type, bool>> get(boost::system::error_code& /*error*/) const {
      return {{pieces_, false}};
    }

   private:
    const_buffers_type pieces_;
  };
};

/// Beast's fields, written as one buffer. Given one for each field, the serializer walks them all several
/// times, and the kernel once more.
struct JoinedFields : beast::fields {
  /// The status line, the fields and the empty line after them.
  std::string head(unsigned version, unsigned status) const;

  class writer {
   public:
    using const_buffers_type = boost::asio::const_buffer;

    writer(const JoinedFields& fields, unsigned version, unsigned status)
        : text_(fields.head(version, status)) {}
    const_buffers_type get() const { return boost::asio::buffer(text_); }

   private:
    std::string text_;
  };
};

struct Response : beast::response<SharingBody, JoinedFields> {
  explicit Response(unsigned status, std::string_view content_type = {},
                    SharingBody::value_type content = {});

  std::string_view refusal;  ///< The code to count it under, if it is one.
  std::optional<stream::Takeover> takeover;
};

inline Response json_response(unsigned status, std::string body,
                              std::shared_ptr<const std::string> shared = nullptr) {
  return Response(status, "application/json", {std::move(body), std::move(shared)});
}

/// RFC 9457 problem details, with the status that goes with the fault.
Response problem(const Refusal& refusal);

/// Adds what every response carries, and the policies for a document unless `protect_document` has.
void add_common_headers(Response& response);
/// With `allow_added_styles`, `<style>` elements apply, such as OBS's Custom CSS.
void protect_document(Response& response, bool allow_added_styles);

std::string percent_encode(std::string_view segment);

}  // namespace wordrace::http
