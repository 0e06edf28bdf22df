// A connection's bytes, and all that is read from a request's headers before it is routed.
#include "wordrace/http/request_reader.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"

namespace {

using namespace wordrace;
using http::RequestReader;

constexpr std::size_t body_limit = 1024;

/// What the requests in `bytes` come to when they arrive `piece` at a time.
std::vector<std::string> outcomes(std::string_view bytes, std::size_t piece) {
  static const std::vector proxies{*net::Network::parse("::/0")};
  RequestReader reader([](const http::Request&) { return body_limit; });
  std::vector<std::string> requests;
  while (true) {
    const auto step = reader.advance();
    if (!step) {
      expect(text::is_valid(http::problem(step.error()).body));
      return requests;
    }
    if (*step == RequestReader::Step::complete) {
      const http::Request request = reader.take();
      expect(request.body.size() <= body_limit);
      net::client_behind(proxies, {}, request.header("x-forwarded-for").value_or(""));
      requests.push_back(request.method + ' ' + request.body);
    } else if (*step == RequestReader::Step::read_more) {
      if (bytes.empty()) return requests;
      const auto space = reader.space();
      const std::size_t count = bytes.copy(space.data(), std::min(piece, space.size()));
      reader.received(count);
      bytes.remove_prefix(count);
    }
  }
}

}  // namespace

void fuzz(std::string_view bytes) { expect(outcomes(bytes, 3) == outcomes(bytes, bytes.size())); }
