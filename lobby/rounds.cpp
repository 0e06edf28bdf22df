// How a round begins and ends.
#include <algorithm>

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

bool is_game_over(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  const auto left = std::ranges::count_if(lobby.players, &Player::is_still_in) - std::ssize(newly_out);
  return mode_of(lobby).is_game_over(lobby, static_cast<int>(left));
}

}  // namespace

Millis lead_in(const Settings& settings) {
  return std::min<Millis>(std::chrono::seconds(3), settings.pause_length());
}

Records after_countdown(const Context& context) {
  if (is_game_over(context.lobby, {})) return {GameEnded{rank_sides(context.lobby)}};
  return {mode_of(context.lobby).deal(context)};
}

Records end_round(const Context& context, Ending ending) {
  const Lobby& lobby = context.lobby;
  std::vector<Side> sides = sides_of(lobby);
  std::erase_if(sides, [](const Side& side) { return side.out_after.has_value(); });
  const std::vector<SideId> going_out = mode_of(lobby).going_out(sides);

  RoundEnded ended{.cut_short = ending == Ending::cut_short, .standings = rank_sides(lobby, going_out)};
  for (const SideId id : going_out)
    std::ranges::copy(std::ranges::find(sides, id, &Side::id)->members, std::back_inserter(ended.out));
  const bool is_last = is_game_over(lobby, ended.out);
  if (!is_last) ended.next_at = context.now + lobby.settings.pause_length();

  Records records{ended};
  for (const PlayerId player : ended.out) records.emplace_back(WentOut{player});
  if (is_last) records.emplace_back(GameEnded{ended.standings});
  return records;
}

}  // namespace wordrace::lobby
