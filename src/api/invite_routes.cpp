// The link that guests join by, as text and as a QR code.
#include <fmt/core.h>
#include <qrcodegen.hpp>

#include "gate.hpp"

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

Result<std::string> base_url(const Reach& reach, const http::Request& request) {
  if (reach.public_url) return *reach.public_url;
  std::string_view prefix = request.parameter("prefix").value_or("");
  if (!is_plain_path(prefix))
    return Refusal{Fault::bad_request, "prefix must be a plain path, such as /games/w."};
  if (prefix.ends_with('/')) prefix.remove_suffix(1);
  // Anyone can send the header, but it shapes only their own answer.
  const bool is_secure = request.header("x-forwarded-proto") == "https";
  return fmt::format("{}://{}{}", is_secure ? "https" : "http",
                     reachable_host(reach, request.header("host").value_or("localhost")), prefix);
}

void with_link(Services& services, const CallPtr& call, std::function<void(const std::string& link)> show) {
  const auto base = base_url(services.reach, call->request);
  if (!base) return call->respond(http::problem(base.error()));
  enter(services, call, {}, [show = std::move(show), base = *base](const CallPtr&, const Entry& entry) {
    show(base + "/join/" + entry.lobby().code);
  });
}

http::Response as_qr(const std::string& link) {
  constexpr int margin = 4;
  const QrCode code = QrCode::encodeText(link.c_str(), QrCode::Ecc::MEDIUM);
  std::string squares;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y)) squares += fmt::format("M{},{}h1v1h-1z", x + margin, y + margin);
    }
  }
  return {200, "image/svg+xml",
          fmt::format(
              R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
              R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}" fill="#000"/></svg>)",
              code.getSize() + 2 * margin, squares)};
}

void invite(Services& services, const CallPtr& call) {
  with_link(services, call, [call](const std::string& link) {
    call->respond(http::json(200, fmt::format(R"({{"url":"{}"}})", link)));
  });
}

void qr_code(Services& services, const CallPtr& call) {
  with_link(services, call, [&services, call](const std::string& link) {
    constexpr std::size_t cost_per_character = 100;
    refuse(call, services.background.offer({call->request.client, rooms::FairQueue::Kind::qr_code,
                                            cost_per_character * link.size(),
                                            [call, link] { call->respond(as_qr(link)); }}));
  });
}

}  // namespace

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

void add_invite_routes(http::Router& router, Services& services) {
  router.add("GET", "/api/v1/lobbies/{code}/invite", with(services, invite));
  router.add("GET", "/api/v1/lobbies/{code}/qr.svg", with(services, qr_code));
}

}  // namespace wordrace::api
