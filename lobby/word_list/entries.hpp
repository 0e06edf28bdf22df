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
  std::string_view clue;
};

std::vector<Entry> table_entries(std::span<const Row> rows, const Table& table, bool keeps_first_row);

/// For rows that can only be entries. With no table, every cell is one.
std::vector<Entry> every_entry(std::span<const Row> rows, const std::optional<Table>& table);

struct List {
  std::vector<Entry> entries;
  bool is_split_at_spaces = false;
  bool is_split_at_separators = false;
};

/// `lines` are split at `any_separator`.
List list_entries(std::span<const Row> lines, bool keeps_first_row);

}  // namespace wordrace::word_file
