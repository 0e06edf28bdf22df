#include "sides.hpp"

#include <algorithm>

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

std::vector<Side> player_sides(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  std::vector<Side> sides;
  for (const Player& player : lobby.players) {
    if (!player.playing || player.first_round > lobby.round.number || player.out_after == 0) continue;
    Side side{player.id,        {player.id},           player.tally,
              player.tally,     player.round_points(), player.health.value_or(0),
              player.out_after, player.out_at};
    if (lobby.settings.scoring == scoring::Scheme::guesses) side.ranked_tally.total_time = {};
    if (std::ranges::count(newly_out, player.id) > 0) side.out_after = lobby.round.number;
    sides.push_back(std::move(side));
  }
  return sides;
}

/// A team earns the mean of its members' points each round, so that a larger one has no edge.
Side team_of(const Lobby& lobby, int number, const std::vector<Side>& members) {
  Side team{.id = number};
  int boards = 0;
  for (const Side& member : members) {
    team.members.push_back(member.id);
    team.health += member.health;
    if (lobby.phase != Phase::playing || !lobby.has_board(*lobby.find(member.id))) continue;
    ++boards;
    team.round_points += member.round_points;
  }
  team.round_points /= std::max(boards, 1);
  const Standings& earlier = lobby.game().team_standings;
  const auto before = std::ranges::find(earlier, number, &Standing::side);
  team.tally.score = (before == earlier.end() ? 0 : before->score) + team.round_points;
  team.ranked_tally = team.tally;
  if (std::ranges::all_of(members, [](const Side& member) { return member.out_after.has_value(); })) {
    team.out_after = std::ranges::max(members, {}, &Side::out_after).out_after;
    team.out_at = std::ranges::max(members, {}, &Side::out_at).out_at;
  }
  return team;
}

std::vector<Side> team_sides(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  if (lobby.settings.teams == 0) return {};
  std::map<int, std::vector<Side>> members;
  for (Side& side : player_sides(lobby, newly_out))
    members[side_of(*lobby.find(side.id))].push_back(std::move(side));
  std::vector<Side> teams;
  teams.reserve(members.size());
  for (const auto& [number, its_members] : members) teams.push_back(team_of(lobby, number, its_members));
  return teams;
}

Standings ranked(const Lobby& lobby, const std::vector<Side>& sides) {
  std::vector<scoring::Entrant> entrants;
  entrants.reserve(sides.size());
  for (const Side& side : sides) entrants.push_back({mode_of(lobby).precedence(side), side.ranked_tally});
  Standings standings;
  for (const auto& [entrant, place] : scoring::rank(entrants)) {
    const Side& side = sides[entrant];
    standings.push_back({side.id, side.tally.score, place, side.tally.rounds_solved, side.tally.total_time,
                         side.out_after, side.out_at});
  }
  return standings;
}

}  // namespace

std::vector<Side> sides_of(const Lobby& lobby) {
  return lobby.settings.teams > 0 ? team_sides(lobby, {}) : player_sides(lobby, {});
}

int count_sides(const Lobby& lobby, const std::function<bool(const Player&)>& counts) {
  int players = 0;
  std::set<int> teams;
  for (const Player& player : lobby.players) {
    if (!counts(player)) continue;
    if (player.options.team) teams.insert(*player.options.team);
    ++players;
  }
  return lobby.settings.teams > 0 ? static_cast<int>(teams.size()) : players;
}

Standings rank_players(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  Standings standings = ranked(lobby, player_sides(lobby, newly_out));
  for (Standing& standing : standings) standing.team = lobby.find(standing.side)->options.team;
  return standings;
}

Standings rank_teams(const Lobby& lobby, const std::vector<PlayerId>& newly_out) {
  return ranked(lobby, team_sides(lobby, newly_out));
}

}  // namespace wordrace::lobby
