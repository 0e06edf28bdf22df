#include "wordrace/scoring/tiles.hpp"

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

bool is_one_of(char32_t code_point, std::u32string_view set) {
  return set.find(code_point) != std::u32string_view::npos;
}
bool is_joiner(char32_t code_point) { return is_one_of(code_point, U"\u200C\u200D"); }

/// In six scripts of India a virama joins the next consonant to its tile.
bool is_conjunct(char32_t previous, char32_t next) {
  const char32_t script = previous - 0x4D;
  return is_one_of(previous, U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D") && next >= script + 0x15 &&
         next <= script + 0x39;
}

bool continues_tile(char32_t previous, char32_t next) {
  constexpr std::u32string_view vowel_am = U"\u0E33\u0EB3";  // Thai and Lao.
  return text::is_mark(next) || is_joiner(next) || is_one_of(next, vowel_am) || is_conjunct(previous, next);
}

bool is_point(char32_t letter, char32_t code_point) {
  const bool is_hebrew_or_arabic = code_point >= 0x0591 && code_point <= 0x06FF;
  const bool is_stress = letter >= 0x0400 && letter <= 0x052F && is_one_of(code_point, U"\u0300\u0301");
  return is_joiner(code_point) || is_stress || (is_hebrew_or_arabic && text::is_mark(code_point));
}

/// Each of `from` becomes the code point at the same place in `to`.
struct Swaps {
  std::u32string_view from;
  std::u32string_view to;

  char32_t operator()(char32_t code_point) const {
    const std::size_t at = from.find(code_point);
    return at == std::u32string_view::npos ? code_point : to[at];
  }
};

constexpr Swaps same_letters{
    U"ςѐѝ"
    U"\u05DA\u05DD\u05DF\u05E3\u05E5\u06A9",
    U"σеи"
    U"\u05DB\u05DE\u05E0\u05E4\u05E6\u0643"};
/// Unicode does not take these apart into a letter and an accent.
constexpr Swaps stroked_letters{
    U"đħıłø"
    U"\u0649\u0671",
    U"dhilo"
    U"\u064A\u0627"};

std::u32string pointless(std::string_view text, Swaps swaps) {
  std::u32string kept;
  while (!text.empty()) {
    const char32_t next = text::take_code_point(text);
    if (kept.empty() || !is_point(kept.back(), next)) kept += swaps(next);
  }
  return kept;
}

}  // namespace

std::vector<std::string_view> tiles_of(std::string_view text) {
  std::vector<std::string_view> tiles;
  tiles.reserve(text.size());
  char32_t previous = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const char* start = rest.data();
    const char32_t next = text::take_code_point(rest);
    if (!tiles.empty() && continues_tile(previous, next)) {
      tiles.back() = {tiles.back().data(), rest.data()};
    } else if (text::is_letter(next)) {
      tiles.emplace_back(start, rest.data());
    } else {
      return text::graphemes(text);
    }
    if (!is_joiner(next)) previous = next;
  }
  return tiles;
}

std::string with_signs_as_letters(std::string_view item) {
  const auto has = [&](std::string_view sign) { return item.find(sign) != std::string_view::npos; };
  if (text::is_ascii(item) || !(has("'") || has("’") || has("\u05F3") || has("·"))) return std::string(item);
  const std::u32string from = text::decode(item);
  std::u32string to;
  for (std::size_t at = 0; at < from.size(); ++at) {
    const char32_t previous = at > 0 ? from[at - 1] : 0;
    const char32_t sign = from[at];
    const char32_t next = from[at + 1];
    const bool is_apostrophe = sign == U'\'' || sign == U'’';
    const auto is_cyrillic = [](char32_t letter) { return letter >= U'\u0400' && letter <= U'\u04FF'; };
    const auto is_l = [](char32_t letter) { return letter == U'l' || letter == U'L'; };
    if (is_apostrophe && is_cyrillic(previous) && is_cyrillic(next)) {
      to += U'\u02BC';
    } else if ((is_apostrophe || sign == U'\u05F3') && previous >= U'\u05D0' && previous <= U'\u05EA') {
      to += U'\u02B9';
    } else if (sign == U'·' && is_l(previous) && is_l(next)) {
      to.back() = U'ŀ';
    } else {
      to += sign;
    }
  }
  return text::encode(to);
}

std::string without_points(std::string_view text) { return text::encode(pointless(text, {})); }

std::string plain_letters(std::string_view text) {
  return text::is_ascii(text) ? std::string(text) : text::encode(pointless(text, same_letters));
}

std::string bare_letters(std::string_view text) {
  if (text::is_ascii(text)) return std::string(text);
  std::u32string bare;
  for (const char32_t next : pointless(text::nfd(text), same_letters)) {
    const bool is_accent = next >= 0x0300 && next <= 0x036F;
    if (!is_accent) bare += stroked_letters(next);
  }
  return text::nfc(text::encode(bare));
}

}  // namespace wordrace::scoring
