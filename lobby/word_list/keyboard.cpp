#include "keyboard.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include <unicode/ulocdata.h>
#include <unicode/uniset.h>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::lobby {
namespace {

constexpr std::size_t max_keys = 200;
/// A keyboard is filled up with decoys to about this size, and no further.
constexpr std::size_t keys_with_decoys = 100;

using Letters = std::set<std::string_view>;

/// The alphabets that a list's letters are hidden among. Smaller ones come before those that overlap them.
const std::vector<icu::UnicodeSet>& alphabets() {
  static const auto known = [] {
    std::vector<icu::UnicodeSet> sets;
    UErrorCode error = U_ZERO_ERROR;
    for (const char* tag :
         {"de", "es", "sv", "da", "ro", "hr", "it", "pt", "fr", "tr", "pl", "hu", "lt", "is",
          "lv", "cs", "sk", "el", "ru", "uk", "be", "sr", "he", "ar", "fa", "hy", "ka"}) {
      const icu::LocalULocaleDataPointer data(ulocdata_open(tag, &error));
      ulocdata_getExemplarSet(data.getAlias(), sets.emplace_back().toUSet(), 0, ULOCDATA_ES_STANDARD, &error);
      sets.back().retainAll(icu::UnicodeSet(u"[:Letter:]", error));
    }
    for (const char16_t* kana : {u"[ぁ-ん]", u"[ァ-ヴー]"}) sets.emplace_back(kana, error);
    if (U_FAILURE(error) != 0) throw std::runtime_error(u_errorName(error));
    return sets;
  }();
  return known;
}

/// The letters of the alphabet that holds the most of `missing`, or none.
std::vector<std::string> best_alphabet(const Letters& missing) {
  icu::UnicodeSet wanted;
  for (const std::string_view letter : missing) wanted.add(icu::UnicodeString::fromUTF8(letter));
  const auto held = [&](const icu::UnicodeSet& alphabet) {
    return icu::UnicodeSet(alphabet).retainAll(wanted).size();
  };
  const icu::UnicodeSet& best = *std::ranges::max_element(alphabets(), {}, held);
  std::vector<std::string> letters(held(best) > 0 ? static_cast<std::size_t>(best.size()) : 0);
  for (std::size_t at = 0; at < letters.size(); ++at)
    icu::UnicodeString(best.charAt(static_cast<int>(at))).toUTF8String(letters[at]);
  return letters;
}

/// The letters that differ from `letter` only in their first code point, within its aligned block of `size`.
/// Every letter of a block gives the same ones, so they do not tell which was asked for.
std::vector<std::string> neighbours(std::string_view letter, char32_t size) {
  std::vector<std::string> found;
  std::u32string parts = text::decode(letter);
  const char32_t first = parts[0] - parts[0] % size;
  for (parts[0] = first; parts[0] < first + size; ++parts[0]) {
    std::string other = text::encode(parts);
    if (text::is_letter(parts[0]) && text::lower(other) == other) found.push_back(std::move(other));
  }
  return found;
}

}  // namespace

std::vector<std::string> keys_for(const std::vector<std::string>& words) {
  std::set<std::string, std::less<>> tiles;
  for (const std::string& word : words) {
    if (text::is_ascii(word)) continue;
    for (const std::string_view letter : scoring::tiles_of(word)) {
      if (letter.size() > 1 && !tiles.contains(letter)) tiles.emplace(letter);
    }
  }
  std::set<std::string> keys;
  for (const std::string& letter : tiles) keys.insert(scoring::without_points(letter));
  const std::vector<std::string> needed(keys.begin(), keys.end());
  Letters unhidden(needed.begin(), needed.end());
  const auto add = [&](std::string_view letter) {
    if (keys.size() < max_keys && letter.size() > 1) keys.emplace(letter);
  };
  for (auto alphabet = best_alphabet(unhidden); !alphabet.empty(); alphabet = best_alphabet(unhidden)) {
    for (const std::string_view letter : alphabet) {
      unhidden.erase(letter);
      add(letter);
    }
  }
  char32_t block = 16;
  while (block > 1 && block * unhidden.size() > keys_with_decoys) block /= 2;
  for (const std::string_view letter : unhidden) std::ranges::for_each(neighbours(letter, block), add);

  std::vector<std::string> sorted(keys.begin(), keys.end());
  sorted.resize(std::min(sorted.size(), max_keys));
  return sorted;
}

}  // namespace wordrace::lobby
