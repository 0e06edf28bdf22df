// A host's upload.
#include "wordrace/lobby/word_file.hpp"

#include "wordrace/http/sentences.hpp"
#include "wordrace/lobby/host_list.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "fuzz.hpp"

void fuzz(std::string_view bytes) {
  using namespace wordrace;
  const auto reading = word_file::read(bytes);
  if (!reading) return expect(text::is_valid(http::english(reading.error())));
  for (const std::string& text : reading->words) {
    const auto word = scoring::Word::parse(text);
    expect(word && word->text() == text);  // Or nobody could guess it.
  }
  for (const word_file::Skipped& skipped : reading->skipped)
    expect(text::is_valid(skipped.text + skipped.reason));
  expect(text::is_valid(reading->note + reading->column.value_or("")));
  expect(!lobby::HostList(reading->words).words().empty());
}
