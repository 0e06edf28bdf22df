#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sheet.hpp"

namespace wordrace::word_file {

/// Where a table keeps its words.
struct Table {
  std::optional<std::size_t> header;       ///< An index into the sheet's rows.
  std::vector<std::size_t> columns;        ///< More than one only under headers alike: `Word 1`, `Word 2`.
  std::optional<std::size_t> clue_column;  ///< For the first of `columns`. The others' are as far off.
  bool runs_across = false;  ///< The names were down the left side, and the sheet has been turned.
};

/// Nothing when the sheet is a list, in which every cell counts. Turns a table that runs across.
std::optional<Table> find_table(Sheet& sheet);

/// The columns of words, by the names in the row `header`.
Table under_header(std::span<const Row> rows, std::size_t header);

/// The column that is named for clues, or else the first other one that has something to say of each word.
std::optional<std::size_t> find_clue_column(std::span<const Row> rows, const Table& table);

}  // namespace wordrace::word_file
