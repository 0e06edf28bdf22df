#include "entries.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "column_names.hpp"
#include "header.hpp"

namespace wordrace::word_file {
namespace {

constexpr Reason heading{"skip_heading"};

/// Skips a whole row, quoted without the empty cells that a spreadsheet pads it with.
Entry ruled_out(const Row& row, Reason reason) {
  return {row.line, std::string(row.filled_cells() == 1 ? row.first_filled_cell() : trim(row.text)), reason};
}

bool is_total(const Row& row) {
  const std::string_view label = row.first_filled_cell();
  return (label == "Total" || label == "TOTAL") && row.filled_cells() > 1 &&
         std::ranges::count_if(row.cells, has_letter) == 1;
}

void add_table_row(std::vector<Entry>& entries, const Row& row, const Table& table) {
  const std::size_t before = entries.size();
  for (const std::size_t column : table.columns) {
    if (column >= row.cells.size()) break;
    const std::string_view clue =
        table.clue_column ? row.cell(*table.clue_column + column - table.columns.front()) : "";
    if (!row.cells[column].empty()) entries.push_back({row.line, row.cells[column], std::nullopt, clue});
  }
  if (entries.size() == before) entries.push_back(ruled_out(row, {"skip_empty_cell"}));
}

/// Whether most of a line's words stand in long runs between its commas: `sun moon star comet, orbit`.
bool has_long_runs(const Row& line) {
  constexpr std::size_t longest_phrase = 3;
  std::size_t words = 0;
  std::size_t in_runs = 0;
  for (const std::string_view cell : line.cells) {
    const auto items = split_at(cell.substr(cell.find(':') + 1), " ");
    const auto count = static_cast<std::size_t>(std::ranges::count_if(items, has_letter));
    words += count;
    if (count > longest_phrase) in_runs += count;
  }
  return in_runs * 3 > words * 2;
}

/// Whether spaces part the words. They do on a lone line, but `ice cream` in a list is one item.
bool is_split_at_spaces(std::span<const Row> lines) {
  const bool has_separators =
      std::ranges::any_of(lines, [](const Row& line) { return line.filled_cells() > 1; });
  if (has_separators) return lines.size() == 1 && has_long_runs(lines.front());
  if (lines.size() == 1) return lines.front().first_filled_cell().find(' ') != std::string_view::npos;

  const Headings headings(lines);
  std::size_t runs_of_words = 0;
  std::size_t others = 0;
  for (std::size_t index = 0; index < sample(lines).size(); ++index) {
    if (headings.contains(index)) continue;
    auto items = split_at(lines[index].first_filled_cell(), " ");
    const auto markers = std::erase_if(items, is_marker);
    // One number starts one item, whatever follows it; `1. planet 2. orbit` has several.
    const bool is_run =
        markers != 1 && items.size() >= (markers == 0 ? 3 : 2) && std::ranges::all_of(items, is_word);
    const bool may_be_title_or_remainder = index == 0 || (index + 1 == lines.size() && runs_of_words > 0);
    if (is_run) ++runs_of_words;
    if (!is_run && !may_be_title_or_remainder) ++others;
  }
  return runs_of_words > others;
}

/// Above lines of words apart by spaces, only its wording tells `My spelling list` from three more.
bool reads_as_title(std::span<const std::string> items) {
  const auto is_telling = [](std::string_view item) {
    const std::string key = name_key(item);
    return key == "list" || key == "week" || column_name(item) >= ColumnName::likely_words;
  };
  return has_capital(items.front()) && std::ranges::any_of(items, is_telling);
}

/// Adds the items of one line, less a label such as `Week 1:` and the numbers between them.
void add_items(std::vector<Entry>& entries, int line, std::vector<std::string> items) {
  std::erase(items, "");
  const std::string_view first = without_marker(items.front());
  if (const std::size_t colon = first.find(':');
      colon != std::string_view::npos && has_letter(first.substr(0, colon))) {
    entries.push_back({line, std::string(first.substr(0, colon + 1)), heading});
    items.front() = std::string(trim(first.substr(colon + 1)));
  }
  // A lone `42` among words is an item gone wrong; numbers before half of them are numbering.
  const bool is_numbered =
      std::ranges::count_if(items, is_marker) * 2 + 1 >= std::ssize(items) && items.size() > 1;
  for (std::string& item : items) {
    if (!item.empty() && (!is_numbered || !is_marker(item)))
      entries.push_back({line, std::move(item), std::nullopt});
  }
}

void add_spaced_line(std::vector<Entry>& entries, const Row& line, bool may_be_title) {
  const std::string text = fmt::format("{}", fmt::join(line.cells, " "));
  const std::size_t colon = text.find(": ");
  const bool is_labelled = colon != std::string_view::npos && has_letter(text.substr(0, colon));
  auto items = split_at(text.substr(is_labelled ? colon + 1 : 0), " ");
  if (may_be_title && !is_labelled && reads_as_title(items)) {
    entries.push_back(ruled_out(line, heading));
    return;
  }
  if (is_labelled) items.emplace(items.begin(), text.substr(0, colon + 1));
  add_items(entries, line.line, std::move(items));
}

}  // namespace

std::vector<Entry> table_entries(std::span<const Row> rows, const Table& table, bool keeps_first_row) {
  std::vector<Entry> entries;
  const std::size_t first = table.header ? *table.header + 1 : 0;
  for (const Row& row : rows.first(table.header.value_or(0))) {
    entries.push_back(ruled_out(row, {"skip_above_header"}));
  }
  const Headings headings(rows);
  for (std::size_t index = first; index < rows.size(); ++index) {
    const Row& row = rows[index];
    if (table.header && row.cells == rows[*table.header].cells) {
      entries.push_back(ruled_out(row, {"skip_repeated_header"}));
    } else if (index + 1 == rows.size() && is_total(row)) {
      entries.push_back(ruled_out(row, {"skip_total"}));
    } else if (headings.contains(index) && (index > 0 || !keeps_first_row)) {
      entries.push_back(ruled_out(row, heading));
    } else {
      add_table_row(entries, row, table);
    }
  }
  return entries;
}

std::vector<Entry> every_entry(std::span<const Row> rows, const std::optional<Table>& table) {
  std::vector<Entry> entries;
  for (const Row& row : rows) {
    if (table) {
      add_table_row(entries, row, *table);
      continue;
    }
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) entries.push_back({row.line, cell});
    }
  }
  return entries;
}

