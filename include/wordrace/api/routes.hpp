#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordrace/http/rate_limiter.hpp"
#include "wordrace/http/router.hpp"
#include "wordrace/rooms/rooms.hpp"
#include "wordrace/system/crypto.hpp"

namespace wordrace::api {

/// Where guests can reach this server, for invitations.
struct Reach {
  std::optional<std::string> public_url;   ///< Without a final slash.
  std::optional<std::string> lan_address;  ///< Set if the server listens there.
};

/// What the routes work with. It outlives the router.
struct Services {
  rooms::Rooms& rooms;
  std::vector<store::Store*> stores;  ///< By `Request::loop_index`.
  const crypto::Keys& keys;
  http::RateLimiter& limiter;
  const scoring::Dictionary& dictionary;
  rooms::FairQueue& background;
  Reach reach;
};

/// The lobby's API, the pages and /healthz.
void add_routes(http::Router& router, Services& services);

std::size_t body_limit(const http::Request& request);

/// A QR code drawn with block characters, for a terminal of any colours.
std::string terminal_qr(const std::string& text);

}  // namespace wordrace::api
