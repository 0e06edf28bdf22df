#include <set>

#include "lobby/table.hpp"

namespace wordrace::lobby {
namespace {

SettingsPatch battle(SettingsPatch more = {}) {
  more.insert({{"mode", "battle"}, {"any_guess", true}});
  return more;
}

TEST_CASE("time and misses drain health, each green heals once, and a solve hurts rivals") {
  Table table(battle());
  const PlayerId ben = table.join("Ben");
  table.start();
  table.wait(31s);
  const int before = *table[ana].health;
  CHECK(before == 93);

  table.guess(ana, "ööööö");
  CHECK(table[ana].health == before - 2);
  const std::string one_green = table[ana].board.puzzle.answer.substr(0, 1) + "öööö";
  table.guess(ana, one_green);
  CHECK(table[ana].health > before - 2);
  const int healed = *table[ana].health;
  table.guess(ana, one_green);
  CHECK(table[ana].health == healed - 2);

  table.solve(ana);
  CHECK(table[ana].health == 100);
  CHECK(table[ben].health < before);
  CHECK(table[ana].board.number == 2);
  CHECK(table[ana].board.rows.empty());
}

TEST_CASE("nobody is dealt a word that anyone has had, and a step of the run is as familiar for all") {
  Table table(battle());
  for (int bot = 0; bot < 29; ++bot) table.must(ana, AddBot{BotLevel::hard});
  table.start();
  table.wait(60s);
  const auto easy = languages::english().answers(scoring::Vocabulary::easy, 5);
  std::set<std::string> dealt;
  std::map<int, std::set<bool>> familiar_by_step;
  for (const Player& player : table.lobby.players) {
    for (int number = 1; number <= player.board.number; ++number) {
      const std::string& word = player.board_numbered(number)->puzzle.answer;
      CHECK(dealt.insert(word).second);
      familiar_by_step[number].insert(std::ranges::count(easy, word, &scoring::Word::text) > 0);
    }
  }
  CHECK(dealt.size() > 50);
  for (const auto& [step, kinds] : familiar_by_step) CHECK(kinds.size() == 1);
}

TEST_CASE("the last one standing wins whatever the scores, and the others rank by how long they lasted") {
  Table table(battle({{"max_guesses", 12}}));
  const PlayerId ben = table.join("Ben");
  const PlayerId cy = table.join("Cy");
  table.start();
  table.solve(ben);
  while (!table[ben].out_after) table.guess(ben, "ööööö");
  CHECK(table.refusal(ben, Guess{"crane"}) == Fault::not_playing);
  table.guess(cy, "ööööö");
  table.wait(5min);

  const Standings& standings = table.lobby.game().final_standings.value();
  CHECK(std::vector{standings[0].side, standings[1].side, standings[2].side} == std::vector{ana, cy, ben});
  CHECK(table[ana].health > 0);
  CHECK(standings[2].score > standings[0].score);
  CHECK(table.lobby.game().rounds.back()->boards.size() == 3);
}

TEST_CASE("a pause stops the drain, and a run has an end") {
  Table table(battle({{"teams", 2}}));
  const PlayerId ben = table.join("Ben");
  table.start();
  table.must(ana, Pause{});
  table.wait(1h);
  table.must(ana, Resume{});
  CHECK(table[ana].health == 100);
  for (int word = 0; word < 20; ++word) {
    table.solve(ana);
    table.solve(ben);
  }
  CHECK(table.refusal(ana, Guess{"crane"}) == Fault::already_finished);
}

TEST_CASE("a solve spares team mates, and the last team standing wins") {
  Table table(battle({{"teams", 2}}));
  const PlayerId rival = table.join("Ben");
  const PlayerId mate = table.join("Cy");
  table.start();
  while (table.lobby.in_game()) table.solve(ana);
  CHECK(table[mate].health == 100);
  CHECK(table[rival].health == 0);
  CHECK(table.lobby.game().team_standings.front().side == table[ana].options.team);
}

TEST_CASE("a person who is out does not wait for the bots") {
  Table table(battle({{"max_guesses", 12}}));
  for (int bot = 0; bot < 2; ++bot) table.must(ana, AddBot{});
  table.start();
  while (!table[ana].out_after) table.guess(ana, "ööööö");
  CHECK(table.lobby.phase == Phase::finished);
  CHECK(std::ranges::count_if(table.lobby.players, &Player::is_still_in) <= 1);
}

}  // namespace
}  // namespace wordrace::lobby
