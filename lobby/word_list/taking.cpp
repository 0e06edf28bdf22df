#include "taking.hpp"

#include <algorithm>
#include <unordered_set>

#include "wordrace/lobby/host_list.hpp"
#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t max_quoted_characters = 60;
constexpr std::size_t max_foreign_letters = 12;
constexpr std::size_t entries_sampled = 200;

/// Where they are not the habit, `The Pond` is a title and `Los Angeles` a name.
bool has_habit_of_articles(std::span<const Entry> entries, const scoring::Language& language) {
  entries = entries.first(std::min(entries.size(), entries_sampled));
  const auto count = std::ranges::count_if(entries, [&](const Entry& entry) {
    const auto found = find_word(entry.text, language);
    return !entry.ruled_out && found && !found->article.empty();
  });
  return count >= 2 && count * 3 >= std::ssize(entries);
}

void skip(Reading& reading, const Entry& entry, Reason reason) {
  ++reading.skipped_count;
  if (reading.skipped.size() < max_skipped_listed) {
    reading.skipped.push_back({entry.line, text::excerpt(entry.text, max_quoted_characters), reason.name});
  }
}

void add_clue(Reading& reading, const std::string& word, std::string clue) {
  if (clue.empty() || reading.clues.contains(word)) return;
  if (clue.size() > lobby::max_clue_characters && text::decode(clue).size() > lobby::max_clue_characters) {
    clue = text::excerpt(clue, lobby::max_clue_characters - 1);
    ++reading.clues_cut;
  }
  reading.clues.emplace(word, std::move(clue));
}

/// In the order in which they come. A list has few different letters, so each is judged once.
void note_foreign_letters(Reading& reading, const scoring::Language& language) {
  std::unordered_set<std::string_view> judged;
  for (const std::string& word : reading.words) {
    for (const std::string_view letter : scoring::tiles_of(word)) {
      if (!judged.insert(letter).second || foreign_letters(letter, language).empty()) continue;
      reading.foreign_letters.emplace_back(letter);
      if (reading.foreign_letters.size() == max_foreign_letters) return;
    }
  }
}

}  // namespace

Reading take(std::span<const Entry> entries, const scoring::Language& language, bool is_glossary) {
  const bool drops_any_article = has_habit_of_articles(entries, language);
  Reading reading;
  std::unordered_set<std::string> taken;
  for (const Entry& entry : entries) {
    const Result<Found, Reason> found = entry.ruled_out ? *entry.ruled_out : find_word(entry.text, language);
    if (!found) {
      skip(reading, entry, found.error());
    } else if (!found->article.empty() && !drops_any_article && has_capital(found->article)) {
      skip(reading, entry, clean(entry.text).error());
    } else {
      const std::string& word = found->word.text();
      if (taken.insert(word).second) reading.words.push_back(word);
      if (!found->article.empty()) ++reading.articles_dropped;
      if (!entry.clue.empty()) add_clue(reading, word, clean_clue(entry.clue, is_glossary));
    }
  }
  note_foreign_letters(reading, language);
  return reading;
}

std::vector<std::string> foreign_letters(std::string_view word, const scoring::Language& language) {
  const scoring::Alphabet& alphabet = language.alphabet();
  const std::string folded = alphabet.folded(word, scoring::Accents::usual);
  std::vector<std::string> foreign;
  for (const std::string_view letter : scoring::tiles_of(folded)) {
    if (std::ranges::count(alphabet.letters, letter) == 0) foreign.emplace_back(letter);
  }
  return foreign;
}

}  // namespace wordrace::word_file
