#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordrace/api/site.hpp"
#include "wordrace/api/vacancies.hpp"
#include "wordrace/http/rate_limiter.hpp"
#include "wordrace/http/router.hpp"
#include "wordrace/rooms/rooms.hpp"
#include "wordrace/solo/handlers.hpp"
#include "wordrace/system/crypto.hpp"

namespace wordrace::api {

/// Where guests can reach this server, for invitations.
struct Reach {
  std::optional<std::string> public_url;   ///< Without a final slash.
  std::optional<std::string> lan_address;  ///< Set if the server listens there.
};

/// What the handlers work with. It outlives the router.
struct Backend {
  rooms::Rooms& rooms;
  std::vector<store::Store*> stores;  ///< By `Request::loop_index`.
  const crypto::Keys& keys;
  http::RateLimiter& limiter;
  const scoring::Languages& languages;
  rooms::FairQueue& background;
  Reach reach;
  Site site;
  Vacancies vacancies{};

  /// For use on the loop that `request` arrived on.
  store::Store& store_for(const http::Request& request) const { return *stores[request.loop_index]; }
};

/// Every route on the public port.
http::Router make_router(Backend& backend, solo::SoloGames& solo_games);

/// A QR code drawn with block characters, for a terminal of any colours.
std::string terminal_qr(const std::string& text);

}  // namespace wordrace::api
