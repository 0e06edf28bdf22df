#include "tokens.hpp"

#include <fmt/core.h>

#include "wordrace/base/number.hpp"

namespace wordrace::api {

std::string make_token(const crypto::Keys& keys, std::string_view code, rooms::Seat seat) {
  const std::string claim = fmt::format("{}.{:x}", seat.player, seat.key);
  return fmt::format("{}.{}", claim, keys.sign("token", fmt::format("{}.{}", code, claim)));
}

std::optional<rooms::Seat> read_token(const crypto::Keys& keys, std::string_view code,
                                      std::string_view token) {
  const std::size_t last_dot = token.rfind('.');
  if (last_dot == std::string_view::npos) return std::nullopt;
  const std::string_view claim = token.substr(0, last_dot);
  if (!keys.verify("token", fmt::format("{}.{}", code, claim), token.substr(last_dot + 1)))
    return std::nullopt;

  // We signed it, so it is well formed.
  const std::size_t dot = claim.find('.');
  return rooms::Seat{*parse_number<lobby::PlayerId>(claim.substr(0, dot)),
                     *parse_number<lobby::SeatKey>(claim.substr(dot + 1), 16)};
}

std::string make_watch_id(const crypto::Keys& keys, std::string_view code) {
  return keys.seal("watch", code);
}

std::optional<std::string> read_watch_id(const crypto::Keys& keys, std::string_view watch_id) {
  return keys.unseal("watch", watch_id);
}

}  // namespace wordrace::api
