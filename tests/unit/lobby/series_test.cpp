#include "wordrace/base/limits.hpp"

#include "lobby/table.hpp"

namespace wordrace::lobby {
namespace {

Scoresheet game_of(PlayerId first, int players) {
  Scoresheet game;
  for (int place = 1; place <= players; ++place)
    game.standings.push_back({first + place - 1, players - place, place});
  return game;
}

TEST_CASE("the last hundred games are kept, and the tables count them all") {
  Series series;
  for (int game = 0; game < 130; ++game) series.add(game_of(1, 50), [](PlayerId) { return true; });
  CHECK(series.games.size() == 100);
  CHECK(series.all_time.front().wins == 130);
  CHECK(series.all_time.front().points == 130 * 49);
}

TEST_CASE("a stream of newcomers fills neither the tables nor the history, and displaces no seated player") {
  Series series;
  const auto is_seated = [](PlayerId player) { return player == 200; };
  for (int game = 0; game < 30; ++game) series.add(game_of(1 + 200 * game, 200), is_seated);
  CHECK(series.games.size() == limits::past_standings / 200);
  CHECK(series.all_time.size() == limits::series_rows);
  CHECK(series.all_time.back().player == 200);
}

TEST_CASE("each player gets a line that is true of them, and a different one where there is a choice") {
  Table table({{"rounds", 2}, {"any_guess", true}});
  const std::array players{ana, table.join("Ben"), table.join("Cy"), table.join("Di"), table.join("Ed")};
  table.start();
  const std::string first = table.lobby.round.puzzle.answer;
  table.solve(ana);
  table.guess(players[3], first.substr(0, 4) + "ö");
  table.must(ana, Skip{});
  for (const PlayerId player : {players[1], players[2], ana}) table.solve(player);
  table.must(ana, Skip{});

  std::map<PlayerId, Highlight> lines;
  for (const Highlight& line : table.lobby.game().highlights) lines[line.player] = line;
  CHECK(lines.at(ana).kind == Feat::only_solver);
  CHECK(lines.at(ana).word == first);
  CHECK(lines.at(players[1]).kind == Feat::first_to_solve);
  CHECK(lines.at(players[2]).kind == Feat::fewest_guesses);
  CHECK(lines.at(players[3]).kind == Feat::one_letter_off);
  CHECK(lines.at(players[4]).kind == Feat::took_part);
}

}  // namespace
}  // namespace wordrace::lobby
