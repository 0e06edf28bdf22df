// The link that guests join by, as text and as a QR code.
#include <fmt/format.h>
#include <qrcodegen.hpp>

#include "wordrace/base/json.hpp"

#include "room_request.hpp"

namespace wordrace::api {
namespace {

using qrcodegen::QrCode;

constexpr std::size_t max_prefix_bytes = 200;

bool is_plain_path(std::string_view prefix) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/-._~%@+";
  return prefix.empty() || (prefix.starts_with('/') && prefix.size() <= max_prefix_bytes &&
                            prefix.find_first_not_of(allowed) == std::string_view::npos);
}

/// The request's host and port, unless that host would mean their own device to a guest.
std::string reachable_host(const Reach& reach, std::string_view authority) {
  const std::size_t colon = authority.ends_with(']') ? std::string_view::npos : authority.rfind(':');
  const std::string_view name = authority.substr(0, colon);
  const bool is_local = name == "localhost" || name == "[::1]" || name == "0.0.0.0" ||
                        (name.starts_with("127.") && net::parse_address(name));
  if (!is_local || !reach.lan_address) return std::string(authority);
  return fmt::format("{}{}", *reach.lan_address, authority.substr(name.size()));
}

http::Async<Result<std::string>> join_link(Backend& backend, const Request& request) {
  auto link = base_url(backend.reach, request);
  if (!link) co_return link;
  RoomRequest asked{.respond = [&](const Admitted& caller) {
    *link += "/join/" + caller.lobby.code;
    return Response(204);
  }};
  if (const auto found = co_await ask_room(backend, request, std::move(asked)); !found)
    co_return found.error();
  co_return link;
}

Response as_qr(const std::string& link) {
  constexpr int margin = 4;
  const QrCode code = QrCode::encodeText(link.c_str(), QrCode::Ecc::MEDIUM);
  std::string squares;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) squares += fmt::format("M{},{}h1v1h-1z", x + margin, y + margin);
    }
  }
  return Response(
      200, "image/svg+xml",
      {fmt::format(
          R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
          R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}" fill="#000"/></svg>)",
          code.getSize() + 2 * margin, squares)});
}

}  // namespace

Result<std::string> base_url(const Reach& reach, const Request& request) {
  return base_url(reach, request, request.parameter("prefix").value_or(""));
}

Result<std::string> base_url(const Reach& reach, const Request& request, std::string_view prefix) {
  if (reach.public_url) return *reach.public_url;
  if (!is_plain_path(prefix)) return Refusal{Fault::bad_request, "bad_prefix"};
  if (prefix.ends_with('/')) prefix.remove_suffix(1);
  // Anyone can send the header, but it shapes only their own answer.
  const bool is_secure = request.header("x-forwarded-proto") == "https";
  return fmt::format("{}://{}{}", is_secure ? "https" : "http",
                     reachable_host(reach, request.header("host").value_or("localhost")), prefix);
}

Answer invite(Backend& backend, const Request& request) {
  const auto link = co_await join_link(backend, request);
  if (!link) co_return link.error();
  co_return json_response(200, json_object({{"url", *link}}));
}

Answer qr_code(Backend& backend, const Request& request) {
  constexpr std::size_t cost_per_character = 100;
  const auto link = co_await join_link(backend, request);
  if (!link) co_return link.error();
  const auto draw = [&] { return as_qr(*link); };
  co_return co_await in_background<Response>(backend, request, rooms::FairQueue::Kind::qr_code,
                                             cost_per_character * link->size(), draw);
}

std::string terminal_qr(const std::string& text) {
  constexpr int margin = 2;
  constexpr std::array<std::string_view, 4> halves{" ", "▄", "▀", "█"};
  const QrCode code = QrCode::encodeText(text.c_str(), QrCode::Ecc::LOW);
  std::string drawn;
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    drawn += "  \x1b[30;107m";  // Black on white.
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      drawn += halves[(code.getModule(x, y) ? 2U : 0U) + (code.getModule(x, y + 1) ? 1U : 0U)];
    }
    drawn += "\x1b[0m\n";
  }
  return drawn;
}

}  // namespace wordrace::api
