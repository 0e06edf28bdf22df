// Plays every level of bot against every five-letter everyday word. Fails if a level misses its mark.
// In the other languages only the hard one is measured.
#include <array>

#include <fmt/core.h>

#include "wordrace/languages/built_in.hpp"

#include "rivals/bot.hpp"

namespace {

using namespace wordrace;
using namespace std::chrono_literals;
using lobby::BotLevel;
using scoring::Word;

constexpr Millis round_length = 90s;
constexpr int max_guesses = 6;

struct Style {
  std::string name;
  BotLevel words_of;
  std::optional<Millis> pace;  ///< Instead of the bot's own.
  int slips_in_ten = 0;        ///< Rows on which it is as forgetful as the easy bot.
};

struct Strength {
  double solved;
  double guesses;
  double points;
};

/// Rows used and time taken, if it solved.
std::optional<scoring::Solve> play(const Style& style, const scoring::Language& language, const Word& answer,
                                   Random& random) {
  std::vector<scoring::Clue> clues;
  Millis elapsed{0};
  while (clues.size() < max_guesses) {
    const BotLevel level =
        static_cast<int>(random.below(10)) < style.slips_in_ten ? BotLevel::easy : style.words_of;
    elapsed += style.pace.value_or(lobby::thinking_time(level, clues.size(), round_length, random));
    const Word guess = lobby::bot_guess(level, {clues, 5, max_guesses, false}, language, random);
    clues.push_back({guess, scoring::colour(answer, guess)});
    if (guess == answer) return scoring::Solve{static_cast<int>(clues.size()), 4, elapsed, round_length};
  }
  return std::nullopt;
}

Strength measure(const Style& style, const scoring::Language& language = languages::english()) {
  const auto answers = language.answers(scoring::Vocabulary::everyday, 5);
  SeededRandom random(1);
  Strength sum{};
  for (const Word& answer : answers) {
    const auto solve = play(style, language, answer, random);
    if (!solve) continue;
    sum.solved += 1;
    sum.guesses += solve->guesses;
    if (solve->elapsed < round_length)
      sum.points += scoring::points_for(*solve, scoring::Scheme::timed).total();
  }
  const auto words = static_cast<double>(answers.size());
  const Strength mean{sum.solved / words, sum.guesses / sum.solved, sum.points / words};
  fmt::print("| {} | {:.1f}% | {:.2f} | {:.0f} |\n", style.name, 100 * mean.solved, mean.guesses,
             mean.points);
  return mean;
}

}  // namespace

int main() try {
  fmt::print("| Player | Solved in six | Guesses per solve | Points per round |\n|---|---|---|---|\n");
  const Strength hard = measure({"hard", BotLevel::hard});
  measure({"medium", BotLevel::medium});
  const Strength easy = measure({"easy", BotLevel::easy});
  const Strength casual = measure({"a model of a casual player", BotLevel::medium, 15s, 3});
  for (const std::string& tag : languages::built_in().tags()) {
    if (tag != "en" &&
        measure({"hard, in " + tag, BotLevel::hard}, languages::built_in().get(tag, {})).solved < 0.97)
      return 1;
  }
  return hard.solved >= 0.99 && hard.guesses <= 3.8 && easy.points < casual.points ? 0 : 1;
} catch (...) {
  return 2;
}
