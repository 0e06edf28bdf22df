#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sheet.hpp"

namespace wordrace::word_file {

/// Where a table keeps its words.
struct Table {
  std::optional<std::size_t> header;  ///< An index into the sheet's rows.
  std::vector<std::size_t> columns;   ///< More than one only under headers alike: `Word 1`, `Word 2`.
  bool runs_across = false;  ///< The names are down the left side, and the words in the header's row.
};

/// Nothing when the sheet is a list, in which every cell counts.
std::optional<Table> find_table(const Sheet& sheet);

}  // namespace wordrace::word_file
