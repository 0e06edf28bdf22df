#include "budgets.hpp"

#include <algorithm>

#include "wordrace/rooms/rooms.hpp"

namespace wordrace::rooms {
namespace {

using lobby::Purpose;
using store::Charge;

struct Budget {
  std::string_view name;
  std::int64_t per_address;
  std::optional<std::int64_t> in_all;
  std::string_view address_full;
  std::string_view server_full;

  Charge charge(const std::string& payer, std::size_t amount = 1) const {
    return {std::string(name), payer, static_cast<std::int64_t>(amount),
            payer.empty() ? std::nullopt : std::optional(per_address), in_all};
  }
};

constexpr Budget lobbies{
    "lobbies", limits::lobbies_per_address, {}, "address_full_of_lobbies", "server_full_of_lobbies"};
constexpr Budget kept{"kept", limits::kept_lobbies_per_address, limits::kept_lobbies,
                      "address_full_of_kept_lobbies", "server_full_of_kept_lobbies"};
constexpr Budget challenges{"challenges", limits::challenges_per_address, limits::challenges,
                            "address_full_of_challenges", "server_full_of_challenges"};
constexpr Budget lists{"lists", limits::list_bytes_per_address, limits::list_bytes, "address_full_of_lists",
                       "server_full_of_lists"};

std::optional<Charge> for_strangers(const lobby::Lobby& lobby, const lobby::Records& records) {
  int arrivals = 0;
  for (const lobby::Record& record : records) {
    if (const auto* joined = std::get_if<lobby::Joined>(&record); joined && joined->player.is_person())
      ++arrivals;
    if (const auto* left = std::get_if<lobby::Left>(&record); left && lobby.find(left->player)->is_person())
      --arrivals;
  }
  return arrivals == 0 ? std::nullopt
                       : std::optional(Charge{strangers_budget, "", lobby.people() + arrivals});
}

std::optional<Charge> for_list(const lobby::Lobby& lobby, const lobby::WordsChanged& change,
                               const std::string& payer) {
  // The latest game's list is kept for its recaps.
  const auto played = lobby.game_list();
  if (!change.list) return played ? std::nullopt : std::optional(Charge{std::string(lists.name)});
  return lists.charge(
      payer, std::max(change.list->bytes() + (played ? played->bytes() : 0), limits::least_list_bytes));
}

}  // namespace

std::optional<Charge> charge_for(const lobby::Lobby& lobby, const lobby::Records& records,
                                 const std::string& payer) {
  const auto* opened = std::get_if<lobby::Opened>(&records.front());
  if ((opened ? opened->purpose : lobby.purpose) == Purpose::quick_match)
    return for_strangers(lobby, records);
  if (opened && opened->purpose == Purpose::challenge) return challenges.charge(payer);
  if (opened && opened->settings.keep) return kept.charge(payer);
  if (opened) return payer.empty() ? std::nullopt : std::optional(lobbies.charge(payer));

  if (const auto* change = std::get_if<lobby::WordsChanged>(&records.front()))
    return for_list(lobby, *change, payer);
  const auto* change = std::get_if<lobby::SettingsChanged>(&records.front());
  if (!change || change->settings.keep == lobby.settings.keep) return std::nullopt;
  if (change->settings.keep) return kept.charge(payer);
  Charge ordinary = lobbies.charge(payer);
  ordinary.frees = kept.name;
  return ordinary;
}

Refusal over_budget(store::Written written, const std::optional<Charge>& charge) {
  const Budget* budget = &lobbies;
  for (const Budget* each : {&kept, &challenges, &lists}) {
    if (charge && charge->budget == each->name) budget = each;
  }
  if (written == store::Written::full) return {Fault::busy, budget->server_full};
  if (budget == &lists)
    return {Fault::rate_limited, lists.address_full, {{"mib", limits::list_bytes_per_address / limits::mib}}};
  return {Fault::rate_limited,
          budget->address_full,
          {{budget == &challenges ? "challenges" : "lobbies", budget->per_address}}};
}

}  // namespace wordrace::rooms
