#pragma once

#include "wordrace/rooms/visit.hpp"
#include "wordrace/system/crypto.hpp"

/// Tokens and watch ids are derived from the server's key, so neither needs looking up in the store.
namespace wordrace::api {

/// `<player>.<seat key>.<signature>`, signed together with the lobby's code.
std::string make_token(const crypto::Keys& keys, std::string_view code, rooms::Seat seat);
std::optional<rooms::Seat> read_token(const crypto::Keys& keys, std::string_view code,
                                      std::string_view token);

/// The code, sealed.
std::string make_watch_id(const crypto::Keys& keys, std::string_view code);
std::optional<std::string> read_watch_id(const crypto::Keys& keys, std::string_view watch_id);

}  // namespace wordrace::api
