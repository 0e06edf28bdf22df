#include <set>

#include "table.hpp"

namespace wordrace::lobby {
namespace {

TEST_CASE("a game runs from countdown to podium, and a rematch starts at zero") {
  Table table({{"rounds", 2}, {"pause_seconds", 10}});
  const PlayerId ben = table.join("Ben");
  table.start();
  CHECK(table.lobby.clock.ends_at == table.now + 3s);
  table.wait(3s);
  CHECK(table.solve(ben).points.total() == 450);
  table.miss(ana);
  table.miss(ana);
  table.wait(30s);
  CHECK(table.solve(ana).points.total() == 175);
  CHECK(table.lobby.phase == Phase::countdown);
  table.wait(10s + 60s);
  REQUIRE(table.lobby.phase == Phase::finished);
  CHECK(table.lobby.game().final_standings->front().side == ben);

  table.start();
  CHECK(table.lobby.game().number == 2);
  CHECK(table[ben].tally.score == 0);
}

TEST_CASE("a countdown waits while everyone is away") {
  Table table({{"pause_seconds", 10}});
  table.start();
  table.toggle_away(ana);
  table.wait(1h);
  CHECK(table.lobby.round.number == 0);
  table.toggle_away(ana);
  table.wait(3s);
  CHECK(table.lobby.round.number == 1);
}

TEST_CASE(
    "a deadline that passed while the server was down ends the round, and the next waits for a player") {
  Table table;
  table.start();
  table.now += 10min;
  table.tick.attended = false;
  table.wait(20s);
  CHECK(table.lobby.phase == Phase::countdown);
  table.tick.attended = true;
  table.wait(0s);
  CHECK(table.lobby.round.number == 2);
}

TEST_CASE("a pause is left out of the time") {
  Table table;
  table.start();
  table.wait(10s);
  table.must(ana, Pause{});
  table.wait(1h);
  CHECK(table.refusal(ana, Guess{"slate"}) == Fault::wrong_phase);
  table.must(ana, Resume{});
  table.wait(5s);
  CHECK(table.solve(ana).row.elapsed == 15s);
}

TEST_CASE("a guess sent again gets its first answer and counts once, also in the next round") {
  Table table;
  table.start();
  const Guess winning{table.lobby.round.puzzle.answer, 1, 1, 1};
  table.must(ana, winning);
  REQUIRE(table.lobby.round.number == 2);
  const Decision again = table.must(ana, winning);
  CHECK(again.records.empty());
  CHECK(again.guess->points.total() == 450);
  CHECK(table.refusal(ana, Guess{"xylyl", 1, 1, 1}) == Fault::stale_guess);
  CHECK(table.refusal(ana, Guess{"xylyl", 1, 2, 2}) == Fault::stale_guess);
  CHECK(table.refusal(ana, Guess{"xylyl", 2, 2, 1}) == Fault::stale_guess);
}

TEST_CASE("a refused guess costs no row") {
  Table table({{"hard_mode", true}, {"rounds", 1}});
  table.use_words({"cynic"});
  table.start();
  table.guess(ana, "cecum");
  CHECK(table.refusal(ana, Guess{"candy"}) == Fault::hard_mode);
  CHECK(table.refusal(ana, Guess{"zzzzz"}) == Fault::not_a_word);
  CHECK(table.refusal(ana, Guess{"cat"}) == Fault::wrong_length);
  CHECK(table[ana].board.rows.size() == 1);
}

TEST_CASE("a board is judged by its own puzzle") {
  Table table;
  const PlayerId ben = table.join("Ben");
  table.start();
  table.lobby.players.back().board.puzzle = {.answer = "otters", .rows = 2, .hard_mode = true};
  CHECK(table.refusal(ben, Guess{"otter"}) == Fault::wrong_length);
  CHECK(table.guess(ben, "others").row.colours.str() == "GGBGGG");
  CHECK(table.refusal(ben, Guess{"planet"}) == Fault::hard_mode);
  table.guess(ben, "others");
  CHECK(table.refusal(ben, Guess{"otters"}) == Fault::already_finished);
  CHECK(table.solve(ana).rank == 1);
}

TEST_CASE("nothing changes the record of an ended game") {
  Table table({{"rounds", 1}});
  const PlayerId ben = table.join("Ben");
  table.start();
  table.solve(ben);
  table.solve(ana);
  const auto record = table.lobby.ended_game;
  table.must(ana, ChangeSettings{{{"rounds", 2}}});
  table.must(ben, Remove{ben});
  CHECK(table.lobby.ended_game == record);
  table.start();
  table.solve(ana);
  CHECK(record->settings.rounds == 1);
  CHECK(record->rounds.size() == 1);
  CHECK(record->final_standings->front().side == ben);
}

TEST_CASE("a rank is not given again when its holder leaves") {
  Table table;
  const PlayerId ben = table.join("Ben");
  table.start();
  table.solve(ben);
  table.must(ben, Remove{ben});
  CHECK(table.solve(ana).rank == 2);
}

TEST_CASE("no answer comes again until the list is used up, nor twice in one game") {
  Table table({{"rounds", 3}});
  table.use_words({"año", "orbit", "planet", "comet"});
  std::vector<std::string> answers;
  for (int game = 0; game < 20; ++game) {
    table.start();
    while (table.lobby.in_game()) answers.push_back(table.solve(ana).row.word);
    CHECK(std::set(answers.end() - 3, answers.end()).size() == 3);
  }
  for (auto cycle = answers.begin(); cycle != answers.end(); cycle += 4)
    CHECK(std::set(cycle, cycle + 4).size() == 4);
}

TEST_CASE("the opener fills row 1 and is free") {
  Table table({{"random_opener", true}, {"late_join", "now"}});
  table.start();
  const PlayerId ben = table.join("Ben");
  CHECK(table[ben].board.rows.at(0).word == table.lobby.round.opener->word);
  const Guessed solved = table.solve(ben);
  CHECK(solved.number == 2);
  CHECK(solved.points.total() == 450);
}

TEST_CASE("bots think at a human pace, and finish on simulated time once the people have") {
  Table table({{"rounds", 1}, {"round_seconds", 120}});
  const PlayerId bot = table.must(ana, AddBot{BotLevel::hard}).seated;
  table.start();
  table.wait(3s);
  CHECK(table[bot].board.rows.empty());
  table.wait(4s);
  CHECK(table[bot].board.rows.size() == 1);
  table.solve(ana);
  REQUIRE(table.lobby.phase == Phase::finished);
  CHECK(table[bot].board.rank == 2);
  CHECK(table[bot].board.solved_after() > 10s);
}

TEST_CASE("bots among themselves play in real time") {
  Table table({{"rounds", 1}}, false);
  table.must(ana, AddBot{BotLevel::hard});
  table.start();
  CHECK(table.lobby.phase == Phase::playing);
  table.wait(59s);
  CHECK(table.lobby.phase == Phase::finished);
}

TEST_CASE("stopping a paused round reveals it and ends the game") {
  Table table;
  table.start();
  table.must(ana, Pause{});
  table.must(ana, Stop{});
  CHECK(table.lobby.phase == Phase::finished);
  CHECK_FALSE(table.lobby.clock.paused);
  CHECK(table.lobby.game().round(1)->answer == table.lobby.round.puzzle.answer);
}

}  // namespace
}  // namespace wordrace::lobby
