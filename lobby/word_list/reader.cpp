#include <algorithm>

#include "wordrace/lobby/word_file.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "choice.hpp"
#include "describing.hpp"
#include "header.hpp"
#include "taking.hpp"

namespace wordrace::word_file {
namespace {

using Shape = Source::Shape;

std::vector<Row> lines_of(const Source& source) {
  std::vector<Row> lines = split_rows(source.text, source.shape == Shape::text ? any_separator : "\t");
  if (source.shape == Shape::records) {
    for (Row& line : lines) line.line = std::max(line.line - 1, 1);  // The names had no line of their own.
  }
  return lines;
}

/// The source in columns, and what those look like in any language.
struct Look {
  Sheet sheet;
  std::optional<Table> table;
};

Look look_at(const Source& source, const std::vector<Row>& lines) {
  const Sheet as_split{.rows = source.shape == Shape::text ? std::vector<Row>() : lines};
  if (source.shape == Shape::items) return {as_split};
  if (source.shape == Shape::pairs) return {as_split, Table{.columns = {0}}};
  if (source.shape == Shape::records) return {as_split, under_header(lines, 0)};

  Look look;
  if (lines.size() > 1 || is_bare_header(lines.front())) {
    look.sheet = source.shape == Shape::text ? find_columns(source.text, lines) : as_split;
    look.table = find_table(look.sheet);
  }
  if (look.sheet.rows.empty()) look.sheet = {Sheet::Kind::lines, lines};
  return look;
}

Reading read_table(const Sheet& sheet, const Choice& choice, const Source& source,
                   const scoring::Language& language) {
  const Table& table = *choice.table;
  const auto entries = source.is_only_entries()
                           ? every_entry(std::span(sheet.rows).subspan(table.header ? 1 : 0), table)
                           : table_entries(sheet.rows, table, choice.keeps_first_row);
  Reading reading = take(entries, language, sheet.kind == Sheet::Kind::glossary);
  reading.is_table = true;
  reading.column_number = table.columns.front() + 1;
  reading.clue_column = table.clue_column ? *table.clue_column + 1 : 0;
  const std::string_view name = table.header ? sheet.rows[*table.header].cell(table.columns.front()) : "";
  if (!name.empty()) reading.column = text::excerpt(name);
  reading.remarks = {table_remark(reading, table, sheet.kind)};
  return reading;
}

Reading read_list(std::span<const Row> lines, const Choice& choice, const Source& source,
                  const scoring::Language& language) {
  const List list = source.is_only_entries() ? List{every_entry(lines, std::nullopt)}
                                             : list_entries(lines, choice.keeps_first_row || choice.header);
  Reading reading = take(list.entries, language, false);
  reading.remarks = {source.is_only_entries() ? Remark{"read_json"} : list_remark(list, lines.size())};
  return reading;
}

Refusal no_words(const Reading& reading) {
  if (reading.skipped.empty()) return {Fault::no_words, "only_a_header"};
  const Skipped& last = reading.skipped.back();
  std::vector<Parameter> example{{"line", last.line}, {"text", last.text}, {"why", last.reason}};
  if (!reading.column) return {Fault::no_words, "no_words", example};
  example.emplace_back("header", *reading.column);
  return {Fault::no_words, "no_words_in_column", example};
}

/// Windows-1252 makes real letters of other code pages too, but not the language's: `koñ` for `koń`.
Result<Done> check_assumed_encoding(const Reading& reading, const scoring::Language& language) {
  if (language.alphabet().tag == "en") return Done{};  // The default, so the list may be in any language.
  const auto is_stray = [&](const std::string& text) {
    return !text::is_ascii(text) && !std::ranges::all_of(foreign_letters(text, language), text::is_ascii);
  };
  const auto stray = std::ranges::find_if(reading.words, is_stray);
  if (stray == reading.words.end()) return Done{};
  return Refusal{
      Fault::no_words, "unlikely_encoding", {{"text", *stray}, {"language", language.alphabet().name}}};
}

}  // namespace

Result<Reading> read(std::string_view bytes, const scoring::Language& language, const Options& options) {
  const auto source = open_source(bytes, options.charset);
  if (!source) return source.error();
  const std::vector<Row> lines = lines_of(*source);
  if (lines.empty()) return Refusal{Fault::no_words, "list_is_empty"};

  const auto [sheet, look] = look_at(*source, lines);
  const auto choice = choose(sheet, look, *source, language, options);
  if (!choice) return choice.error();
  // A list is split at every separator, but a table that is to be read as one keeps its own cells.
  const bool keeps_cells = choice->header || (look && options.column == 0);
  const auto listed =
      std::span(keeps_cells ? sheet.rows : lines).subspan(choice->header ? *choice->header + 1 : 0);
  Reading reading = choice->table ? read_table(sheet, *choice, *source, language)
                                  : read_list(listed, *choice, *source, language);

  if (source->is_encoding_assumed) {
    if (const auto likely = check_assumed_encoding(reading, language); !likely) return likely.error();
  }
  if (reading.words.empty()) return no_words(reading);
  reading.encoding = source->encoding;
  reading.has_header = choice->header.has_value();
  reading.other_reading = choice->other_reading;
  if (reading.is_table || (sheet.kind != Sheet::Kind::lines && width_of(sheet.rows) > 1))
    reading.columns = shown_columns(sheet.rows, choice->header);
  add_remarks(reading, *source, language);
  return reading;
}

}  // namespace wordrace::word_file
