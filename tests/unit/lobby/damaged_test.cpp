// What only a damaged store could hold throws, which closes one room, and reads nothing out of bounds.
#include "wordrace/lobby/recap.hpp"

#include "table.hpp"

namespace wordrace::lobby {
namespace {

TEST_CASE("no guess is sought to fit a row of another length than its word") {
  const auto fitting = [](int length, const char* word, const char* colours) {
    const scoring::Clue clue{scoring::Word(word), scoring::Colours::parse(colours)};
    return languages::english().guesses_that_fit(length, {&clue, 1}).size();
  };
  CHECK(fitting(5, "those", "GGGGG") == 1);
  CHECK_THROWS_AS(fitting(7, "those", "GGGGG"), std::invalid_argument);
  CHECK_THROWS_AS(fitting(5, "those", "GGG"), std::invalid_argument);
}

TEST_CASE("no recap is made of a board whose given letter lies outside its word") {
  Table table;
  table.start();
  table.solve(ana);
  const auto recap_with_given = [&](std::size_t tile) {
    RecapSource source = recap_source(table.lobby, 1);
    EndedRound round = *source.round;
    round.boards.front().board.puzzle.given = {tile};
    source.round = std::make_shared<const EndedRound>(round);
    return recap_of(source, languages::built_in());
  };
  CHECK(recap_with_given(4).words_left.size() == 1);
  CHECK_THROWS_AS(recap_with_given(5), std::invalid_argument);
}

TEST_CASE("a battle does not go on with a player who has no health") {
  Table table(SettingsPatch{{"mode", "battle"}});
  const PlayerId bo = table.join("Bo");
  table.start();
  table.lobby.players.back().health.reset();
  CHECK_THROWS_AS(table.miss(bo), std::bad_optional_access);
  CHECK_THROWS_AS(table.solve(ana), std::bad_optional_access);
  table.now += 5s;
  CHECK_THROWS_AS((void)table.send(nobody, Tick{}), std::bad_optional_access);
}

}  // namespace
}  // namespace wordrace::lobby
