#include "wordrace/scoring/colours.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "wordrace/http/sentences.hpp"
#include "wordrace/scoring/candidates.hpp"
#include "wordrace/scoring/hard_mode.hpp"

#include "support/property.hpp"

namespace wordrace::scoring {
namespace {

Word answer(std::string_view typed) { return *Word::parse(typed); }
Word guess(std::string_view typed) { return *Word::parse(typed); }
std::string colours(const Word& answer, const Word& guess) { return colour(answer, guess).str(); }

std::string hint(std::string_view secret, std::initializer_list<std::string_view> rows,
                 std::string_view next) {
  std::vector<Clue> clues;
  for (const auto row : rows) clues.push_back({guess(row), colour(answer(secret), guess(row))});
  const auto ignored = ignored_hint(clues, guess(next));
  return ignored ? http::english(*ignored) : "allowed";
}

/// Few letters, so that most words repeat some.
Word any_word(std::size_t length) {
  return Word(*rc::gen::container<std::string>(length, rc::gen::inRange('a', 'e')));
}
std::size_t any_length() { return *rc::gen::inRange<std::size_t>(2, 13); }

TEST_CASE("words of different lengths, which only a damaged store could hold, are not compared") {
  CHECK_THROWS_AS(colours(answer("cat"), guess("geese")), std::invalid_argument);
  CHECK_THROWS_AS(hint("those", {"geese"}, "cat"), std::invalid_argument);
}

TEST_CASE("a surplus letter is absent once its copies are used up") {
  CHECK(colours(answer("those"), guess("geese")) == "BBBGG");
  CHECK(colours(answer("dread"), guess("added")) == "YYBYG");
  CHECK(colours(answer("apple"), guess("panda")) == "YYBBB");
  CHECK(colours(answer("heron"), guess("error")) == "YBGGB");
}

TEST_CASE("an accented letter is one tile, however it was typed, and not its plain twin") {
  CHECK(colours(answer("año"), guess("AN\u0303O")) == "GGG");
  CHECK(colours(answer("año"), guess("ano")) == "GBG");
  CHECK(colours(answer("οδος"), guess("ΟΔΟΣ")) == "GGGG");
  CHECK(colours(answer("क्षमा"), guess("माक्ष")) == "YY");
}

TEST_CASE("a word is 2 to 12 letters") {
  CHECK(Word::parse(" \u00A0Slate\n")->text() == "slate");
  CHECK(Word::parse("a").error() == WordProblem::too_short);
  CHECK(Word::parse("").error() == WordProblem::too_short);
  CHECK(Word::parse("abcdefghijklm").error() == WordProblem::too_long);
  for (const std::string_view typed :
       {"don't", "ice cream", "ab1", "ab\xFF", "\u0301ab", "👍👍", "a\u3164"}) {
    CHECK(Word::parse(typed).error() == WordProblem::not_letters);
  }
}

TEST_CASE("each letter is coloured as often as both words have it, greens where they agree") {
  testing::holds([] {
    const std::size_t length = any_length();
    const std::string secret = any_word(length).text();
    const std::string tried = any_word(length).text();
    const std::string shown = colours(Word(secret), Word(tried));
    for (std::size_t tile = 0; tile < length; ++tile) {
      std::ptrdiff_t coloured = 0;
      for (std::size_t other = 0; other < length; ++other)
        coloured += tried[other] == tried[tile] && shown[other] != 'B';
      RC_ASSERT(coloured ==
                std::min(std::ranges::count(secret, tried[tile]), std::ranges::count(tried, tried[tile])));
      RC_ASSERT((shown[tile] == 'G') == (secret[tile] == tried[tile]));
    }
    RC_ASSERT(Colours::parse(shown).str() == shown);
    RC_ASSERT(Colours::parse(shown).solved() == (secret == tried));
  });
}

TEST_CASE("the colouring matches the published vectors" *
          doctest::skip(!std::filesystem::exists(COLOURING_VECTORS))) {
  std::ifstream vectors(COLOURING_VECTORS);
  int checked = 0;
  for (std::string line; std::getline(vectors, line); ++checked) {
    std::string expected = line.substr(12, 5);
    for (char& tile : expected) tile = "GYB"[std::string_view("cmw").find(tile)];
    if (colours(Word(line.substr(0, 5)), Word(line.substr(6, 5))) != expected) FAIL(line);
  }
  CHECK(checked == 76'607);
}

TEST_CASE("hard mode names the hint that a guess ignores") {
  CHECK(hint("cynic", {"cecum"}, "candy") == "Hard mode: your guess needs two Cs.");
  CHECK(hint("cynic", {"cecum"}, "sonic") == "Hard mode: letter 1 must be C.");
  CHECK(hint("cynic", {"crane"}, "clock") == "Hard mode: your guess must contain N.");
  CHECK(hint("cynic", {"crane", "could"}, "click") == "Hard mode: your guess must contain N.");
  CHECK(hint("cynic", {"cecum"}, "click") == "allowed");
  CHECK(hint("cynic", {"crane"}, "crane") == "allowed");
}

TEST_CASE("no clue rules out the answer, as a candidate or in hard mode") {
  testing::holds([] {
    const std::size_t length = any_length();
    const Word secret = any_word(length);
    std::vector<Clue> clues;
    while (clues.size() < 4) {
      const Word tried = any_word(length);
      clues.push_back({tried, colour(secret, tried)});
    }
    RC_ASSERT(fits(secret, clues));
    RC_ASSERT(!ignored_hint(clues, secret).has_value());
  });
}

TEST_CASE("the candidates are exactly the words that would have given those colours") {
  testing::holds([] {
    const std::size_t length = any_length();
    std::vector<Word> list;
    while (list.size() < 20) list.push_back(any_word(length));
    const Word tried = any_word(length);
    const std::vector<Clue> clues{{tried, colour(list.front(), tried)}};
    std::vector<Word> alike = list;
    std::erase_if(alike, [&](const Word& word) { return colour(word, tried) != clues.front().colours; });
    const bool are_the_same = candidates(list, clues) == alike;
    RC_ASSERT(are_the_same);
  });
}

TEST_CASE("a guess is worth the answers that it is expected to leave") {
  const std::vector<Word> answers{Word("bat"), Word("cat"), Word("hat"), Word("mat")};
  CHECK(expected_left(answers, Word("zzz")) == 4);
  CHECK(expected_left(answers, Word("bat")) == 2.25);
  CHECK(expected_left(answers, Word("bch")) == 1);
}

}  // namespace
}  // namespace wordrace::scoring
