#include "layout.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <tuple>

#include "wordrace/lobby/word_file.hpp"

#include "cleaning.hpp"
#include "column_names.hpp"
#include "header.hpp"

namespace wordrace::word_file {
namespace {

/// A column that holds text, and not just numbers or bullets.
struct Column {
  std::size_t index = 0;
  std::size_t texts = 0;
  std::size_t words = 0;
  std::set<std::string> distinct_words;

  bool is_prose() const { return texts >= 2 && words * 3 <= texts; }
  /// The same few words again and again: `noun`, `verb`, `noun`.
  bool is_category() const { return words >= 3 && distinct_words.size() * 3 <= words * 2; }
};

std::vector<Column> text_columns(std::span<const Row> rows) {
  constexpr std::size_t enough_cells = 10'000;
  std::vector<Column> columns;
  std::size_t cells = 0;
  for (const Row& row : sample(rows)) {
    if (cells > enough_cells) break;
    cells += std::min(row.cells.size(), max_columns);
    for (std::size_t index = 0; index < std::min(row.cells.size(), max_columns); ++index) {
      if (index == columns.size()) columns.emplace_back().index = index;
      if (is_marker(row.cells[index])) continue;
      Column& column = columns[index];
      ++column.texts;
      if (const auto word = clean(row.cells[index])) {
        ++column.words;
        column.distinct_words.insert(*word);
      }
    }
  }
  std::erase_if(columns, [](const Column& column) { return column.texts == 0; });
  return columns;
}

/// The leftmost column that has at least half as many different words as any other.
std::size_t fullest_of_words(std::span<const Column> columns) {
  const auto merit = [](const Column& column) {
    return column.distinct_words.size() * (column.is_category() ? 1 : 2);
  };
  const std::size_t most = merit(*std::ranges::max_element(columns, {}, merit));
  return std::ranges::find_if(columns, [&](const Column& column) { return merit(column) * 2 >= most; })
      ->index;
}

/// `Word,otter,heron` over `Hint,furry,tall`.
bool runs_across(std::span<const Row> rows) {
  const Row& names = rows.front();
  return rows.size() > 1 && column_name(names.cell(0)) == ColumnName::words && names.filled_cells() > 2 &&
         column_name(names.cell(1)) == ColumnName::unknown &&
         column_name(rows[1].cell(0)) == ColumnName::aside;
}

/// Makes rows of the columns from `header` down. All of them count as being on the header's line.
void turn(std::vector<Row>& rows, std::size_t header) {
  const auto across = std::span(rows).subspan(header, std::min(rows.size() - header, max_columns));
  std::vector<Row> turned;
  for (std::size_t column = 0; column < across.front().cells.size(); ++column) {
    if (across.front().cells[column].empty()) continue;
    Row& row = turned.emplace_back(Row{.line = across.front().line, .text = across.front().text});
    for (const Row& each : across) row.cells.emplace_back(each.cell(column));
  }
  rows.resize(header);
  std::ranges::move(turned, std::back_inserter(rows));
}

/// `Week 1,Week 2` heads lists that stand side by side, and all of them count.
bool heads_lists(const Row& row) {
  const std::string key = name_key(row.first_filled_cell());
  const auto is_alike = [&](std::string_view cell) {
    return cell.empty() || (name_key(cell) == key && !is_word(cell));
  };
  return !key.empty() && column_name(key) != ColumnName::words && std::ranges::all_of(row.cells, is_alike);
}

/// Whether columns without a header differ in kind, as a table's do. A list's are all words.
bool is_table(const Sheet& sheet, std::span<const Column> columns) {
  if (sheet.kind == Sheet::Kind::glossary) return true;
  auto rows = sample(sheet.rows);
  while (rows.size() > 1 && is_comment(rows.front().text)) rows = rows.subspan(1);
  const auto holds_for_most = [&](auto test) {
    return std::ranges::count_if(rows, test) * 2 > std::ssize(rows);
  };
  if (!holds_for_most([](const Row& row) { return row.cells.size() > 1; })) return false;

  const auto has_one_text = [](const Row& row) {
    return std::ranges::count_if(row.cells, std::not_fn(is_marker)) <= 1;
  };
  const auto has_figures = [](const Row& row) {
    const auto is_figure = [](std::string_view cell) { return !cell.empty() && is_marker(cell); };
    return !is_marker(row.cells.front()) && std::ranges::any_of(row.cells, is_figure);
  };
  if (std::ranges::all_of(rows, has_one_text)) return columns.size() == 1 && holds_for_most(has_figures);
  if (std::ranges::any_of(columns, &Column::is_prose) || std::ranges::any_of(columns, &Column::is_category))
    return true;
  const auto is_numbered_across = [](const Row& row) {
    return std::ranges::count_if(row.cells, is_marked) > 1;
  };
  if (columns.size() != 2 || holds_for_most(is_numbered_across)) return false;

  // Pairs are words and their translations, unless they look typed or the last one lacks its partner.
  const auto looks_typed = [](const Row& row) {
    return row.text.find(", ") != std::string_view::npos && std::ranges::all_of(row.cells, is_word);
  };
  return !holds_for_most(looks_typed) &&
         (rows.back().cells.size() > 1 || !is_word(rows.back().cells.front()));
}

}  // namespace

Table under_header(std::span<const Row> rows, std::size_t header) {
  const Row& names = rows[header];
  const auto below = rows.subspan(header + 1);
  Table table{.header = header, .columns = {}};
  for (std::size_t index = 0; index < names.cells.size(); ++index) {
    if (column_name(names.cells[index]) != ColumnName::words) continue;
    if (table.columns.empty() ||
        name_key(names.cells[index]) == name_key(names.cells[table.columns.front()])) {
      table.columns.push_back(index);
    }
  }
  if (!table.columns.empty()) return table;

  // A less telling name must be borne out: `Term` may be over `Spring 2025`.
  std::vector<Column> columns = text_columns(below);
  const auto rank = [&](const Column& column) {
    const ColumnName name = column_name(names.cell(column.index));
    return std::tuple(name != ColumnName::aside, column.words > 0, !column.is_category(), name);
  };
  if (!columns.empty()) {
    const auto best = rank(*std::ranges::max_element(columns, {}, rank));
    std::erase_if(columns, [&](const Column& column) { return rank(column) != best; });
  }
  table.columns = {columns.empty() ? 0 : fullest_of_words(columns)};
  return table;
}

std::optional<Table> find_table(Sheet& sheet) {
  const std::span<const Row> rows = sheet.rows;
  const auto first_split = std::ranges::find_if(rows, [](const Row& row) { return row.filled_cells() > 1; });
  if (rows.empty() || (first_split != rows.end() && heads_lists(*first_split))) return std::nullopt;
  if (const auto header = find_header(rows)) {
    if (!runs_across(rows.subspan(*header))) return under_header(rows, *header);
    turn(sheet.rows, *header);
    return Table{.header = header, .columns = {0}, .runs_across = true};
  }

  const auto header = find_lone_header(rows);
  const auto body = rows.subspan(header ? *header + 1 : 0);
  const std::vector<Column> columns = text_columns(body);
  if (columns.empty()) return std::nullopt;
  const std::size_t column = fullest_of_words(columns);
  const bool is_headed = header && !rows[*header].cell(column).empty();
  const bool is_one_column =
      columns.size() == 1 && columns.front().words > 0 && std::ranges::all_of(body, [](const Row& row) {
        return std::ranges::count_if(row.cells, has_letter) <= 1;
      });
  if (!(is_headed && is_one_column) && !is_table(sheet, columns)) return std::nullopt;
  return Table{.header = is_headed ? header : std::nullopt, .columns = {column}};
}

std::optional<std::size_t> find_clue_column(std::span<const Row> rows, const Table& table) {
  const auto name = [&](const Column& column) {
    return table.header ? rows[*table.header].cell(column.index) : "";
  };
  std::vector<Column> columns = text_columns(rows.subspan(table.header ? *table.header + 1 : 0));
  std::erase_if(columns,
                [&](const Column& column) { return std::ranges::count(table.columns, column.index) > 0; });
  auto found = std::ranges::find_if(columns, names_clues, name);
  if (found == columns.end()) {
    found = std::ranges::find_if(columns, [&](const Column& column) {
      return column_name(name(column)) != ColumnName::aside && !column.is_category();
    });
  }
  return found == columns.end() ? std::nullopt : std::optional(found->index);
}

}  // namespace wordrace::word_file
