#include "budgets.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace wordrace::rooms {

std::optional<store::Charge> charge_for(const lobby::Lobby& lobby, const lobby::Records& records,
                                        const std::string& payer) {
  if (std::holds_alternative<lobby::Opened>(records.front()) && !payer.empty())
    return store::Charge{"lobbies", payer, 1, limits::lobbies_per_address};

  const auto* change = std::get_if<lobby::WordsChanged>(&records.front());
  if (!change) return std::nullopt;
  // The latest game's list is kept for its recaps.
  const auto kept = lobby.game_list();
  if (!change->list) return kept ? std::nullopt : std::optional(store::Charge{"lists"});
  const std::size_t bytes = change->list->text().size() + (kept ? kept->text().size() : 0);
  store::Charge charge{"lists", payer, static_cast<std::int64_t>(std::max(bytes, limits::least_list_bytes))};
  if (!payer.empty()) charge.payer_limit = limits::list_bytes_per_address;
  charge.total_limit = limits::list_bytes;
  return charge;
}

Refusal no_room(store::Written written, bool for_list) {
  if (written == store::Written::full) {
    return {Fault::busy, for_list ? "This server holds as many word lists as it can. Try again later."
                                  : "This server holds as many lobbies as it can. Try again later."};
  }
  const std::string held =
      for_list ? fmt::format("{} MiB of word lists", limits::list_bytes_per_address / limits::mib)
               : fmt::format("{} lobbies", limits::lobbies_per_address);
  return {Fault::rate_limited, fmt::format("One address can hold {}, and yours has no room for more. A lobby "
                                           "frees its share after two idle hours.",
                                           held)};
}

}  // namespace wordrace::rooms
