#include "wordrace/lobby/host_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "wordrace/base/take_until.hpp"
#include "wordrace/scoring/tiles.hpp"

#include "keyboard.hpp"

namespace wordrace::lobby {

HostList::HostList(std::vector<std::string> words, const Clues& clues)
    : size_(words.size()), extra_letters_(keys_for(words)) {
  std::vector<std::pair<std::string, std::string>> keyed;
  keyed.reserve(words.size());
  for (std::string& word : words) {
    std::string key = scoring::bare_letters(word);
    keyed.emplace_back(std::move(key), std::move(word));
  }
  std::ranges::sort(keyed);
  for (const auto& [key, word] : keyed) text_.append(word).append(" ");
  for (const auto& [word, clue] : clues) clue_lines_ += fmt::format("\n{}\t{}", word, clue);
}

HostList::HostList(std::string text, std::vector<std::string> extra_letters, std::string clue_lines)
    : text_(std::move(text)),
      size_(static_cast<std::size_t>(std::ranges::count(text_, ' '))),
      extra_letters_(std::move(extra_letters)),
      clue_lines_(std::move(clue_lines)) {}

std::vector<std::string_view> HostList::words() const {
  std::vector<std::string_view> words;
  words.reserve(size_);
  for (std::string_view rest = text_; !rest.empty();) words.push_back(take_until(rest, ' '));
  return words;
}

std::vector<std::string_view> HostList::alike(std::string_view word) const {
  const std::string key = scoring::bare_letters(word);
  // A binary search for the first, by the word that lies across the middle byte.
  std::string_view range = text_;
  while (range.size() > 1) {
    const std::size_t start = range.rfind(' ', range.size() / 2 - 1) + 1;
    std::string_view later = range.substr(start);
    range = scoring::bare_letters(take_until(later, ' ')) < key ? later : range.substr(0, start);
  }
  constexpr std::size_t most_alike = 100;
  std::vector<std::string_view> found;
  for (std::string_view rest(range.data(), text_.data() + text_.size());
       !rest.empty() && found.size() < most_alike;) {
    const std::string_view next = take_until(rest, ' ');
    if (scoring::bare_letters(next) != key) break;
    found.push_back(next);
  }
  return found;
}

bool HostList::contains(std::string_view word) const { return std::ranges::count(alike(word), word) > 0; }

bool HostList::contains(const scoring::Word& word, const scoring::Language& language) const {
  return std::ranges::any_of(alike(word.text()),
                             [&](std::string_view listed) { return language.word(listed) == word; });
}

std::optional<std::string> HostList::clue_of(std::string_view word) const {
  const std::string start = fmt::format("\n{}\t", word);
  const std::size_t found = clue_lines_.find(start);
  if (found == std::string::npos) return std::nullopt;
  std::string_view rest = std::string_view(clue_lines_).substr(found + start.size());
  return std::string(take_until(rest, '\n'));
}

bool HostList::needs_any_guess(const scoring::Language& language) const {
  const auto is_foreign = [&](std::string_view word) { return !language.accepts(language.word(word)); };
  return 3 * static_cast<std::size_t>(std::ranges::count_if(words(), is_foreign)) >= size_;
}

}  // namespace wordrace::lobby
