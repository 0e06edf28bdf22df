#include "wordrace/scoring/decency.hpp"

#include <functional>
#include <map>
#include <set>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

using Readings = std::vector<std::string>;

/// A character of the text, and the letters that it can be read as.
struct Sign {
  std::string text;
  Readings readings;
  bool is_letter = false;
  bool starts_word = false;
  bool after_gap = false;
};

/// Latin letters that a character is used in place of.
std::string_view stand_in_for(std::string_view character) {
  static const std::map<std::string_view, std::string_view> letters{
      {"0", "o"},  {"1", "il"},    {"2", "z"},     {"3", "e"}, {"4", "a"}, {"5", "s"},
      {"6", "bg"}, {"7", "t"},     {"8", "b"},     {"9", "g"}, {"@", "a"}, {"$", "s"},
      {"!", "i"},  {"|", "il"},    {"+", "t"},     {"(", "c"}, {"<", "c"}, {"€", "e"},
      {"¢", "c"},  {"*", "aeiou"}, {"#", "aeiou"}, {"v", "u"}, {"I", "l"}};
  const auto found = letters.find(character);
  return found == letters.end() ? "" : found->second;
}

/// The letters of the language that `character` is, or looks like.
Readings readings_of(std::string_view character, std::string_view lowered, const Language& language) {
  const Alphabet& alphabet = language.alphabet();
  const std::string own = alphabet.folded(lowered, Accents::usual);
  const auto is_letter = [&](std::string_view text) {
    return std::ranges::count(alphabet.letters, text) > 0;
  };
  Readings readings{own};
  for (const char letter : stand_in_for(character)) readings.emplace_back(1, letter);
  // The alphabet's own letters are not taken for each other: Turkish ı and i make different words.
  if (is_letter(own)) return readings;
  readings.push_back(bare_letters(text::fold(character)));
  if (std::ranges::any_of(readings, is_letter)) return readings;
  for (const std::string& look : {std::string(character), text::upper(character), readings.back(),
                                  std::string(stand_in_for(character).substr(0, 1))}) {
    const auto [first, last] = alphabet.letters_by_shape.equal_range(text::shape(look));
    for (auto found = first; found != last; ++found) readings.push_back(found->second);
  }
  return readings;
}

/// A word starts after a gap, at a capital that follows a small letter, and on either side of a digit or
/// symbol.
std::vector<Sign> signs_of(std::string_view name, const Language& language) {
  std::vector<Sign> signs;
  bool after_gap = true;
  bool after_small_letter = false;
  // A few ligatures stand for whole phrases, which would make a short name slow to search.
  std::string plain = text::nfkc(name);
  if (plain.size() > 2 * name.size()) plain = name;
  for (std::string_view rest = plain; !rest.empty();) {
    const char32_t next = text::take_code_point(rest);
    const std::string character = text::encode({&next, 1});
    const bool is_letter = text::is_letter(next);
    if ((!text::is_visible(next) && !text::is_space(next)) || next == U'\u0640') continue;
    if (!is_letter && stand_in_for(character).empty()) {
      after_gap = true;
      continue;
    }
    const bool starts_word =
        after_gap || !is_letter || !signs.back().is_letter || (after_small_letter && text::is_capital(next));
    const std::string lowered = text::lower(character, language.alphabet().tag.c_str());
    signs.push_back({lowered, readings_of(character, lowered, language), is_letter, starts_word,
                     std::exchange(after_gap, false)});
    after_small_letter = is_letter && !text::is_capital(next);
  }
  return signs;
}

/// Follows every reading of the signs through the sorted list, as far as some rude word begins that way.
class Search {
 public:
  /// Whether a rude word that is spelled by the signs from `start` up to `end` counts.
  using Counts = std::function<bool(std::size_t start, std::size_t end, bool is_stem)>;

  Search(std::span<const Sign> signs, const Language& language, Counts counts)
      : signs_(signs), rude_(language.rude_words()), counts_(std::move(counts)) {}

  bool finds_one() {
    for (start_ = 0; start_ < signs_.size(); ++start_) {
      tried_.clear();
      if (goes_on(start_, "")) return true;
    }
    return false;
  }

