#include <algorithm>
#include <set>

#include "wordrace/base/random.hpp"
#include "wordrace/languages/built_in.hpp"

#include "jotto/game.hpp"
#include "support/property.hpp"

namespace wordrace::solo::jotto {
namespace {

Result<Game> try_guess(const Game& game, std::string_view typed) {
  return guess(game, typed, languages::english());
}

Game after(Game game, std::initializer_list<std::string_view> guesses) {
  for (const std::string_view typed : guesses) game = *try_guess(game, typed);
  return game;
}

std::vector<scoring::Word> one_pass(scoring::WordList list, std::uint64_t pass, std::uint64_t key) {
  const auto keyed = [key](std::string_view text) {
    return SeededRandom(key ^ std::hash<std::string_view>{}(text)).next();
  };
  std::vector<scoring::Word> order;
  order.reserve(list.size());
  for (std::size_t at = 0; at < list.size(); ++at)
    order.emplace_back(word_at(list, pass * list.size() + at, keyed));
  return order;
}

scoring::WordList answers(int length) {
  return languages::english().answers(scoring::Vocabulary::everyday, length);
}

TEST_CASE("Jotto marks letters in place, elsewhere and absent") {
  const Game document{.word = "document"};
  CHECK(marks(document, "tonality") == "o*o.....");
  CHECK(marks(document, "national") == "o.o.o...");
  CHECK(marks(document, "vocation") == ".**.o..o");
  CHECK(marks(document, "lockment") == ".**.****");
  const Game radar{.word = "radar"};
  CHECK(marks(radar, "arrow") == "ooo..");
  CHECK(marks(radar, "razor") == "**..*");
  CHECK(marks(radar, "raarr") == "**o.*");
}

TEST_CASE("Jotto gives five turns up to seven letters, then one more for each letter") {
  std::vector<int> turns;
  for (std::size_t length = 2; length <= 12; ++length)
    turns.push_back(max_turns({.word = std::string(length, 'a')}));
  CHECK(turns == std::vector{5, 5, 5, 5, 5, 5, 6, 7, 8, 9, 10});
}

TEST_CASE("Jotto can be won on the last turn, and takes no guess after it") {
  const Game nearly = after({.word = "ox"}, {"aa", "bb", "cc", "dd"});
  CHECK_FALSE(is_over(nearly));
  CHECK(is_won(after(nearly, {"OX"})));
  const Game lost = after(nearly, {"xo"});
  CHECK(is_over(lost));
  CHECK_FALSE(is_won(lost));
  CHECK(try_guess(lost, "too long").error().fault == Fault::already_finished);
}

TEST_CASE("Jotto counts characters, not bytes, and refuses what is not text") {
  const Game game{.word = "cafe"};
  CHECK(after(game, {"CAFE\u0301"}).guesses.back() == "caf\u00e9");
  CHECK(marks(game, "caf\u00e9") == "***.");
  CHECK(try_guess(game, "").error().fault == Fault::wrong_length);
  CHECK(try_guess(game, "ca\u00e9").error().fault == Fault::wrong_length);
  CHECK(try_guess(game, "caf\xff").error().fault == Fault::bad_request);
  CHECK(try_guess(game, "caf\r\n").error().fault == Fault::bad_request);
}

TEST_CASE("Jotto with real words takes the dictionary's, and an answer that has left it") {
  const Game game{.word = "zzzzq", .real_words = true};
  CHECK(try_guess(game, "aeiou").error().fault == Fault::not_a_word);
  CHECK(is_won(after(game, {"Crane", "zzzzq"})));
}

TEST_CASE("any bytes are a Jotto guess with a mark for each letter, or are refused") {
  testing::holds([] {
    const auto typed =
        *rc::gen::container<std::string>(*rc::gen::inRange<std::size_t>(2, 6), rc::gen::arbitrary<char>());
    if (const auto next = try_guess({.word = "owl"}, typed))
      RC_ASSERT(marks(*next, next->guesses.at(0)).size() == 3U);
  });
}

TEST_CASE("each pass through a Jotto list has every word once") {
  testing::holds([](std::uint64_t key, std::uint16_t pass) {
    const auto list = answers(2).first(*rc::gen::inRange<std::size_t>(1, 12));
    auto order = one_pass(list, pass, key);
    std::ranges::sort(order, {}, &scoring::Word::text);
    RC_ASSERT(std::ranges::equal(order, list));
  });
}

TEST_CASE("the order of Jotto's words depends on the key and the pass, and is no rotation of the list") {
  const auto list = answers(2);
  const auto order = one_pass(list, 0, 1);
  CHECK(order == one_pass(list, 0, 1));
  CHECK(order != one_pass(list, 0, 2));
  CHECK(order != one_pass(list, 1, 1));
  std::set<std::ptrdiff_t> strides;
  for (std::size_t at = 1; at < order.size(); ++at) {
    strides.insert(std::ranges::find(list, order[at]) - std::ranges::find(list, order[at - 1]));
  }
  CHECK(strides.size() > list.size() / 3);
}

}  // namespace
}  // namespace wordrace::solo::jotto
