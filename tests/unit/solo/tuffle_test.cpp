#include "wordrace/languages/built_in.hpp"

#include "support/property.hpp"
#include "tuffle/game.hpp"

namespace wordrace::solo::tuffle {
namespace {

using Rows = std::vector<std::string>;

/// `<` is Delete and `!` is Enter.
Game typed(std::string_view keys, Game game = {.answer = "towel"}) {
  for (const char key : keys) {
    if (key == '<') {
      press_delete(game);
    } else if (key == '!') {
      press_enter(game, languages::english());
    } else {
      press_letter(game, {&key, 1});
    }
  }
  return game;
}

TEST_CASE("a Tuffle row begins with its first letter and holds five") {
  CHECK_FALSE(typed("<!1").row);
  CHECK(typed("a<<").row == "");
  CHECK(typed("Lo-W e\xffRs").row == "lower");
  CHECK(typed("lower!").row == "");
  CHECK(typed("lower!<<").guesses == Rows{"lower"});
}

TEST_CASE("Tuffle ignores the names of keys") {
  Game game = typed("t");
  for (const std::string_view key : {"", "Shift", "ab", "\u00e9"}) press_letter(game, key);
  CHECK(game.row == "t");
}

TEST_CASE("Tuffle colours rows, and each letter by the best that it has shown") {
  CHECK(board_colours(typed("lower!")) == Rows{"YGGGB"});
  CHECK(letter_colours(typed("lower!")) == "BBBBGBBBBBBYBBGBBDBBBBGBBB");
  CHECK(letter_colours(typed("lower!eerie!")) == "BBBBGBBBDBBYBBGBBDBBBBGBBB");
  CHECK(letter_colours(typed("eerie!"))[4] == 'Y');
}

TEST_CASE("a slip in Tuffle keeps the row, costs no turn, and stays until an edit") {
  CHECK(typed("!").slip == Slip::too_short);
  const Game slipped = typed("towex!");
  CHECK(slipped.slip == Slip::not_a_word);
  CHECK(slipped.row == "towex");
  CHECK(slipped.guesses.empty());
  CHECK(typed("s", slipped).slip == Slip::not_a_word);
  CHECK(typed("<", slipped).slip == Slip::none);
  CHECK(typed("tow!e").slip == Slip::none);
}

TEST_CASE("Tuffle ends on the answer or the sixth guess, and keys then do nothing") {
  const Game nearly = typed("lower!lower!lower!lower!lower!");
  CHECK(status(nearly) == Status::active);
  CHECK(status(typed("towel!", nearly)) == Status::win);
  const Game lost = typed("lower!<towel!!", nearly);
  CHECK(status(lost) == Status::lose);
  CHECK(lost.guesses.size() == 6);
  CHECK_FALSE(lost.row);
  CHECK(lost.slip == Slip::none);
}

TEST_CASE("no keys give Tuffle a seventh row or a sixth letter") {
  testing::holds([] {
    const auto piece = rc::gen::element<std::string>("lower!", "lower!", "towel", "x", "<", "!");
    Game game{.answer = "towel"};
    for (const std::string& keys : *rc::gen::container<Rows>(piece)) {
      game = typed(keys, game);
      RC_ASSERT(game.guesses.size() + (game.row ? 1U : 0U) <= max_guesses);
      RC_ASSERT(game.row.value_or("").size() <= word_length);
    }
  });
}

}  // namespace
}  // namespace wordrace::solo::tuffle
