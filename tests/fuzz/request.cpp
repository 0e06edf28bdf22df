// A connection's bytes, and all that is read from a request's headers before it is routed.
#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"
#include "request_reader.hpp"

namespace {

using namespace wordrace;
using http::RequestReader;

constexpr std::size_t body_limit = 1024;

/// What the requests in `bytes` come to when they arrive `piece` at a time.
std::vector<std::string> outcomes(std::string_view bytes, std::size_t piece) {
  static const std::vector proxies{*net::Network::parse("::/0")};
  boost::beast::flat_buffer input;
  std::vector<std::string> requests;
  while (true) {
    http::Request request;
    RequestReader reader(request, [](const http::Request&) { return body_limit; });
    for (auto step = reader.advance(input); !step || *step != RequestReader::Step::complete;
         step = reader.advance(input)) {
      if (!step) expect(text::is_valid(http::problem(step.error()).body().own));
      if (!step || (bytes.empty() && *step == RequestReader::Step::read_more)) return requests;
      const std::size_t count = boost::asio::buffer_copy(input.prepare(piece), boost::asio::buffer(bytes));
      input.commit(count);
      bytes.remove_prefix(count);
    }
    expect(request.body().size() <= body_limit);
    net::client_behind(proxies, {}, request.header("x-forwarded-for").value_or(""));
    requests.push_back(std::string(request.method_string()) + ' ' + request.body());
  }
}

}  // namespace

void fuzz(std::string_view bytes) { expect(outcomes(bytes, 3) == outcomes(bytes, bytes.size())); }
