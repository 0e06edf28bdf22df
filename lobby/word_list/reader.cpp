#include <unordered_set>

#include <fmt/format.h>

#include "wordrace/lobby/word_file.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "characters.hpp"
#include "decoding.hpp"
#include "entries.hpp"
#include "header.hpp"
#include "layout.hpp"
#include "sheet.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_quoted_characters = 60;

void take(std::span<const Entry> entries, Reading& reading) {
  std::unordered_set<std::string> taken;
  for (const Entry& entry : entries) {
    const Result<std::string, Reason> word = entry.ruled_out ? *entry.ruled_out : clean(entry.text);
    if (word) {
      if (taken.insert(*word).second) reading.words.push_back(*word);
      continue;
    }
    ++reading.skipped_count;
    if (reading.skipped.size() < max_skipped_listed) {
      reading.skipped.push_back(
          {entry.line, text::excerpt(entry.text, max_quoted_characters), std::string(word.error().sentence)});
    }
  }
}

Reading read_table(const Sheet& sheet, const Table& table) {
  Reading reading;
  reading.is_table = true;
  take(table_entries(sheet.rows, table), reading);
  const std::size_t column = table.columns.front();
  const std::string_view name = table.header ? sheet.rows[*table.header].cell(column) : "";
  if (!name.empty()) {
    reading.column = text::excerpt(name);
    reading.note = fmt::format("Read as a table, taking only the {} headed “{}”{}.",
                               table.runs_across ? "row" : "column", *reading.column,
                               table.columns.size() > 1 ? " and those like it" : "");
  } else if (sheet.kind == Sheet::Kind::glossary) {
    reading.note = fmt::format("Read as words with definitions, taking only the {} part of each line.",
                               column == 0 ? "first" : "second");
  } else {
    reading.note = fmt::format(
        "Read as a table, taking only column {}. To take another, put “Word” above it; to take them all, "
        "put one word on each line.",
        column + 1);
  }
  return reading;
}

Reading read_list(std::span<const Row> lines) {
  const List list = list_entries(lines);
  Reading reading;
  take(list.entries, reading);
  if (list.is_split_at_spaces) {
    reading.note = "Read as a list of words with spaces between them.";
  } else if (!list.is_split_at_separators) {
    reading.note = "Read as a list with one word on each line.";
  } else if (lines.size() == 1) {
    reading.note = "Read as a list of words on one line.";
  } else {
    reading.note =
        "Read as a list, taking every word on each line. If it is a table, put “Word” above the right "
        "column.";
  }
  return reading;
}

Refusal no_words(const Reading& reading) {
  if (reading.skipped.empty()) return {Fault::no_words, "only_a_header"};
  const Skipped& last = reading.skipped.back();
  std::vector<Parameter> example{{"line", last.line}, {"text", last.text}, {"why", last.reason}};
  if (!reading.column) return {Fault::no_words, "no_words", example};
  example.emplace_back("column", *reading.column);
  return {Fault::no_words, "no_words_in_column", example};
}

}  // namespace

Result<Reading> read(std::string_view bytes) {
  const auto decoded = decode(bytes);
  if (!decoded) return decoded.error();
  const std::string text = unwrap(plain_characters(decoded->text));
  if (trim(text).starts_with('{') || trim(text).starts_with("[{")) {
    return Refusal{Fault::no_words, "list_is_json"};
  }
  const std::vector<Row> lines = split_rows(text, any_separator);
  if (lines.empty()) return Refusal{Fault::no_words, "list_is_empty"};

  const bool can_be_table = lines.size() > 1 || is_bare_header(lines.front());
  const Sheet sheet = can_be_table ? find_columns(text, lines) : Sheet{};
  const auto table = find_table(sheet);
  Reading reading = table ? read_table(sheet, *table) : read_list(lines);
  if (reading.words.empty()) return no_words(reading);
  reading.encoding = decoded->encoding;
  if (decoded->encoding == windows_1252) reading.note += " If accents look wrong, save the file as UTF-8.";
  return reading;
}

}  // namespace wordrace::word_file
