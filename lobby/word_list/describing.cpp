#include "describing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wordrace/lobby/host_list.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "choice.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t rows_shown = 6;
constexpr std::size_t characters_shown = 60;

Remark doubt(const Options& other) {
  if (other.header) return {*other.header ? "maybe_header" : "maybe_no_header"};
  if (other.column == 0) return {"maybe_every_column"};
  return {"maybe_column", {{"column", other.column.value_or(1)}}};
}

}  // namespace

Remark table_remark(const Reading& reading, const Table& table, Sheet::Kind kind) {
  if (reading.column) {
    const Parameter header{"header", *reading.column};
    if (table.columns.size() > 1) return {table.runs_across ? "read_rows" : "read_columns", {header}};
    return {table.runs_across ? "read_row" : "read_column", {header}};
  }
  if (kind == Sheet::Kind::glossary)
    return {reading.column_number == 1 ? "read_first_parts" : "read_second_parts"};
  return {"read_numbered_column", {{"column", reading.column_number}}};
}

Remark list_remark(const List& list, std::size_t lines) {
  if (list.is_split_at_spaces) return {"read_spaced_words"};
  if (!list.is_split_at_separators) return {"read_lines"};
  return {lines == 1 ? "read_one_line" : "read_whole_lines"};
}

void add_remarks(Reading& reading, const Source& source, const scoring::Language& language) {
  std::vector<Remark>& said = reading.remarks;
  if (!source.sheet_name.empty()) said.push_back({"read_sheet", {{"sheet", source.sheet_name}}});
  if (reading.other_reading) said.push_back(doubt(*reading.other_reading));
  if (reading.articles_dropped > 0)
    said.push_back({"articles_dropped", {{"words", reading.articles_dropped}}});
  if (reading.clues_cut > 0)
    said.push_back({"clues_cut", {{"clues", reading.clues_cut}, {"characters", lobby::max_clue_characters}}});
  if (!reading.foreign_letters.empty()) {
    const std::string letters = fmt::format("{}", fmt::join(reading.foreign_letters, " "));
    said.push_back({"foreign_letters", {{"language", language.alphabet().name}, {"letters", letters}}});
  }
  if (source.is_encoding_assumed) said.push_back({"encoding_assumed"});
}

std::vector<ShownColumn> shown_columns(std::span<const Row> rows, std::optional<std::size_t> header) {
  std::vector<ShownColumn> columns(width_of(rows));
  const auto body = rows.subspan(header ? *header + 1 : 0);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (header && !rows[*header].cell(index).empty())
      columns[index].name = text::excerpt(rows[*header].cell(index));
    for (const Row& row : body.first(std::min(body.size(), rows_shown)))
      columns[index].sample.push_back(text::excerpt(row.cell(index), characters_shown));
  }
  return columns;
}

}  // namespace wordrace::word_file
