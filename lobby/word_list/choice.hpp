#pragma once

#include <optional>

#include "wordrace/lobby/word_file.hpp"

#include "layout.hpp"
#include "source.hpp"

/// Settles where the words are: by what the host picked, then by the dictionary, then by the sheet's look.
namespace wordrace::word_file {

struct Choice {
  std::optional<Table> table;         ///< Nothing for a list, in which every cell counts.
  std::optional<std::size_t> header;  ///< Of the table, or above the list.
  bool keeps_first_row = false;       ///< However much it looks like a title.
  std::optional<Options> other_reading;
};

/// `look` is what the sheet seems to be in any language.
Result<Choice> choose(const Sheet& sheet, std::optional<Table> look, const Source& source,
                      const scoring::Language& language, const Options& options);

/// Up to the last column that has anything in it.
std::size_t width_of(std::span<const Row> rows);

}  // namespace wordrace::word_file
