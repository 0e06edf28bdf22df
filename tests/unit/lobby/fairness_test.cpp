// Rules that keep a result from misleading, and a secret from showing.
#include <fstream>
#include <set>

#include <boost/json.hpp>

#include "wordrace/lobby/recap.hpp"
#include "wordrace/lobby/spellings.hpp"

#include "rivals/bot.hpp"
#include "table.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;

TEST_CASE("places follow the cases that the client is held to as well") {
  std::ifstream file(TEST_DATA "/standings.json");
  const auto cases = boost::json::parse(std::string(std::istreambuf_iterator<char>(file), {}));
  for (const auto& each : cases.as_array()) {
    INFO(each.at("why"));
    Lobby lobby{.round = {.number = 3}};
    lobby.settings.mode = *read_choice<ModeId>("knockout");
    if (each.at("scoring") == "guesses") lobby.settings.scoring = scoring::Scheme::guesses;
    const auto& entries = each.at("players").as_array();
    for (const auto& entry : entries) {
      const auto number = [&](const char* name) { return entry.at(name).to_number<int>(); };
      lobby.players.push_back(
          {.id = ++lobby.last_player,
           .out_after = entry.at("out_after").is_null() ? std::nullopt : std::optional(number("out_after")),
           .tally = {number("score"), number("solved"), Millis(number("total_ms"))}});
    }
    REQUIRE(rank_players(lobby).size() == entries.size());
    for (const Standing& standing : rank_players(lobby))
      CHECK(entries[static_cast<std::size_t>(standing.side - 1)].at("place") == standing.place);
  }
}

TEST_CASE("a built-in answer comes round again long before the list runs out, but not soon") {
  Table table({{"rounds", 1}, {"vocabulary", "easy"}});
  const std::size_t size = languages::english().answers(scoring::Vocabulary::easy, 5).size();
  std::vector<std::string> answers;
  while (answers.size() < size / 2) {
    table.start();
    answers.push_back(table.solve(ana).row.word);
  }
  CHECK(std::set(answers.begin(), answers.end()).size() < answers.size());
  CHECK(std::set(answers.end() - 150, answers.end()).size() == 150);
}

TEST_CASE("a hard bot's words cannot be foretold") {
  SeededRandom random(1);
  const auto variety = [&](std::span<const scoring::Clue> clues, int tries) {
    std::set<std::string> guesses;
    while (tries-- > 0)
      guesses.insert(bot_guess(BotLevel::hard, {clues, 5, 6, false}, languages::english(), random).text());
    return guesses.size();
  };
  CHECK(variety({}, 100) > 70);
  const scoring::Clue first{Word("crane"), scoring::colour(Word("light"), Word("crane"))};
  CHECK(variety({&first, 1}, 10) > 1);
}

TEST_CASE("a guess wins one award at most, by the figures that the award shows") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Table table({{"rounds", 1}, {"word_length", 3}, {"round_seconds", 600}}, false);
    table.random = SeededRandom(seed);
    for (int bot = 0; bot < 3; ++bot) table.must(ana, AddBot{BotLevel::medium});
    table.start();
    table.wait(600s);
    const Recap recap = recap_of(recap_source(table.lobby, 1), languages::built_in());
    std::set<std::pair<PlayerId, int>> winners;
    for (const Award& award : recap.awards) CHECK(winners.emplace(award.player, award.row).second);

    const Award& sharpest = recap.awards.at(0);
    REQUIRE(sharpest.kind == AwardKind::sharpest);
    for (const std::vector<int>& left : recap.words_left) {
      for (std::size_t row = 1; row + 1 < left.size(); ++row)
        CHECK(left[row - 1] * sharpest.after <= sharpest.before * left[row]);
    }
  }
}

TEST_CASE("a round keeps only so many boards of those who left, and then latecomers wait") {
  Table table({{"late_join", "now"}});
  table.start();
  for (int scouts = 0; scouts < 50; ++scouts) {
    const PlayerId scout = table.join("Scout");
    table.miss(scout);
    table.must(scout, Remove{scout});
  }
  CHECK(table.refusal(table.join("Scout"), Guess{"slate"}) == Fault::not_playing);
  table.solve(ana);
  CHECK(table.lobby.game().round(1)->boards.size() == 51);
}

TEST_CASE("a host's list finds each of its words and no other") {
  const std::vector<std::string> words{"ox", "año", "дом", "planet", "plan", "zz", "ab"};
  for (auto end = words.begin(); end != words.end(); ++end) {
    const HostList list({words.begin(), end});
    for (auto word = words.begin(); word != words.end(); ++word) CHECK(list.contains(*word) == (word < end));
    for (const char* other : {"", "a", "pla", "lan", "zzz", "ab año"}) CHECK_FALSE(list.contains(other));
  }
}

}  // namespace
}  // namespace wordrace::lobby
