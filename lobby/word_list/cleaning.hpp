#pragma once

#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"

/// What one cell or list item holds.
namespace wordrace::word_file {

/// A sentence for the host about why something was skipped.
struct Reason {
  std::string_view sentence;
};

/// The word in an item, less its number, bullet, quotes and closing punctuation.
Result<std::string, Reason> clean(std::string_view item);

bool is_word(std::string_view item);
bool has_letter(std::string_view item);
bool has_capital(std::string_view item);

/// A Markdown heading, or a remark such as Anki puts atop its exports: `#separator:tab`.
bool is_comment(std::string_view line);

/// The item less the numbers and bullets that it starts with.
std::string_view without_marker(std::string_view item);
bool is_marked(std::string_view item);
/// Whether the item is a number or a bullet and nothing else.
bool is_marker(std::string_view item);

}  // namespace wordrace::word_file
