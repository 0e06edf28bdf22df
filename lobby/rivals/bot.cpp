#include <algorithm>
#include <array>
#include <bitset>

#include "wordrace/lobby/bots.hpp"
#include "wordrace/scoring/hard_mode.hpp"

namespace wordrace::lobby {
namespace {

using namespace std::chrono_literals;
using scoring::Word;
using scoring::WordList;
using Words = std::vector<Word>;

/// Colourings that one guess may cost, and the most words of each kind that it tries.
constexpr std::size_t search_budget = 8'000;
constexpr std::size_t max_tries = 100;

// Rivals see a bot's colours. If they could foretell its words, those colours would spell the answer out.
constexpr std::size_t openers = 300;
/// A guess is as good as the best if it leaves no more than this many times as many answers.
constexpr double near_best = 1.1;

constexpr std::size_t alphabet_size = 26;

std::bitset<alphabet_size> letters_of(std::string_view word) {
  std::bitset<alphabet_size> letters;
  for (const char letter : word) letters.set(static_cast<std::size_t>(letter - 'a'));
  return letters;
}

/// The `count` words of `pool` whose letters come closest to halving the candidates. A cheap first sieve.
Words most_telling(WordList pool, const Words& candidates, std::size_t count) {
  std::array<std::size_t, alphabet_size> holding{};
  for (const Word& candidate : candidates) {
    const auto letters = letters_of(candidate.text());
    for (std::size_t letter = 0; letter < alphabet_size; ++letter)
      holding[letter] += letters[letter] ? 1U : 0U;
  }
  std::vector<std::pair<std::size_t, std::string_view>> rated;
  for (const std::string_view word : pool) {
    std::size_t worth = 0;
    for (std::size_t at = 0; at < word.size(); ++at) {
      const std::size_t held = holding[static_cast<std::size_t>(word[at] - 'a')];
      if (word.find(word[at]) == at) worth += std::min(held, candidates.size() - held);
    }
    rated.emplace_back(worth, word);
  }
  const auto last = rated.begin() + static_cast<std::ptrdiff_t>(std::min(count, rated.size()));
  std::ranges::partial_sort(rated, last, std::greater{});
  Words best;
  for (auto word = rated.begin(); word != last; ++word) best.emplace_back(word->second);
  return best;
}

/// One of the guesses that leave the fewest answers on average, which need not be among those answers.
Word sharp_guess(const Words& candidates, WordList known, const BotView& view, Random& random) {
  if (view.clues.empty()) return random.pick(most_telling(known, candidates, openers));

  const std::size_t tries = std::clamp<std::size_t>(search_budget / 2 / candidates.size(), 1, max_tries);
  std::vector<std::string_view> texts;
  for (const Word& candidate : candidates) texts.emplace_back(candidate.text());
  Words options = most_telling(texts, candidates, tries);
  const bool can_probe =
      !view.hard_mode && candidates.size() > 2 && std::ssize(view.clues) + 1 < view.max_guesses;
  if (can_probe) std::ranges::move(most_telling(known, candidates, tries), std::back_inserter(options));

  std::vector<double> left;
  for (const Word& option : options) left.push_back(scoring::expected_left(candidates, option));
  const double enough = near_best * std::ranges::min(left);
  Words good;
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (left[at] <= enough) good.push_back(options[at]);
  }
  return random.pick(good);
}

/// Any word that fits its latest row, and one time in four not even that.
std::optional<Word> forgetful_guess(WordList known, const BotView& view, Random& random) {
  const auto remembered = view.clues.last(view.clues.empty() || random.below(4) == 0 ? 0 : 1);
  for (std::vector untried(known.begin(), known.end()); !untried.empty(); untried.pop_back()) {
    std::swap(untried[random.below(untried.size())], untried.back());
    Word word(untried.back());
    if (scoring::fits(word, remembered) && std::ranges::count(view.clues, word, &scoring::Clue::guess) == 0 &&
        !(view.hard_mode && scoring::ignored_hint(view.clues, word))) {
      return word;
    }
  }
  return std::nullopt;
}

}  // namespace

Word bot_guess(BotLevel level, const BotView& view, const scoring::Dictionary& dictionary, Random& chance) {
  // A guess can take thousands of draws, too many to ask of a secure source.
  SeededRandom random(chance.next());
  const WordList known = dictionary.answers(scoring::Vocabulary::everyday, view.word_length);
  if (level == BotLevel::easy) {
    if (auto guess = forgetful_guess(known, view, random)) return *guess;
  }
  const Words candidates = dictionary.candidates(view.word_length, view.clues);
  if (candidates.empty()) {
    // The answer is not an English word. Hard mode always allows the last row again.
    return view.hard_mode ? view.clues.back().guess : Word(random.pick(known));
  }
  return level == BotLevel::hard ? sharp_guess(candidates, known, view, random) : random.pick(candidates);
}

Millis thinking_time(BotLevel level, std::size_t rows_played, Millis round_length, Random& random) {
  constexpr std::array<Millis, 3> typical_by_level{16s, 13s, 10s};
  constexpr Millis unhurried_round = 90s;
  const Millis typical = rows_played == 0 ? 5s : typical_by_level[static_cast<std::size_t>(level)];
  const Millis varied = typical * static_cast<int>(70 + random.below(61)) / 100;
  // People hurry in a short round, up to a point.
  return varied * std::clamp(round_length, unhurried_round / 3, unhurried_round).count() /
         unhurried_round.count();
}

}  // namespace wordrace::lobby
