#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cleaning.hpp"
#include "layout.hpp"
#include "rows.hpp"

/// Walks a table or a list for the pieces of text that stand where a word should.
namespace wordrace::word_file {

struct Entry {
  int line = 0;
  std::string text;
  std::optional<Reason> ruled_out;  ///< Set when its place in the file shows that it is not meant as a word.
};

std::vector<Entry> table_entries(std::span<const Row> rows, const Table& table);

struct List {
  std::vector<Entry> entries;
  bool is_split_at_spaces = false;
  bool is_split_at_separators = false;
};

/// `lines` are split at `any_separator`.
List list_entries(std::span<const Row> lines);

}  // namespace wordrace::word_file
