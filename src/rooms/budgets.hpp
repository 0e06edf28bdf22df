#pragma once

#include "wordrace/lobby/records.hpp"
#include "wordrace/store/store.hpp"

/// What one address, and all together, may have the store hold: so many lobbies, kept lobbies and challenges,
/// and so many bytes of lists. The people in quick matches are a budget too, with no limit, so that any node
/// can count them.
namespace wordrace::rooms {

/// What `lobby` would take up once it has `records`, if they change that. An empty `payer` has no limit.
std::optional<store::Charge> charge_for(const lobby::Lobby& lobby, const lobby::Records& records,
                                        const std::string& payer);

/// Why the store had no room for that.
Refusal over_budget(store::Written written, const std::optional<store::Charge>& charge);

}  // namespace wordrace::rooms
