#include "wordrace/lobby/series.hpp"

#include <algorithm>
#include <numeric>

#include "wordrace/base/limits.hpp"

namespace wordrace::lobby {
namespace {

constexpr Millis night_ends_after = std::chrono::hours(6);

/// Nobody wins a game in which nobody scored. With teams, all of the best team win.
bool has_won(const Scoresheet& game, const Standing& standing) {
  const auto has_scored = [](const Standing& each) { return each.score > 0; };
  if (std::ranges::none_of(game.standings, has_scored)) return false;
  const auto team = std::ranges::find(game.team_standings, standing.team, &Standing::side);
  return (team == game.team_standings.end() ? standing : *team).place == 1;
}

void add_to(SeriesTable& table, const Scoresheet& game, const std::function<bool(PlayerId)>& has_seat) {
  for (const Standing& standing : game.standings) {
    auto row = std::ranges::find(table, standing.side, &SeriesRow::player);
    if (row == table.end()) row = table.insert(row, {standing.side});
    ++row->games;
    row->wins += has_won(game, standing) ? 1 : 0;
    row->points += standing.score;
  }
  std::ranges::sort(table, {},
                    [](const SeriesRow& row) { return std::tuple(-row.wins, -row.points, row.player); });
  for (auto row = table.end(); table.size() > limits::series_rows && row != table.begin();) {
    if (--row; !has_seat(row->player)) row = table.erase(row);
  }
}

}  // namespace

Scoresheet scoresheet_of(const GameRecord& game, Standings standings) {
  Scoresheet sheet{.game = game.number,
                   .rounds = static_cast<int>(game.rounds.size()),
                   .standings = std::move(standings),
                   .team_standings = game.team_standings};
  for (const Standing& standing : sheet.standings) {
    auto& by_round = sheet.points.emplace_back();
    for (const auto& round : game.rounds) {
      std::optional<int>& points = by_round.emplace_back();
      const EndedBoard* played = round->of(standing.side);
      if (!played) continue;
      for (const Board* board : played->all()) points = points.value_or(0) + board->points.total();
    }
  }
  return sheet;
}

void Series::add(Scoresheet game, const std::function<bool(PlayerId)>& has_seat) {
  add_to(tonight, game, has_seat);
  add_to(all_time, game, has_seat);
  games.push_back(std::make_shared<const Scoresheet>(std::move(game)));
  const auto lines = [](const auto& each) { return each->standings.size(); };
  while (games.size() > limits::past_games ||
         std::transform_reduce(games.begin(), games.end(), std::size_t{0}, std::plus{}, lines) >
             limits::past_standings) {
    games.erase(games.begin());
  }
}

void Series::strike_off(PlayerId player) {
  for (SeriesTable* table : {&tonight, &all_time})
    std::erase_if(*table, [&](const SeriesRow& row) { return row.player == player; });
}

std::optional<Time> Series::night_ends_at() const {
  if (tonight.empty() || games.empty()) return std::nullopt;
  return games.back()->ended_at + night_ends_after;
}

std::set<PlayerId> Series::players() const {
  std::set<PlayerId> named;
  for (const SeriesRow& row : tonight) named.insert(row.player);
  for (const SeriesRow& row : all_time) named.insert(row.player);
  for (const auto& game : games) {
    for (const Standing& standing : game->standings) named.insert(standing.side);
  }
  return named;
}

}  // namespace wordrace::lobby
