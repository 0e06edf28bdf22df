#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::view {
namespace {

void add_exit(json::object& entry, const lobby::Standing& standing) {
  if (standing.out_after) entry["out_after"] = *standing.out_after;
  if (standing.out_at) entry["out_ms"] = standing.out_at->count();
}

json::array series_table(const lobby::Lobby& lobby, const lobby::SeriesTable& table) {
  json::array shown;
  for (const auto& [player, games, wins, points] : table)
    shown.push_back(json::object{{"player", player},
                                 {"name", lobby.name_of(player)},
                                 {"games", games},
                                 {"wins", wins},
                                 {"points", points}});
  return shown;
}

}  // namespace

json::array named(const lobby::Lobby& lobby, const lobby::Standings& standings) {
  json::array shown;
  for (const lobby::Standing& standing : standings) {
    json::object entry{{"player", standing.side},   {"name", lobby.name_of(standing.side)},
                       {"score", standing.score},   {"place", standing.place},
                       {"solved", standing.solved}, {"total_ms", standing.total_ms.count()}};
    add_exit(entry, standing);
    if (standing.team) entry["team"] = *standing.team;
    shown.push_back(std::move(entry));
  }
  return shown;
}

json::array team_table(const lobby::Standings& teams) {
  json::array shown;
  for (const lobby::Standing& team : teams) {
    json::object entry{{"team", team.side}, {"score", team.score}, {"place", team.place}};
    add_exit(entry, team);
    shown.push_back(std::move(entry));
  }
  return shown;
}

json::object series_tables(const lobby::Lobby& lobby) {
  return {{"tonight", series_table(lobby, lobby.series.tonight)},
          {"all_time", series_table(lobby, lobby.series.all_time)}};
}

std::string challenge(const lobby::Lobby& challenge, const lobby::GameRecord& game, const lobby::Run* own) {
  const std::vector<lobby::Run>& runs = challenge.challenge->runs;
  json::array table = named(challenge, *game.final_standings);
  for (json::value& entry : table) {
    const lobby::Run& run = runs.at(entry.at("player").to_number<std::size_t>() - 1);
    entry.get_object().insert(
        {{"rounds_played", run.rounds.size()}, {"bot", run.is_bot}, {"face", json::value_from(run.face)}});
  }
  return json_object({{"expires_at", challenge.challenge->closes_at},
                      {"settings", challenge.settings},
                      {"custom_words", custom_word_count(challenge)},
                      {"letters", keyboard_letters(challenge)},
                      {"you", own ? std::optional(own - runs.data() + 1) : std::nullopt},
                      {"table", table}});
}

std::string past_games(const lobby::Lobby& lobby) {
  json::array games;
  for (const auto& game : lobby.series.games)
    games.push_back(json::object{{"game", game->game},
                                 {"ended_at", unix_ms(game->ended_at)},
                                 {"standings", named(lobby, game->standings)},
                                 {"team_standings", team_table(game->team_standings)}});
  json::object all;
  all["games"] = std::move(games);
  return json::serialize(all);
}

}  // namespace wordrace::view
