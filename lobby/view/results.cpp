#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wordrace/lobby/view.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::view {
namespace {

/// Whether a spreadsheet would take `name` for a formula, a number, a date or a truth value.
bool would_be_converted(std::string_view name) {
  const std::string plain = text::fold(name);
  if (plain.empty() || plain == "true" || plain == "false") return true;
  const bool is_formula = std::string_view("=+-@").find(plain.front()) != std::string_view::npos;
  const bool is_figure = plain.find_first_of("0123456789") != std::string::npos &&
                         plain.find_first_not_of("0123456789e.,:/%$()+- ") == std::string::npos;
  return is_formula || is_figure;
}

std::string text_cell(std::string_view name) {
  std::string cell = would_be_converted(name) ? "\"'" : "\"";
  for (const char byte : name) cell.append(byte == '"' ? 2 : 1, byte);
  return cell + '"';
}

std::string next_cell(std::optional<int> number) { return number ? fmt::format(",{}", *number) : ","; }

}  // namespace

std::string results_csv(const lobby::Lobby& lobby) {
  const lobby::GameRecord& game = lobby.game();
  return results_csv(lobby,
                     scoresheet_of(game, game.final_standings ? *game.final_standings : rank_players(lobby)));
}

std::string results_csv(const lobby::Lobby& lobby, const lobby::Scoresheet& game) {
  const lobby::Standings& teams = game.team_standings;
  const lobby::Standing last = game.standings.empty() ? lobby::Standing{} : game.standings.back();
  // Excel needs the byte order mark to read UTF-8. The name comes first because a spreadsheet that splits
  // at semicolons honours quotes only at the start of a line.
  std::string csv = "\xEF\xBB\xBFName,Place,Score,Rounds solved";
  for (int round = 1; round <= game.rounds; ++round) csv += fmt::format(",Round {}", round);
  if (!teams.empty()) csv += ",Team,Team place,Team score";
  if (last.out_after) csv += last.out_at ? ",Out after seconds" : ",Knocked out in";
  csv += "\r\n";
  for (std::size_t line = 0; line < game.standings.size(); ++line) {
    const lobby::Standing& standing = game.standings[line];
    csv += fmt::format("{},{},{},{}", text_cell(lobby.name_of(standing.side)), standing.place, standing.score,
                       standing.solved);
    for (const std::optional<int>& points : game.points.at(line)) csv += next_cell(points);
    if (const auto team = std::ranges::find(teams, standing.team, &lobby::Standing::side); !teams.empty())
      csv += team == teams.end() ? ",,," : fmt::format(",{},{},{}", team->side, team->place, team->score);
    if (last.out_after)
      csv +=
          next_cell(standing.out_at ? static_cast<int>(standing.out_at->count() / 1000) : standing.out_after);
    csv += "\r\n";
  }
  return csv;
}

std::string report_csv(const std::vector<lobby::WordReport>& words) {
  std::string csv = "\xEF\xBB\xBFWord,Round,Played,Solved,Mean guesses,Common misses\r\n";
  for (const auto& [round, word, played, solved, mean_guesses, common_misses] : words) {
    csv += fmt::format("{},{},{},{},{},{}\r\n", text_cell(word), round, played, solved,
                       mean_guesses ? fmt::to_string(*mean_guesses) : "",
                       common_misses.empty() ? "" : text_cell(fmt::to_string(fmt::join(common_misses, " "))));
  }
  return csv;
}

}  // namespace wordrace::view
