// A host's upload.
#include "wordrace/lobby/word_file.hpp"

#include <algorithm>

#include "wordrace/http/sentences.hpp"
#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/host_list.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"

namespace {

using namespace wordrace;

void check(std::string_view bytes, const scoring::Language& language, const word_file::Options& options) {
  const auto reading = word_file::read(bytes, language, options);
  if (!reading) return expect(text::is_valid(http::english(reading.error())));
  for (const std::string& text : reading->words) {
    const auto word = language.parse(text);
    expect(word && word->text() == text);  // Or nobody could guess it.
  }
  for (const auto& [word, clue] : reading->clues) {
    const std::u32string characters = text::decode(clue);
    expect(characters.size() <= lobby::max_clue_characters &&
           std::ranges::none_of(characters, text::is_control));
  }
  for (const word_file::Skipped& skipped : reading->skipped)
    expect(text::is_valid(skipped.text + http::english(skipped.reason)));
  for (const word_file::ShownColumn& column : reading->columns)
    expect(text::is_valid(column.name.value_or("")) && std::ranges::all_of(column.sample, text::is_valid));
  expect(text::is_valid(reading->column.value_or("")));
  for (const auto& [reason, parameters] : reading->remarks)
    expect(text::is_valid(http::english(reason, parameters)));
  expect(!lobby::HostList(reading->words, reading->clues).words().empty());
}

}  // namespace

void fuzz(std::string_view bytes) {
  check(bytes, languages::english(), {});
  // The size picks the options, so that a seed is an ordinary file.
  const std::size_t size = bytes.size();
  word_file::Options options;
  if (size % 5 < 4) options.column = size % 5;
  if (size % 7 < 4) options.clue_column = size % 7;
  if (size % 3 < 2) options.header = size % 3 == 0;
  if (size % 11 == 0) options.charset = "Shift_JIS";
  check(bytes, languages::built_in().get(size % 2 == 0 ? "tr" : "fr", scoring::Accents::usual), options);
}
