#pragma once

#include "wordrace/lobby/records.hpp"
#include "wordrace/store/store.hpp"

/// What one address, and all together, may have the store hold: so many lobbies, so many of them kept, and so
/// many bytes of lists.
namespace wordrace::rooms {

/// What `lobby` would take up once it has `records`, if they change that. An empty `payer` has no limit.
std::optional<store::Charge> charge_for(const lobby::Lobby& lobby, const lobby::Records& records,
                                        const std::string& payer);

/// Why the store had no room for `records`.
Refusal over_budget(store::Written written, const lobby::Lobby& lobby, const lobby::Records& records);

}  // namespace wordrace::rooms
