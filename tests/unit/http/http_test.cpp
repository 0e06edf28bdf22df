#include <algorithm>

#include <doctest/doctest.h>

#include "wordrace/http/rate_limiter.hpp"

#include "request_reader.hpp"
#include "tokens.hpp"

namespace wordrace::http {
namespace {

using namespace std::chrono_literals;

/// The first request in `bytes`, which arrive `piece` at a time.
Result<Request> read(std::string_view bytes, std::size_t piece = 4096) {
  Request request;
  RequestReader reader(request, [](const Request&) { return std::size_t{1024}; });
  boost::beast::flat_buffer input;
  while (true) {
    const auto step = reader.advance(input);
    if (!step) return step.error();
    if (*step == RequestReader::Step::complete) return request;
    REQUIRE_FALSE(bytes.empty());
    const std::size_t count = boost::asio::buffer_copy(input.prepare(piece), boost::asio::buffer(bytes));
    input.commit(count);
    bytes.remove_prefix(count);
  }
}

net::Address address(std::string_view text) { return *net::parse_address(text); }

TEST_CASE("a request is the same however its bytes are split") {
  for (const std::size_t piece : {1U, 7U, 4096U}) {
    const auto request = read(
        "\r\nPOST /a/b%20c/[?x=1+2&0.5 HTTP/1.1\r\nHost: h\r\nX-A: 1\r\nTransfer-Encoding: chunked\r\nx-a: "
        "2\r\n\r\n"
        "2\r\nhe\r\n3;note\r\nllo\r\n0\r\nAuthorization: late\r\n\r\n",
        piece);
    REQUIRE(request);
    CHECK(request->path == std::vector<std::string>{"a", "b c", "["});
    CHECK(request->parameter("x") == "1 2");
    CHECK(request->header("x-a") == "1, 2");
    CHECK(request->body() == "hello");
    CHECK_FALSE(request->header("authorization"));
  }
}

TEST_CASE("every part of a request is bounded") {
  const std::string chunked = "POST / HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n";
  const std::string much(9000, 'a');
  CHECK(read("GET /" + much + " HTTP/1.1\r\nHost: h\r\nX: " + much + "\r\n\r\n").error().fault ==
        Fault::headers_too_large);
  CHECK(read(chunked + "1;" + much + much + much).error().fault == Fault::headers_too_large);
  CHECK(read(chunked + "0\r\nX: " + much + much + much).error().fault == Fault::headers_too_large);
  CHECK(read(chunked + "401\r\n" + much).error().fault == Fault::too_large);
  CHECK(read("POST / HTTP/1.1\r\nHost: h\r\nContent-Length: 1025\r\n\r\n").error().fault == Fault::too_large);
}

TEST_CASE("a body whose end is in doubt is refused") {
  for (const std::string framing :
       {"Content-Length: 1\r\nContent-Length: 2", "Content-Length: 1, 2", "Content-Length: +1",
        "Content-Length: 1\r\nTransfer-Encoding: chunked", "Transfer-Encoding: chunked, gzip"}) {
    CHECK(read("POST / HTTP/1.1\r\nHost: h\r\n" + framing + "\r\n\r\nab").error().fault ==
          Fault::bad_request);
  }
}

TEST_CASE("X-Forwarded-For is believed only as far back as our own proxies") {
  const std::vector proxies{*net::Network::parse("10.0.0.0/9"), *net::Network::parse("::1")};
  const auto client = [&](std::string_view peer, std::string_view header) {
    return net::client_behind(proxies, address(peer), header);
  };
  CHECK(client("10.128.0.1", "192.0.2.1") == address("10.128.0.1"));
  CHECK(client("10.127.0.1", "192.0.2.9, 192.0.2.1:555, 10.0.0.2") == address("192.0.2.1"));
  CHECK(client("::1", "[2001:db8::1]:555") == address("2001:db8::1"));
  CHECK(client("::1", "192.0.2.9, unknown") == address("::1"));
  CHECK_FALSE(net::Network::parse("10.0.0.0/33"));
}

TEST_CASE("an IPv6 network is one client") {
  CHECK(net::client_key(address("2001:db8::1")) == net::client_key(address("2001:db8::ffff:2")));
  CHECK(net::client_key(address("2001:db8::1")) != net::client_key(address("2001:db8:0:1::1")));
  CHECK(net::client_key(address("192.0.2.1")) != net::client_key(address("192.0.2.2")));
}

TEST_CASE("a rate allows its burst, then one each interval, and survives a flood of other keys") {
  static constexpr limits::Rate rate{.burst = 3, .interval = 2s};
  Time now(1h);
  RateLimiter limiter(true, [&] { return now; });
  for (int spent = 0; spent < 3; ++spent) CHECK_FALSE(limiter.spend(rate, 0));
  CHECK(limiter.spend(rate, 0) == 2s);
  for (std::uint64_t other = 1; other < limits::rate_limit_keys * 11 / 10; ++other)
    limiter.spend(rate, other);
  now += 500ms;
  CHECK(limiter.spend(rate, 0) == 1500ms);
  now += 1500ms;
  CHECK_FALSE(limiter.spend(rate, 0));
}

TEST_CASE("a token is good for one seat of one lobby on one server, and for nothing once edited") {
  const crypto::Keys keys(crypto::Keys::new_secret());
  const std::string token = api::make_token(keys, "K7MQ2X", {7, 0xABC});
  CHECK(api::read_token(keys, "K7MQ2X", token)->player == 7);
  CHECK(api::read_token(keys, "K7MQ2X", token)->key == 0xABC);
  CHECK_FALSE(api::read_token(keys, "K7MQ2Z", token));
  CHECK_FALSE(api::read_token(crypto::Keys(crypto::Keys::new_secret()), "K7MQ2X", token));
  for (std::size_t at = 0; at < token.size(); ++at) {
    std::string edited = token;
    edited[at] = static_cast<char>(edited[at] ^ 1);
    CHECK_FALSE(api::read_token(keys, "K7MQ2X", edited));
    CHECK_FALSE(api::read_token(keys, "K7MQ2X", token.substr(0, at)));
  }
}

}  // namespace
}  // namespace wordrace::http
