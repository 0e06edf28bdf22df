#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/base/result.hpp"
#include "wordrace/scoring/language.hpp"

/// Reads a host's word list in whatever form it was saved or pasted. docs/word-lists.md has the rules.
namespace wordrace::word_file {

inline constexpr std::size_t max_skipped_listed = 500;
inline constexpr std::size_t max_columns = 256;
/// What the parts of a workbook that are read may unpack to, together.
inline constexpr std::size_t max_unpacked_mib = 2;

/// What the host has picked. The reader suggests the rest. Columns count from 1.
struct Options {
  std::optional<std::size_t> column;       ///< 0 for none in particular: every cell counts.
  std::optional<std::size_t> clue_column;  ///< 0 for no clues.
  std::optional<bool> header;
  std::optional<std::string> charset;
};

/// Something in the file that was not taken as a word.
struct Skipped {
  int line = 0;             ///< Counted from 1.
  std::string text;         ///< Valid UTF-8 without control characters, cut short if long.
  std::string_view reason;  ///< Names a sentence, as a refusal does.
};

/// The top of a column, as safe to show as a `Skipped`'s text.
struct ShownColumn {
  std::optional<std::string> name;
  std::vector<std::string> sample;  ///< One for each of the first rows, empty where the cell is.
};

/// A sentence for the host, in no language.
struct Remark {
  std::string_view reason;
  std::vector<Parameter> parameters;
};

struct Reading {
  std::vector<std::string> words;  ///< As `Language::parse` writes them, each once, in the file's order.
  std::map<std::string, std::string> clues;  ///< By word, fit for a `HostList`.
  std::vector<Skipped> skipped;              ///< The first `max_skipped_listed`.
  int skipped_count = 0;
  int articles_dropped = 0;
  int clues_cut = 0;
  std::vector<std::string> foreign_letters;  ///< The first few that the language's alphabet lacks.

  std::string encoding;
  bool is_table = false;
  std::vector<ShownColumn> columns;   ///< Of a table, or of a list that could be one.
  std::optional<std::string> column;  ///< The header above the words, if the table has one.
  std::size_t column_number = 0;      ///< These three are as `Options` would ask for this reading.
  std::size_t clue_column = 0;
  bool has_header = false;
  std::optional<Options> other_reading;  ///< What to change, if the file may be meant another way.
  std::vector<Remark> remarks;           ///< How the file was read, then what was changed or is in doubt.
};

/// Takes any bytes, in linear time. Refuses with `Fault::no_words` what it cannot read or holds no word.
Result<Reading> read(std::string_view bytes, const scoring::Language& language, const Options& options = {});

}  // namespace wordrace::word_file
