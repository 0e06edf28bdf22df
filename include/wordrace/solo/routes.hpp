#pragma once

#include <string>
#include <vector>

#include "wordrace/http/rate_limiter.hpp"
#include "wordrace/http/router.hpp"
#include "wordrace/scoring/dictionary.hpp"
#include "wordrace/store/store.hpp"
#include "wordrace/system/crypto.hpp"

namespace wordrace::solo {

/// What the routes work with. All that it refers to outlives the router.
struct Services {
  std::vector<store::Store*> stores;  ///< By `Request::loop_index`.
  const crypto::Keys& keys;
  http::RateLimiter& limiter;
  const scoring::Dictionary& dictionary;
  std::string public_prefix;  ///< The path of `--public-url`, without a final slash.
};

/// The Jotto, Tuffle and 2048 APIs.
void add_routes(http::Router& router, const Services& services);

}  // namespace wordrace::solo
