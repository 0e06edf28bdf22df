#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/base/result.hpp"

/// Reads a host's word list in whatever form it was saved or pasted. docs/words.md has the rules.
namespace wordrace::word_file {

inline constexpr std::size_t max_skipped_listed = 500;

/// Something in the file that was not taken as a word.
struct Skipped {
  int line = 0;        ///< Counted from 1.
  std::string text;    ///< Valid UTF-8 without control characters, cut short if long.
  std::string reason;  ///< A short sentence.
};

struct Reading {
  std::vector<std::string> words;  ///< As `scoring::Word` writes them, each once, in the file's order.
  std::vector<Skipped> skipped;    ///< The first `max_skipped_listed`.
  int skipped_count = 0;
  std::string encoding;
  bool is_table = false;
  std::optional<std::string> column;  ///< The header above the words, if the table has one.
  std::string note;                   ///< Tells the host how the file was read.
};

/// Takes any bytes, in linear time. Refuses with `Fault::no_words` what is not text or holds no word.
Result<Reading> read(std::string_view bytes);

}  // namespace wordrace::word_file
