#include "budgets.hpp"

#include <algorithm>

#include "lifetime.hpp"

namespace wordrace::rooms {

std::optional<store::Charge> charge_for(const lobby::Lobby& lobby, const lobby::Records& records,
                                        const std::string& payer) {
  if (const auto keep = new_keeping(lobby, records)) {
    store::Charge charge{*keep ? "kept" : "lobbies", payer, 1};
    if (!payer.empty())
      charge.payer_limit = *keep ? limits::kept_lobbies_per_address : limits::lobbies_per_address;
    if (*keep) charge.total_limit = limits::kept_lobbies;
    if (!*keep) charge.frees = "kept";
    return payer.empty() && !*keep && !lobby.exists() ? std::nullopt : std::optional(charge);
  }
  const auto* change = std::get_if<lobby::WordsChanged>(&records.front());
  if (!change) return std::nullopt;
  // The latest game's list is kept for its recaps.
  const auto kept = lobby.game_list();
  if (!change->list) return kept ? std::nullopt : std::optional(store::Charge{"lists"});
  const std::size_t bytes = change->list->bytes() + (kept ? kept->bytes() : 0);
  store::Charge charge{"lists", payer, static_cast<std::int64_t>(std::max(bytes, limits::least_list_bytes))};
  if (!payer.empty()) charge.payer_limit = limits::list_bytes_per_address;
  charge.total_limit = limits::list_bytes;
  return charge;
}

Refusal over_budget(store::Written written, const lobby::Lobby& lobby, const lobby::Records& records) {
  const auto keep = new_keeping(lobby, records);
  const bool for_list = !keep;
  if (keep == true && written == store::Written::full) return {Fault::busy, "server_full_of_kept_lobbies"};
  if (keep == true)
    return {
        Fault::rate_limited, "address_full_of_kept_lobbies", {{"lobbies", limits::kept_lobbies_per_address}}};
  if (written == store::Written::full)
    return {Fault::busy, for_list ? "server_full_of_lists" : "server_full_of_lobbies"};
  if (for_list)
    return {Fault::rate_limited,
            "address_full_of_lists",
            {{"mib", limits::list_bytes_per_address / limits::mib}}};
  return {Fault::rate_limited, "address_full_of_lobbies", {{"lobbies", limits::lobbies_per_address}}};
}

}  // namespace wordrace::rooms
