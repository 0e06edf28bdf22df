// Plays every level of bot against every five-letter everyday word. Fails if a level misses its mark.
// In the other languages only the hard one is measured. It also measures what help is worth.
#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "wordrace/languages/built_in.hpp"

#include "rivals/bot.hpp"
#include "rules.hpp"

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
  int help = 0;
};

struct Strength {
  double solved;
  double guesses;
  double points;
};

/// Rows used and time taken, if it solved.
std::optional<scoring::Solve> play(const Style& style, const scoring::Language& language, const Word& answer,
                                   Random& random) {
  const lobby::Puzzle puzzle{answer.text(), max_guesses + style.help, false,
                             lobby::tiles_to_give(language, answer, style.help)};
  const auto has_given_letters = [&](const Word& word) {
    return std::ranges::all_of(
        puzzle.given, [&](std::size_t tile) { return word.letters()[tile] == answer.letters()[tile]; });
  };
  std::vector<scoring::Clue> clues;
  Millis elapsed{0};
  while (std::ssize(clues) < puzzle.rows) {
    const BotLevel level =
        static_cast<int>(random.below(10)) < style.slips_in_ten ? BotLevel::easy : style.words_of;
    elapsed += style.pace.value_or(lobby::thinking_time(level, clues.size(), round_length, random));
    Word guess = lobby::bot_guess(level, {clues, 5, puzzle.rows, false}, language, random);
    // Given letters are hints like any other: heeded on a careful row, and overlooked on a forgetful one.
    if (style.help > 0 && level != BotLevel::easy) {
      auto fitting = scoring::candidates(language.answers(scoring::Vocabulary::everyday, 5), clues);
      std::erase_if(fitting, std::not_fn(has_given_letters));
      guess = random.pick(fitting);
    }
    clues.push_back({guess, scoring::colour(answer, guess)});
    if (guess == answer) return scoring::Solve{static_cast<int>(clues.size()), 4, elapsed, round_length};
  }
  return std::nullopt;
}

/// In games of five rounds against one medium bot, with the bonus for solving first.
double share_of_games_won(const Style& style) {
  constexpr int games = 2'000;
  const auto answers = languages::english().answers(scoring::Vocabulary::everyday, 5);
  SeededRandom random(1);
  int won = 0;
  for (int game = 0; game < games; ++game) {
    int lead = 0;
    for (int round = 0; round < 5; ++round) {
      const Word& answer = random.pick(answers);
      const auto own = play(style, languages::english(), answer, random);
      const auto bots = play({"medium", BotLevel::medium}, languages::english(), answer, random);
      const auto points = [](std::optional<scoring::Solve> solve,
                             const std::optional<scoring::Solve>& other) {
        if (!solve || solve->elapsed >= round_length) return 0;
        solve->rank = other && other->elapsed < solve->elapsed ? 2 : 1;
        return scoring::points_for(*solve, scoring::Scheme::timed).total();
      };
      lead += points(own, bots) - points(bots, own);
    }
    won += lead > 0 ? 1 : 0;
  }
  fmt::print("| {} | {}% |\n", style.help, 100 * won / games);
  return static_cast<double>(won) / games;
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
  fmt::print("\n| The casual player's help | Games won against the medium bot |\n|---|---|\n");
  double won = 0;
  for (int help = 0; help <= lobby::max_help; ++help)
    won = share_of_games_won({"", BotLevel::medium, 15s, 3, help});
  return won > 0.4 && won < 0.6 && hard.solved >= 0.99 && hard.guesses <= 3.8 && easy.points < casual.points
             ? 0
             : 1;
} catch (...) {
  return 2;
}
