// Has bots fight battles under the real rules. Fails unless they take two to five minutes and the stronger
// usually win.
#include <algorithm>

#include <fmt/core.h>

#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/decide.hpp"

namespace {

using namespace wordrace;
using namespace wordrace::lobby;
using namespace std::chrono_literals;
using enum BotLevel;

struct Outcome {
  Millis length;
  BotLevel winner;
};

/// The seats take the `levels` in turn.
Outcome fight(std::size_t players, const std::vector<BotLevel>& levels, Random& random) {
  Lobby lobby;
  Time now(500'000h);
  const auto take = [&](PlayerId actor, const Command& command) {
    const auto decision = decide({lobby, actor, now, random, languages::built_in()}, command);
    for (const Record& record : decision->records) apply(lobby, record);
  };
  take(nobody, Create{"K7MQ2X", "watch", {{"mode", "battle"}, {"pause_seconds", 0}}, {1}, false});
  for (std::size_t seat = 0; seat < players; ++seat) take(creator, AddBot{levels[seat % levels.size()]});
  take(creator, Start{});
  const Time began = now;
  while (lobby.in_game()) {
    now = std::max(now, next_deadline(lobby, {}).value());
    take(nobody, Tick{});
  }
  return {now - began, lobby.find(lobby.game().final_standings->front().side)->bot.value()};
}

/// The strongest of `levels` comes first.
bool measure(std::size_t players, const char* field, const std::vector<BotLevel>& levels) {
  const std::size_t battles = std::max<std::size_t>(40, 400 / players);
  SeededRandom random(1);
  std::vector<Millis> lengths;
  std::size_t won = 0;
  while (lengths.size() < battles) {
    const Outcome outcome = fight(players, levels, random);
    lengths.push_back(outcome.length);
    if (outcome.winner == levels.front()) ++won;
  }
  std::ranges::sort(lengths);
  fmt::print("| {} | {} | {} s | {} to {} s | {} |\n", players, field, lengths[battles / 2] / 1s,
             lengths.front() / 1s, lengths.back() / 1s,
             levels.size() > 1 ? fmt::format("{}%", 100 * won / battles) : "");
  return lengths.front() >= 2min && lengths.back() <= 5min && 3 * won >= 2 * battles;
}

}  // namespace

int main() try {
  fmt::print("| Players | Bots | Median length | Range | The strongest kind wins |\n|---|---|---|---|---|\n");
  bool holds = measure(2, "hard, medium", {hard, medium});
  holds &= measure(2, "medium, easy", {medium, easy});
  holds &= measure(2, "hard, easy", {hard, easy});
  holds &= measure(2, "easy", {easy});
  holds &= measure(2, "hard", {hard});
  for (const std::size_t players : {3U, 9U, 50U})
    holds &= measure(players, "a third of each", {hard, medium, easy});
  holds &= measure(50, "easy", {easy});
  return holds ? 0 : 1;
} catch (...) {
  return 2;
}
