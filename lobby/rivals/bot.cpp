#include "bot.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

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

/// How close each letter comes to halving the candidates. Letters that share a slot count as one, which only
/// blunts the rating; a map would take a third of a bot's time.
class LetterWorths {
 public:
  explicit LetterWorths(WordList candidates) {
    for (const Word& candidate : candidates) {
      for (const scoring::Letter letter : candidate.letters())
        slot_of(letter).worth += slot_of(letter).meet(candidate);
    }
    for (Slot& slot : slots_) slot = {.worth = std::min(slot.worth, candidates.size() - slot.worth)};
  }

  /// The sum for its different letters.
  std::size_t of(const Word& word) {
    std::size_t sum = 0;
    for (const scoring::Letter letter : word.letters())
      sum += slot_of(letter).meet(word) * slot_of(letter).worth;
    return sum;
  }

 private:
  struct Slot {
    /// 1 for the letter's first place in a word, then 0.
    std::size_t meet(const Word& word) { return std::exchange(last_met_in, &word) == &word ? 0 : 1; }

    std::size_t worth = 0;
    const Word* last_met_in = nullptr;
  };

  Slot& slot_of(scoring::Letter letter) { return slots_[letter % slots_.size()]; }

  std::array<Slot, 509> slots_{};
};

/// The `count` words of `pool` whose letters are worth most. A cheap first sieve.
Words most_telling(WordList pool, WordList candidates, std::size_t count) {
  LetterWorths worths(candidates);
  std::vector<std::pair<std::size_t, const Word*>> rated;
  rated.reserve(pool.size());
  for (const Word& word : pool) rated.emplace_back(worths.of(word), &word);
  const auto last = rated.begin() + static_cast<std::ptrdiff_t>(std::min(count, rated.size()));
  std::ranges::nth_element(rated, last, std::greater{});
  Words best;
  for (auto word = rated.begin(); word != last; ++word) best.push_back(*word->second);
  return best;
}

/// One of the guesses that leave the fewest answers on average, which need not be among those answers.
Word sharp_guess(const Words& candidates, WordList known, const BotView& view, Random& random) {
  if (view.clues.empty()) return random.pick(most_telling(known, candidates, openers));

  const std::size_t tries = std::clamp<std::size_t>(search_budget / 2 / candidates.size(), 1, max_tries);
  Words options = most_telling(candidates, candidates, tries);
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
  std::vector<std::size_t> untried(known.size());
  for (std::iota(untried.begin(), untried.end(), 0); !untried.empty(); untried.pop_back()) {
    std::swap(untried[random.below(untried.size())], untried.back());
    const Word& word = known[untried.back()];
    if (scoring::fits(word, remembered) && std::ranges::count(view.clues, word, &scoring::Clue::guess) == 0 &&
        !(view.hard_mode && scoring::ignored_hint(view.clues, word))) {
      return word;
    }
  }
  return std::nullopt;
}

/// For a host's word of a length that the language has no answers of.
Words words_without_answers(const scoring::Language& language, int length) {
  Words words = language.guesses_that_fit(length, {});
  std::string one_letter_repeated;
  for (int tile = 0; tile < length; ++tile) one_letter_repeated += language.alphabet().letters.front();
  if (words.empty()) words.push_back(language.word(one_letter_repeated));
  return words;
}

}  // namespace

Word bot_guess(BotLevel level, const BotView& view, const scoring::Language& language, Random& chance) {
  // A guess can take thousands of draws, too many to ask of a secure source.
  SeededRandom random(chance.next());
  const WordList answers = language.answers(scoring::Vocabulary::everyday, view.word_length);
  const Words stand_ins = answers.empty() ? words_without_answers(language, view.word_length) : Words{};
  const WordList known = answers.empty() ? stand_ins : answers;
  if (level == BotLevel::easy) {
    if (auto guess = forgetful_guess(known, view, random)) return *guess;
  }
  Words candidates = scoring::candidates(known, view.clues);
  if (candidates.empty()) candidates = language.guesses_that_fit(view.word_length, view.clues);
  if (candidates.empty()) {
    // The answer is not a word of the language. Hard mode always allows the last row again.
    return view.hard_mode ? view.clues.back().guess : random.pick(known);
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

Millis Bot::next_guess_at(const Lobby& lobby, const Player& seat) const {
  const Board& board = seat.board;
  const auto move = static_cast<std::uint64_t>(board.number) << 32U |
                    static_cast<std::uint64_t>(seat.id) << 8U | board.rows.size();
  SeededRandom pace(lobby.round.rival_seed ^ move);
  return (board.rows.empty() ? board.dealt_at : board.rows.back().elapsed) +
         thinking_time(*seat.bot, board.rows.size(), lobby.round_length(), pace);
}

Word Bot::next_guess(const Context& context, const Player& seat) const {
  const Puzzle& puzzle = seat.board.puzzle;
  const auto clues = seat.board.clues(context.language());
  return bot_guess(*seat.bot, {clues, puzzle.length(), puzzle.rows, puzzle.hard_mode}, context.language(),
                   context.random);
}

}  // namespace wordrace::lobby
