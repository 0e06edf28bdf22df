#pragma once

#include "wordrace/http/rate_limiter.hpp"
#include "wordrace/http/router.hpp"
#include "wordrace/scoring/language.hpp"
#include "wordrace/solo/saved_games.hpp"
#include "wordrace/system/crypto.hpp"

/// The Jotto, Tuffle and 2048 APIs. Each words its refusals as its own clients expect.
namespace wordrace::solo {

/// What the handlers work with. It outlives the router.
struct SoloGames {
  std::vector<store::Store*> stores;  ///< By `Request::loop_index`.
  const crypto::Keys& keys;
  http::RateLimiter& limiter;
  const scoring::Languages& languages;
  std::string public_prefix;  ///< The path of `--public-url`, without a final slash.
  SavedGames tuffle{{"tuffle", "Tuffle", limits::tuffle_idle_time}, stores};
  SavedGames twenty48{{"2048", "2048", limits::twenty48_idle_time}, stores};
};

using Handler = http::Answer(SoloGames& games, const http::Request& request);

Handler jotto_start, jotto_guess;
Handler tuffle_read, tuffle_letter, tuffle_delete, tuffle_enter, tuffle_restart;
Handler twenty48_start, twenty48_read, twenty48_move, twenty48_greeting;

}  // namespace wordrace::solo
