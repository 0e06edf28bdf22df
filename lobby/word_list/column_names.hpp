#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wordrace::word_file {

/// What a header cell says of the column under it, from least to most likely to hold the words.
enum class ColumnName : std::uint8_t {
  aside,         ///< `Definition`, `Nr`
  unknown,       ///< `Animal`
  language,      ///< `Spanish`
  likely_words,  ///< `Term`, `Spelling words`
  words,         ///< `Word`, `Palabra`
};

ColumnName column_name(std::string_view cell);

/// `Hint`, `Meaning`; not `Example`, which would give the word away.
bool names_clues(std::string_view cell);

/// Whether the cell is that language's own `Word` or `Words`.
bool means_words(std::string_view cell, std::string_view language_tag);

/// The cell's letters in one case, so that `Word 1` and `**WORD:**` are alike.
std::string name_key(std::string_view cell);

}  // namespace wordrace::word_file
