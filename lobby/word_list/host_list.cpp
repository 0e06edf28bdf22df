#include "wordrace/lobby/host_list.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "wordrace/base/take_until.hpp"

#include "keyboard.hpp"

namespace wordrace::lobby {

HostList::HostList(std::vector<std::string> words) : size_(words.size()), extra_letters_(keys_for(words)) {
  std::ranges::sort(words);
  if (!words.empty()) text_ = fmt::format("{} ", fmt::join(words, " "));
}

HostList::HostList(std::string text, std::vector<std::string> extra_letters)
    : text_(std::move(text)),
      size_(static_cast<std::size_t>(std::ranges::count(text_, ' '))),
      extra_letters_(std::move(extra_letters)) {}

std::vector<std::string_view> HostList::words() const {
  std::vector<std::string_view> words;
  words.reserve(size_);
  for (std::string_view rest = text_; !rest.empty();) words.push_back(take_until(rest, ' '));
  return words;
}

bool HostList::contains(std::string_view word) const {
  // A binary search, by the word that lies across the middle byte.
  for (std::string_view range = text_; range.size() > 1;) {
    const std::size_t start = range.rfind(' ', range.size() / 2 - 1) + 1;
    std::string_view later = range.substr(start);
    const std::string_view middle = take_until(later, ' ');
    if (middle == word) return true;
    range = word < middle ? range.substr(0, start) : later;
  }
  return false;
}

bool HostList::needs_any_guess(const scoring::Language& language) const {
  const auto is_foreign = [&](std::string_view word) { return !language.accepts(language.word(word)); };
  return 3 * static_cast<std::size_t>(std::ranges::count_if(words(), is_foreign)) >= size_;
}

}  // namespace wordrace::lobby
