#include "wordrace/scoring/word_index.hpp"

#include <doctest/doctest.h>

#include "wordrace/base/random.hpp"
#include "wordrace/scoring/candidates.hpp"

namespace wordrace::scoring {
namespace {

TEST_CASE("an index keeps exactly the words that fit a clue, with common, rare and repeated letters") {
  SeededRandom random(1);
  const auto any_word = [&] {
    std::string text;
    while (text.size() < 4) text += static_cast<char>('a' + random.below(random.below(8) == 0 ? 26 : 3));
    return Word(text);
  };
  std::vector<Word> words;
  while (words.size() < 300) words.push_back(any_word());
  const WordIndex index(words);
  for (const Word& answer : words) {
    const Word guess = any_word();
    const Clue clue{guess, colour(answer, guess)};
    WordIndex::Subset narrowed = index.all();
    index.narrow(narrowed, clue);
    WordIndex::Subset expected;
    for (const Word& word : words) expected.push_back(fits(word, {&clue, 1}));
    REQUIRE(narrowed == expected);
  }
}

}  // namespace
}  // namespace wordrace::scoring
