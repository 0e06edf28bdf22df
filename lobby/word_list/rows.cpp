#include "rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace wordrace::word_file {
namespace {

/// Takes a quoted cell off the front of `rest`, if its quote closes where a cell can end.
std::optional<std::string> take_quoted(std::string_view& rest, std::string_view cell_ends) {
  const std::size_t open = rest.find_first_not_of(' ');
  if (open == std::string_view::npos || rest[open] != '"') return std::nullopt;
  std::string cell;
  for (std::size_t at = open + 1; at < rest.size(); ++at) {
    if (rest[at] != '"') {
      cell += rest[at];
    } else if (rest.substr(at).starts_with("\"\"")) {
      cell += rest[++at];
    } else {
      const std::size_t end = std::min(rest.find_first_not_of(' ', at + 1), rest.size());
      if (end < rest.size() && cell_ends.find(rest[end]) == std::string_view::npos) break;
      rest.remove_prefix(end);
      return cell;
    }
  }
  return std::nullopt;
}

std::string take_cell(std::string_view& rest, std::string_view cell_ends) {
  if (const auto quoted = take_quoted(rest, cell_ends)) return std::string(trim(*quoted));
  const std::string_view cell = rest.substr(0, rest.find_first_of(cell_ends));
  rest.remove_prefix(cell.size());
  return std::string(trim(cell));
}

Row take_row(std::string_view& rest, std::string_view cell_ends) {
  const std::string_view start = rest;
  Row row;
  row.cells.push_back(take_cell(rest, cell_ends));
  while (!rest.empty() && rest.front() != '\n') {
    if (row.separator == 0) row.separator = rest.front();
    rest.remove_prefix(1);
    row.cells.push_back(take_cell(rest, cell_ends));
  }
  row.text = start.substr(0, start.size() - rest.size());
  if (!rest.empty()) rest.remove_prefix(1);
  return row;
}

/// A drawn line, or the fence of a Markdown code block.
bool is_rule(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("-=_*~`+:| \t") == std::string_view::npos;
}

}  // namespace

std::string_view Row::cell(std::size_t column) const {
  return column < cells.size() ? cells[column] : std::string_view();
}

std::size_t Row::filled_cells() const {
  return cells.size() - static_cast<std::size_t>(std::ranges::count_if(cells, &std::string::empty));
}

std::string_view Row::first_filled_cell() const {
  return *std::ranges::find_if_not(cells, &std::string::empty);
}

std::vector<Row> split_rows(std::string_view text, std::string_view separators) {
  const std::string cell_ends = std::string(separators) + '\n';
  std::vector<Row> rows;
  bool after_gap = true;
  for (int line = 1; !text.empty(); ++line) {
    Row row = take_row(text, cell_ends);
    row.line = line;
    line += static_cast<int>(std::ranges::count(row.text, '\n'));
    if (row.filled_cells() == 0) {
      after_gap = true;
    } else if (!is_rule(row.text)) {
      row.starts_block = std::exchange(after_gap, false);
      rows.push_back(std::move(row));
    } else if (!after_gap && row.text.find_first_of("-=") != std::string_view::npos) {
      rows.back().is_underlined = true;
    }
  }
  return rows;
}

std::vector<std::string> split_at(std::string_view text, std::string_view separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + separator.size(), text.size()));
    if (!trim(piece).empty()) pieces.emplace_back(trim(piece));
  }
  return pieces;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace wordrace::word_file
