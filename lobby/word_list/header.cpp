#include "header.hpp"

#include <algorithm>

#include "cleaning.hpp"
#include "column_names.hpp"
#include "sheet.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_title_rows = 20;
constexpr std::size_t max_header_cells = 256;

bool is_known_name(std::string_view cell) { return column_name(cell) != ColumnName::unknown; }
bool names_words(std::string_view cell) { return column_name(cell) >= ColumnName::likely_words; }

/// Such a row is a header wherever it stands: `Word,Definition`. Not so `front,back` among opposites.
bool is_sure_header(const Row& row) {
  const auto known = static_cast<std::size_t>(std::ranges::count_if(row.cells, is_known_name));
  const auto is_sure = [&](std::string_view cell) {
    return has_capital(cell) ? names_words(cell)
                             : column_name(cell) == ColumnName::words && known == row.filled_cells();
  };
  return known >= 2 && std::ranges::any_of(row.cells, is_sure);
}

/// Whether a cell has a name where the rows below have numbers.
bool names_numbers(const Row& row, std::span<const Row> below) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto has_number = [&](const Row& other) {
      return !other.cell(column).empty() && is_marker(other.cell(column));
    };
    const auto has_text = [&](const Row& other) { return !is_marker(other.cell(column)); };
    const bool is_name = !is_marker(row.cells[column]) || is_known_name(row.cells[column]);
    if (is_name && std::ranges::count_if(below, has_number) >= 2 && std::ranges::none_of(below, has_text)) {
      return true;
    }
  }
  return false;
}

/// `Animal,Home` over `bee,hive`.
bool alone_has_capitals(const Row& row, std::span<const Row> below) {
  const auto is_lower_case = [&](const Row& other) {
    return other.cells.size() == row.cells.size() && !has_capital(other.first_filled_cell());
  };
  const auto is_name = [](std::string_view cell) {
    return cell.empty() || (is_word(cell) && has_capital(cell));
  };
  return below.size() >= 2 && std::ranges::all_of(row.cells, is_name) &&
         std::ranges::all_of(below, is_lower_case);
}

/// Such a row is a header if nothing but titles is above it.
bool is_likely_header(const Row& row, std::span<const Row> below) {
  if (row.is_underlined || names_numbers(row, below)) return true;
  const auto is_sentence = [](std::string_view cell) { return std::ranges::count(cell, ' ') > 2; };
  const auto is_number = [](std::string_view cell) {
    return !cell.empty() && is_marker(cell) && !is_known_name(cell);
  };
  if (std::ranges::any_of(row.cells, is_sentence) || std::ranges::any_of(row.cells, is_number)) return false;
  // Among rows that are nothing but words, `Level` is one more.
  const bool is_grid = row.cells.size() > 2 && std::ranges::all_of(below, [](const Row& next) {
                         return has_capital(next.cells.front()) && std::ranges::all_of(next.cells, is_word);
                       });
  const bool is_dated = row.text.find_first_of("0123456789") != std::string_view::npos;  // `Spelling, week 3`
  const auto is_telling = [&](std::string_view cell) {
    return column_name(cell) == ColumnName::words ||
           (is_known_name(cell) && has_capital(cell) && !is_dated && !is_grid);
  };
  const bool is_all_names = std::ranges::all_of(row.cells, [](std::string_view cell) {
    return cell.empty() || (is_word(cell) && is_known_name(cell));
  });
  return is_all_names || std::ranges::any_of(row.cells, is_telling) || alone_has_capitals(row, below);
}

bool has_marker(const Row& row) { return is_marked(row.text); }
bool is_split(const Row& row) { return row.filled_cells() > 1; }

/// `Details,,Plan` over `Word,Pista,Semana`.
bool names_groups(const Row& row, const Row& next) {
  const auto heads_words = [](std::string_view cell) {
    return column_name(cell) == ColumnName::words && has_capital(cell);
  };
  return row.filled_cells() < next.filled_cells() && next.cells.size() <= max_header_cells &&
         std::ranges::any_of(next.cells, heads_words) && std::ranges::none_of(row.cells, names_words);
}

template <class Test>
bool holds_for_two_thirds(std::span<const Row> rows, Test test) {
  rows = sample(rows);
  return std::ranges::count_if(rows, test) * 3 >= std::ssize(rows) * 2;
}

}  // namespace

