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

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string doubt(const Options& other) {
  if (other.header)
    return *other.header ? " The first row may be a header." : " The first row may be a word.";
  if (other.column == 0) return " Every column may be meant.";
  return fmt::format(" The words may be in column {}.", other.column.value_or(1));
}

}  // namespace

std::string table_note(const Reading& reading, const Table& table, Sheet::Kind kind) {
  if (reading.column) {
    return fmt::format("Read as a table, taking only the {} headed “{}”{}.",
                       table.runs_across ? "row" : "column", *reading.column,
                       table.columns.size() > 1 ? " and those like it" : "");
  }
  if (kind == Sheet::Kind::glossary) {
    return fmt::format("Read as words with definitions, taking only the {} part of each line.",
                       reading.column_number == 1 ? "first" : "second");
  }
  return fmt::format("Read as a table, taking only column {}.", reading.column_number);
}

std::string list_note(const List& list, std::size_t lines) {
  if (list.is_split_at_spaces) return "Read as a list of words with spaces between them.";
  if (!list.is_split_at_separators) return "Read as a list with one word on each line.";
  return lines == 1 ? "Read as a list of words on one line."
                    : "Read as a list, taking every word on each line.";
}

std::string remarks(const Reading& reading, const Source& source, const scoring::Language& language) {
  std::string said;
  if (!source.sheet_name.empty()) said += fmt::format(" The sheet is “{}”.", source.sheet_name);
  if (reading.other_reading) said += doubt(*reading.other_reading);
  if (reading.articles_dropped > 0)
    said +=
        fmt::format(" An article or “to” was dropped from {}.", counted(reading.articles_dropped, "word"));
  if (reading.clues_cut > 0) {
    said += fmt::format(" {} had to be cut to {} characters.", counted(reading.clues_cut, "clue"),
                        lobby::max_clue_characters);
  }
  if (!reading.foreign_letters.empty()) {
    said +=
        fmt::format(" Some letters are not in the alphabet of {} ({}): check the language and the encoding.",
                    language.alphabet().name, fmt::join(reading.foreign_letters, " "));
  }
  if (source.is_encoding_assumed) said += " If accents look wrong, pick another encoding than Windows-1252.";
  return said;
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
