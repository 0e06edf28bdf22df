#include <algorithm>
#include <array>
#include <random>
#include <set>

#include "wordrace/http/sentences.hpp"
#include "wordrace/scoring/unicode.hpp"
#include "wordrace/scoring/word.hpp"

#include "samples.hpp"

namespace wordrace::word_file::samples {
namespace {

bool is_safe_to_show(std::string_view shown) {
  return text::is_valid(shown) && std::ranges::none_of(text::decode(shown), text::is_control);
}

bool is_playable(const std::string& word) {
  const auto parsed = scoring::Word::parse(word);
  return parsed && parsed->text() == word;
}

TEST_CASE("all skipped items are counted, and the first 500 listed") {
  std::string list = "otter\n";
  for (int i = 0; i < 600; ++i) list += "x\n";
  const Reading read = reading(list);
  CHECK(read.skipped_count == 600);
  CHECK(read.skipped.size() == 500);
  CHECK(read.skipped.back().line == 501);
}

TEST_CASE("skipped text is cut short and shows no control characters") {
  const Reading read = reading("otter\nheron\n\x1B[2J" + std::string(5000, 'a'));
  REQUIRE(read.skipped.size() == 1);
  CHECK(read.skipped[0].text == " [2J" + std::string(56, 'a') + "…");
}

TEST_CASE("any jumble gives playable words, each once, or a refusal") {
  constexpr std::array pieces{"otter",    "Heron",  "Word", "Hint", "Total", "ёж",  "e\u0301", "x",    "1",
                              "2.",       "\n",     "\n",   "\n",   "\r",    ",",   ",",       ";",    "\t",
                              "|",        " ",      "  ",   "\"",   "'",     " - ", ":",       ": ",   "(",
                              ")",        "[",      "]",    "---",  "# ",    "*",   "•",       "sep=", "\xE9",
                              "\xFF\xFE", "\u200C", "\x1B", "{",    "}",     "el ", "l'"};
  std::mt19937 random(1);
  for (int round = 0; round < 9000; ++round) {
    std::string bytes;
    for (auto count = random() % 24; count > 0; --count) bytes += pieces.at(random() % pieces.size());
    CAPTURE(bytes);
    Options options;
    if (random() % 3 == 0) options.column = random() % 4;
    if (random() % 3 == 0) options.clue_column = random() % 4;
    if (random() % 3 == 0) options.header = random() % 2 == 0;
    const auto result = read_in(bytes, round % 3 == 0 ? "fr" : "en", round % 2 == 0 ? options : Options{});
    if (!result) {
      REQUIRE(is_safe_to_show(http::english(result.error())));
      continue;
    }
    REQUIRE_FALSE(result->words.empty());
    REQUIRE(std::ranges::all_of(result->words, is_playable));
    REQUIRE(std::set(result->words.begin(), result->words.end()).size() == result->words.size());
    REQUIRE(std::ranges::all_of(result->skipped, is_safe_to_show, &Skipped::text));
    REQUIRE(is_safe_to_show(note(*result)));
    for (const auto& [word, clue] : result->clues) REQUIRE(is_safe_to_show(clue));
  }
}

}  // namespace
}  // namespace wordrace::word_file::samples
