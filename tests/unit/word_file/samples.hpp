#pragma once

#include <string>
#include <string_view>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wordrace/http/sentences.hpp"
#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/word_file.hpp"

/// Shorthand that lets a test state a reading as one string.
namespace wordrace::word_file::samples {

inline Result<Reading> read_in(std::string_view bytes, std::string_view tag = "en",
                               const Options& options = {}) {
  return read(bytes, languages::built_in().get(tag, scoring::Accents::usual), options);
}

inline Reading reading(std::string_view bytes, std::string_view tag = "en", const Options& options = {}) {
  const auto result = read_in(bytes, tag, options);
  if (!result) FAIL("refused: ", http::english(result.error()));
  return *result;
}

inline std::string note(const Reading& reading) {
  std::string sentences;
  for (const auto& [reason, parameters] : reading.remarks)
    sentences += http::english(reason, parameters) + ' ';
  return sentences;
}

/// The words, then in brackets each skipped text after its line: `otter heron [1 Pond life]`.
inline std::string outcome(std::string_view bytes, std::string_view tag = "en", const Options& options = {}) {
  const auto result = read_in(bytes, tag, options);
  if (!result) return "refused: " + http::english(result.error());
  std::string summary = fmt::format("{}", fmt::join(result->words, " "));
  for (const Skipped& skipped : result->skipped)
    summary += fmt::format(" [{} {}]", skipped.line, skipped.text);
  return summary;
}

/// Each word with its clue: `otter=furry heron=`.
inline std::string clues(std::string_view bytes, std::string_view tag = "en", const Options& options = {}) {
  Reading read = reading(bytes, tag, options);
  for (std::string& word : read.words) word += '=' + read.clues[word];
  return fmt::format("{}", fmt::join(read.words, " "));
}

inline bool is_refused(std::string_view bytes, std::string_view with_words, std::string_view tag = "en") {
  const auto result = read_in(bytes, tag);
  return !result && result.error().fault == Fault::no_words &&
         http::english(result.error()).find(with_words) != std::string::npos;
}

}  // namespace wordrace::word_file::samples
