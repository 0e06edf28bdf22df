#pragma once

#include "wordrace/store/store.hpp"

/// What nodes tell each other on a log's channel. Each message starts with its sender's origin, which has a
/// fixed length, so that a node can pass over its own.
namespace wordrace::redis {

/// The announcement of an append. If it ends in a space, the entry's data must follow.
std::string hint_for(std::string_view origin, const store::Append& append);
std::string message_for(std::string_view origin, std::string_view text);

/// Tells `watcher` what a message says, unless it is from `own_origin`.
void deliver(std::string_view message, std::string_view own_origin, store::Watcher& watcher);

}  // namespace wordrace::redis
