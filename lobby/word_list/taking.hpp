#pragma once

#include <span>

#include "wordrace/lobby/word_file.hpp"

#include "entries.hpp"

namespace wordrace::word_file {

/// A reading with the words, their clues and what was skipped, but nothing yet on the layout.
Reading take(std::span<const Entry> entries, const scoring::Language& language, bool is_glossary);

/// The letters of `word` that the language is not written with.
std::vector<std::string> foreign_letters(std::string_view word, const scoring::Language& language);

}  // namespace wordrace::word_file