List list_entries(std::span<const Row> lines, bool keeps_first_row) {
  const auto has_one_text = [](const Row& line) {
    return std::ranges::count_if(line.cells, has_letter) <= 1;
  };
  const auto is_item = [](std::string_view cell) { return is_marker(cell) || is_word(cell); };
  const bool is_one_a_line =
      std::ranges::count_if(sample(lines), has_one_text) * 3 >= std::ssize(sample(lines)) * 2;
  const Headings headings(lines);

  List list{.entries = {}, .is_split_at_spaces = is_split_at_spaces(lines)};
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Row& line = lines[index];
    const bool is_kept = index == 0 && keeps_first_row;
    if (headings.contains(index) && !is_kept) {
      list.entries.push_back(ruled_out(line, heading));
    } else if (list.is_split_at_spaces) {
      add_spaced_line(list.entries, line, index == 0 && lines.size() > 1 && !is_kept);
    } else if (line.filled_cells() == 1) {
      list.entries.push_back({line.line, std::string(line.first_filled_cell()), std::nullopt});
    } else if (is_one_a_line && !has_one_text(line) && !std::ranges::all_of(line.cells, is_item)) {
      // Among single words this is a remark with a comma in it, and no part of it is meant.
      list.entries.push_back(ruled_out(line, {"skip_several_words"}));
    } else {
      list.is_split_at_separators = list.is_split_at_separators || !has_one_text(line);
      add_items(list.entries, line.line, line.cells);
    }
  }
  return list;
}

}  // namespace wordrace::word_file
