#pragma once

#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"
#include "wordrace/scoring/language.hpp"

/// What one cell or list item holds.
namespace wordrace::word_file {

/// Names the sentence that tells the host why something was skipped.
struct Reason {
  std::string_view name;
};

/// The word in an item, less its number, bullet, quotes and closing punctuation.
Result<std::string, Reason> clean(std::string_view item);

struct Found {
  scoring::Word word;
  std::string_view article;  ///< What was dropped from before it, if anything.
};

/// The same by a language's rules of spelling, and also from behind an article.
Result<Found, Reason> find_word(std::string_view item, const scoring::Language& language);

/// A cell on one line. A glossary may have been split at a bracket, which is mended: `n.) a swimmer`.
std::string clean_clue(std::string_view cell, bool is_gloss);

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
