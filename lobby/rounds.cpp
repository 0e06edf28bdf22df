// How a round begins and ends.
#include <algorithm>

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

bool is_game_over(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  const auto stays = [&](const Player& player) {
    return player.is_still_in() && std::ranges::count(newly_out, player.id) == 0;
  };
  return lobby.round.number >= mode_of(lobby).rounds(lobby.settings) ||
         count_sides(lobby, stays) < mode_of(lobby).fewest_sides();
}

}  // namespace

Millis lead_in(const Settings& settings) {
  return std::min<Millis>(std::chrono::seconds(3), settings.pause_length());
}

Records after_countdown(const Context& context) {
  if (is_game_over(context.lobby, {})) return {GameEnded{rank_players(context.lobby), context.now}};
  if (context.lobby.challenge) return {next_stage(context)};
  Records records = mode_of(context.lobby).deal(context);
  auto& round = std::get<RoundStarted>(records.front());
  round.crowd_answer = draw_crowd_answer(context, round);
  return records;
}

Records end_round(const Context& context, Ending ending) {
  const Lobby& lobby = context.lobby;
  std::vector<Side> sides = sides_of(lobby);
  std::erase_if(sides, [](const Side& side) { return side.out_after.has_value(); });

  RoundEnded ended{.cut_short = ending != Ending::played_out};
  for (const SideId id : ending == Ending::stopped ? std::vector<SideId>{} : mode_of(lobby).going_out(sides))
    std::ranges::copy(std::ranges::find(sides, id, &Side::id)->members, std::back_inserter(ended.out));
  ended.standings = rank_players(lobby, ended.out);
  ended.team_standings = rank_teams(lobby, ended.out);
  const bool is_last = ending == Ending::stopped || is_game_over(lobby, ended.out);
  if (!is_last) ended.next_at = context.now + lobby.settings.pause_length();

  Records records{ended};
  for (const PlayerId player : ended.out) records.emplace_back(WentOut{player});
  if (is_last) records.emplace_back(GameEnded{ended.standings, context.now});
  return records;
}

}  // namespace wordrace::lobby
