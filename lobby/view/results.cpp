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

}  // namespace

std::string results_csv(const lobby::Lobby& lobby) {
  const lobby::GameRecord& game = lobby.game();
  // Excel needs the byte order mark to read UTF-8. The name comes first because a spreadsheet that splits
  // at semicolons honours quotes only at the start of a line.
  std::string csv = "\xEF\xBB\xBFName,Place,Score,Rounds solved";
  for (const auto& round : game.rounds) csv += fmt::format(",Round {}", round->round);
  const auto standings = game.final_standings ? *game.final_standings : rank_sides(lobby);
  const bool anyone_out = !standings.empty() && standings.back().out_after;
  csv += anyone_out ? ",Knocked out in\r\n" : "\r\n";
  for (const lobby::Standing& standing : standings) {
    csv += fmt::format("{},{},{},{}", text_cell(lobby.name_of(standing.side)), standing.place, standing.score,
                       standing.solved);
    for (const auto& round : game.rounds) {
      const lobby::Board* board = round->board_of(standing.side);
      csv += board ? fmt::format(",{}", board->points.total()) : ",";
    }
    if (anyone_out) csv += standing.out_after ? fmt::format(",{}", *standing.out_after) : ",";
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
