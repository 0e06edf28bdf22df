#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wordrace::word_file {

inline constexpr std::string_view any_separator = ",;\t|";

/// A line that holds something, or several lines when a quoted cell spans them.
struct Row {
  int line = 0;
  std::string_view text;
  std::vector<std::string> cells;  ///< Unquoted and trimmed; at least one is not empty.
  char separator = 0;              ///< The first that it was split at, if any.
  bool starts_block = false;       ///< It is the first row, or follows an empty one.
  bool is_underlined = false;      ///< A line such as `-----` or `|---|---|` follows it.

  /// Empty beyond the row's end.
  std::string_view cell(std::size_t column) const;
  std::size_t filled_cells() const;
  std::string_view first_filled_cell() const;
};

/// Splits as RFC 4180 does, but at any of `separators`, and a stray quote is just a character.
/// The rows point into `text`.
std::vector<Row> split_rows(std::string_view text, std::string_view separators);

/// The trimmed pieces between occurrences of `separator`, less the empty ones.
std::vector<std::string> split_at(std::string_view text, std::string_view separator);

std::string_view trim(std::string_view text);

}  // namespace wordrace::word_file