 private:
  bool goes_on(std::size_t at, const std::string& so_far) {
    const auto next = std::ranges::lower_bound(rude_, so_far);
    if (next == rude_.end() || !next->starts_with(so_far) || !tried_.emplace(at, so_far).second) return false;
    if (*next == so_far && counts_(start_, at, false)) return true;
    if (std::ranges::binary_search(rude_, so_far + '*') && counts_(start_, at, true)) return true;
    if (at == signs_.size()) return false;
    const Sign& sign = signs_[at];
    const bool is_filler = at > start_ && (!sign.is_letter || sign.text == signs_[at - 1].text);
    return (is_filler && goes_on(at + 1, so_far)) ||
           std::ranges::any_of(sign.readings,
                               [&](const std::string& letter) { return goes_on(at + 1, so_far + letter); });
  }

  std::span<const Sign> signs_;
  const std::vector<std::string>& rude_;
  Counts counts_;
  std::size_t start_ = 0;
  std::set<std::pair<std::size_t, std::string>> tried_;
};

/// "Ana L." and "Ana 1", whose last character is no part of the word before it.
bool has_initial(std::string_view name, std::span<const Sign> signs) {
  const std::u32string start = text::decode(name);
  return signs.size() > 3 && text::is_capital(start[0]) && !text::is_capital(start[1]) &&
         signs.back().after_gap && name.find(' ') != std::string_view::npos &&
         std::ranges::count_if(signs, &Sign::starts_word) == 2;
}

/// Nothing, or the x's that names are framed with.
bool is_padding(std::span<const Sign> signs) {
  return std::ranges::all_of(signs, [](const Sign& sign) { return sign.text == "x"; });
}

bool is_everyday_word(std::span<const Sign> signs, const Language& language) {
  std::string spelling;
  for (const Sign& sign : signs) spelling += sign.text;
  const auto word = language.parse(spelling);
  return word && word->length() > 2 && language.is_answer(*word);
}

}  // namespace

bool is_rude_name(std::string_view name, const Language& language) {
  const std::vector<Sign> all = signs_of(name, language);
  const std::span signs(all);
  const auto counts = [&](std::size_t start, std::size_t end, bool is_stem) {
    const auto match = signs.subspan(start, end - start);
    std::size_t first = start;
    std::size_t last = end;
    while (!signs[first].starts_word) --first;
    while (last < signs.size() && !signs[last].starts_word) ++last;
    const auto before = signs.subspan(first, start - first);
    const bool ends_word = is_padding(signs.subspan(end, last - end));
    // Digits alone are a number.
    if (std::ranges::none_of(match, &Sign::is_letter)) return false;
    if (!is_stem) return is_padding(before) && ends_word && (end < signs.size() || !has_initial(name, signs));
    // "Mari Conde" only runs into a stem, where "f uckers" spells one.
    const auto gap = std::ranges::find_if(match.subspan(1), &Sign::after_gap);
    const bool runs_into_it = gap != match.end() && gap - match.begin() > 2 && !ends_word;
    return !runs_into_it && (is_padding(before) || is_everyday_word(before, language));
  };
  return Search(signs, language, counts).finds_one();
}

bool is_rude_guess(const Word& guess, bool is_real, const Language& language) {
  if (is_real) {
    const std::string tiles = language.alphabet().folded(guess.text(), Accents::usual);
    const auto is_listed = [&](const std::string& entry) {
      return std::ranges::binary_search(language.rude_words(), entry);
    };
    for (std::size_t size = 1; size <= tiles.size(); ++size) {
      if (is_listed(tiles.substr(0, size) + '*')) return true;
    }
    return is_listed(tiles);
  }
  const std::vector<Sign> signs = signs_of(guess.text(), language);
  // Three letters turn up by chance, so they count only at either end.
  const auto counts = [&](std::size_t start, std::size_t end, bool /*is_stem*/) {
    return end - start > 3 || start == 0 || end == signs.size();
  };
  return Search(signs, language, counts).finds_one();
}

}  // namespace wordrace::scoring
