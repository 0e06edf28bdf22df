#include "wordrace/lobby/recap.hpp"
#include "wordrace/scoring/hard_mode.hpp"

#include "rivals/bot.hpp"
#include "table.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;

/// The rows that a bot needs, or 7 if six are not enough. Every one must be a legal guess.
int rows_needed(BotLevel level, const Word& answer, bool hard_mode, Random& random) {
  std::vector<scoring::Clue> clues;
  while (clues.size() < 6) {
    const Word guess = bot_guess(level, {clues, answer.length(), 6, hard_mode}, languages::english(), random);
    REQUIRE(languages::english().accepts(guess));
    if (hard_mode) REQUIRE_FALSE(scoring::ignored_hint(clues, guess));
    clues.push_back({guess, scoring::colour(answer, guess)});
    if (guess == answer) return static_cast<int>(clues.size());
  }
  return 7;
}

TEST_CASE("each level of bot needs fewer rows than the one below") {
  const auto answers = languages::english().answers(scoring::Vocabulary::everyday, 5);
  const auto total_rows = [&](BotLevel level) {
    SeededRandom random(1);
    int rows = 0;
    for (std::size_t at = 0; at < answers.size(); at += 60)
      rows += rows_needed(level, answers[at], false, random);
    return rows;
  };
  const int medium = total_rows(BotLevel::medium);
  CHECK(total_rows(BotLevel::hard) < medium);
  CHECK(medium < total_rows(BotLevel::easy));
}

TEST_CASE("bots keep to the dictionary and to hard mode, even when the answer is in neither") {
  SeededRandom random(1);
  for (const BotLevel level : {BotLevel::easy, BotLevel::medium, BotLevel::hard}) {
    for (const bool hard_mode : {false, true}) {
      CHECK(rows_needed(level, Word("año"), hard_mode, random) == 7);
      CHECK(rows_needed(level, Word("дом"), hard_mode, random) == 7);
      CHECK(rows_needed(level, Word("conversation"), hard_mode, random) <= 6);
    }
  }
}

TEST_CASE("a recap counts the list in play and names the round's stories") {
  Table table({{"rounds", 1}, {"any_guess", true}});
  table.use_words({"bat", "cat", "hat", "mat", "dog", "orbit"});
  table.lobby.used_answers = {"bat", "cat", "hat", "dog", "orbit"};
  const PlayerId ben = table.join("Ben");
  const PlayerId cy = table.join("Cy");
  table.start();
  for (const char* word : {"zat", "bch", "mat"}) table.guess(ana, word);
  table.guess(ben, "mat");
  for (const char* word : {"bat", "cat", "hat", "mat"}) table.guess(cy, word);

  const Recap recap = recap_of(recap_source(table.lobby, 1), languages::built_in());
  CHECK(recap.list_size == 5);
  CHECK(recap.words_left == std::vector<std::vector<int>>{{4, 1, 1}, {1}, {3, 2, 1, 1}});
  REQUIRE(recap.awards.size() == 3);
  const auto story = [](const Award& award) {
    return std::vector{award.player, award.row, award.before, award.after};
  };
  CHECK(story(recap.awards[0]) == std::vector{ana, 2, 4, 1});
  CHECK(story(recap.awards[1]) == std::vector{ben, 1, 5, 1});
  CHECK(recap.awards[2].player == cy);
}

}  // namespace
}  // namespace wordrace::lobby