bool is_bare_header(const Row& row) {
  if (row.cells.size() > max_header_cells) return false;
  const auto known = static_cast<std::size_t>(std::ranges::count_if(row.cells, is_known_name));
  return known * 2 > row.filled_cells() && is_sure_header(row);
}

std::optional<std::size_t> find_header(std::span<const Row> rows) {
  const std::size_t candidates = std::min(rows.size(), max_title_rows);
  const auto can_be_header = [](const Row& row) {
    return is_split(row) && row.cells.size() <= max_header_cells;
  };
  for (std::size_t index = 0; index < candidates; ++index) {
    if (can_be_header(rows[index]) && is_sure_header(rows[index])) return index;
  }
  const Headings headings(rows);
  for (std::size_t index = 0; index + 1 < candidates; ++index) {
    const Row& row = rows[index];
    if (names_groups(row, rows[index + 1])) continue;
    const auto below = sample(rows.subspan(index + 1));
    const bool has_columns_below =
        std::ranges::any_of(below, [](const Row& next) { return next.cells.size() > 1; });
    if (can_be_header(row) && has_columns_below && is_likely_header(row, below)) return index;
    const bool ends_block = rows[index + 1].starts_block;
    if (!ends_block && !headings.contains(index) && std::ranges::any_of(row.cells, is_word)) break;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_lone_header(std::span<const Row> rows) {
  const Headings headings(rows);
  for (std::size_t index = 0; index + 1 < std::min(rows.size(), max_title_rows); ++index) {
    const std::string_view cell = rows[index].first_filled_cell();
    if (!is_split(rows[index]) && !has_marker(rows[index]) && column_name(cell) == ColumnName::words)
      return index;
    if (!headings.contains(index) && std::ranges::any_of(rows[index].cells, is_word)) break;
  }
  return std::nullopt;
}

Headings::Headings(std::span<const Row> rows)
    : rows_(rows),
      are_items_marked_(rows.size() > 2 && holds_for_two_thirds(rows, has_marker)),
      are_items_split_(rows.size() > 1 && holds_for_two_thirds(rows.subspan(1), is_split)) {
  int sections = 0;
  for (std::size_t index = 0; index < sample(rows).size(); ++index) sections += opens_section(index) ? 1 : 0;
  has_sections_ = sections > 1;
}

bool Headings::contains(std::size_t index) const {
  const Row& row = rows_[index];

  const std::string_view cell = row.first_filled_cell();
  const bool starts_with_error = is_split(row) && cell.find(' ') == std::string_view::npos;  // `#N/A,planet`
  if (is_comment(row.text) && !starts_with_error) return true;
  if (has_sections_ && opens_section(index)) return true;
  if (!is_split(row) && (cell.ends_with(':') || cell.ends_with(":**"))) return true;
  if (row.starts_block && row.is_underlined) return true;
  if (are_items_marked_ && !has_marker(row) && (index == 0 || has_capital(cell))) return true;
  return index == 0 && rows_.size() > 1 && is_title();
}

bool Headings::opens_section(std::size_t index) const {
  const Row& row = rows_[index];
  if (!row.starts_block || is_split(row) || has_marker(row) || index + 1 == rows_.size()) return false;
  const Row& next = rows_[index + 1];
  return !next.starts_block && has_capital(row.text) && (is_split(next) || !has_capital(next.text));
}

bool Headings::is_title() const {
  const Row& row = rows_.front();
  const std::string_view cell = row.first_filled_cell();
  const bool is_set_apart = rows_.size() > 2 && rows_[1].starts_block && !rows_[2].starts_block;
  if (is_split(row)) {
    const auto words = static_cast<std::size_t>(std::ranges::count_if(row.cells, is_word));
    const bool is_mostly_words = words * 2 > row.filled_cells();
    return !is_mostly_words && !has_marker(row) && has_capital(cell) && (is_set_apart || names_words(cell));
  }
  if (has_marker(row) && has_marker(rows_[1])) return false;
  if (is_known_name(cell) && has_capital(cell) && !is_word(rows_[1].first_filled_cell())) return true;
  return column_name(cell) == ColumnName::words ||
         (has_capital(cell) && (is_set_apart || are_items_split_ || names_words(cell)));
}

}  // namespace wordrace::word_file
