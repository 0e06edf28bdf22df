#include "cleaning.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"
#include "wordrace/scoring/word.hpp"

#include "articles.hpp"
#include "rows.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::string_view digits = "0123456789";

/// No word is longer. Normalising is quadratic in a run of accents, so longer text never gets that far.
constexpr std::size_t max_item_bytes = 400;
constexpr std::size_t max_marker_bytes = 16;
/// Enough for `- [ ] 1. planet`, and for `**"planet".**`.
constexpr int max_layers = 4;

/// `a)`, `(b)`, `iv.`, `[x]`, and the `o` that Word gives a second-level bullet.
bool is_lettered_marker(std::string_view token, bool is_own_cell) {
  if (token == "[x]" || token == "[X]" || (token == "o" && is_own_cell)) return true;
  if (!token.ends_with('.') && !token.ends_with(')')) return false;
  token.remove_suffix(1);
  if (token.starts_with('(')) token.remove_prefix(1);
  const bool is_roman = token.find_first_not_of("ivx") == std::string_view::npos ||
                        token.find_first_not_of("IVX") == std::string_view::npos;
  return token.size() == 1 || is_roman;
}

/// The size of a marker that touches its word: `1.planet`, `(2)orbit`, `•comet`.
std::size_t touching_marker_size(std::string_view item) {
  for (const std::string_view bullet : {"•", "·", "・", "◦", "▪", "●", "○", "■", "□", "☐", "\uF0B7", "-"}) {
    if (item.starts_with(bullet)) return bullet.size();
  }
  if (item.starts_with('*') && item.find('*', 1) == std::string_view::npos) return 1;
  const std::size_t start = item.starts_with('(') ? 1 : 0;
  const std::size_t end = item.find_first_not_of(digits, start);
  const bool is_number = end != std::string_view::npos && end > start &&
                         std::string_view(".):").find(item[end]) != std::string_view::npos;
  return is_number ? end + 1 : 0;
}

std::size_t marker_size(std::string_view item) {
  const std::size_t end = item.substr(0, max_marker_bytes).find_first_of(" \t");
  if (end != std::string_view::npos) {
    const std::string_view token = item.substr(0, end);
    const bool is_symbols = !has_letter(token) && token.find_first_of("\"'") == std::string_view::npos;
    if (is_symbols || is_lettered_marker(token, item[end] == '\t')) return end;
  }
  return touching_marker_size(item);
}

std::string_view without_wrapping(std::string_view item) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array wrappings{
      Pair{"\"", "\""}, Pair{"'", "'"}, Pair{"“", "”"}, Pair{"‘", "’"}, Pair{"„", "“"}, Pair{"«", "»"},
      Pair{"「", "」"}, Pair{"*", "*"}, Pair{"_", "_"}, Pair{"`", "`"}, Pair{"¿", "?"}, Pair{"¡", "!"},
      Pair{"", "."},    Pair{"", "。"}, Pair{"", "!"},  Pair{"", "*"},  Pair{"**", ""}, Pair{"=\"", "\""}};
  for (const auto& [open, close] : wrappings) {
    if (item.empty() || (!close.empty() && item.back() != close.back())) continue;  // Nearly always.
    if (item.size() > open.size() + close.size() && item.starts_with(open) && item.ends_with(close)) {
      return trim(item.substr(open.size(), item.size() - open.size() - close.size()));
    }
  }
  // A short remark such as `(n.)` or `[qch]`.
  constexpr std::size_t max_remark_bytes = 14;
  const std::size_t open = item.rfind(item.ends_with(']') ? " [" : " (");
  const bool has_remark = open != std::string_view::npos && (item.ends_with(')') || item.ends_with(']')) &&
                          item.size() - open <= max_remark_bytes &&
                          item.find_first_of(digits, open) == std::string_view::npos;
  return has_remark ? trim(item.substr(0, open)) : item;
}

/// UTF-8 that some program took for Windows-1252 and saved again: `fÃªte`.
bool is_garbled(std::string_view item) {
  // Each sign of it starts with one of these bytes.
  if (item.find_first_of("\xC3\xEF") == std::string_view::npos) return false;
  const std::u32string code_points = text::decode(item);
  const auto is_split_letter = [](char32_t first, char32_t second) {
    return first >= U'Â' && first <= U'Å' &&
           ((second >= 0x80 && second <= 0xBF) ||
            (first == U'Ã' && std::u32string_view(U"ƒˆŠŒŽšœžŸ").find(second) != std::string_view::npos));
  };
  return code_points.find(U'\uFFFD') != std::string_view::npos ||
         std::ranges::adjacent_find(code_points, is_split_letter) != code_points.end();
}

Reason why_not_letters(std::string_view item) {
  if (!has_letter(item)) return {"skip_no_letters"};
  if (item.find_first_of(" \t\n") != std::string_view::npos) return {"skip_several_words"};
  return {"skip_not_letters"};
}

std::string_view unwrapped(std::string_view item) {
  item = without_marker(item);
  for (int layer = 0; layer < max_layers && item.size() <= max_item_bytes; ++layer) {
    const std::string_view inner = without_wrapping(item);
    if (inner.size() == item.size()) break;
    item = inner;
  }
  return item;
}

template <class Parse>
Result<scoring::Word, Reason> parse_item(std::string_view item, Parse parse) {
  constexpr Reason too_long{"skip_too_long"};
  static_assert(scoring::min_word_length == 2 && scoring::max_word_length == 12, "the sentences name them");
  if (item.size() > max_item_bytes)
    return item.find(' ') == std::string_view::npos ? too_long : why_not_letters(item);
  if (is_garbled(item)) return Reason{"skip_damaged"};
  auto word = parse(scoring::with_signs_as_letters(item));
  if (word) return std::move(*word);
  if (word.error() == scoring::WordProblem::too_long) return too_long;
  if (word.error() == scoring::WordProblem::too_short) return Reason{"skip_too_short"};
  return why_not_letters(item);
}

}  // namespace

Result<std::string, Reason> clean(std::string_view item) {
  const auto word =
      parse_item(unwrapped(item), [](std::string_view text) { return scoring::Word::parse(text); });
  if (!word) return word.error();
  return word->text();
}

Result<Found, Reason> find_word(std::string_view item, const scoring::Language& language) {
  item = unwrapped(item);
  const std::string_view bare = without_article(item, language.alphabet().tag);
  auto word = parse_item(bare, [&](std::string_view text) { return language.parse(text); });
  if (!word) return word.error();
  return Found{std::move(*word), item.substr(0, item.size() - bare.size())};
}

std::string clean_clue(std::string_view cell, bool is_gloss) {
  std::u32string code_points = text::decode(cell);
  std::ranges::replace_if(code_points, text::is_control, U' ');
  std::string clue(trim(text::encode(code_points)));
  const std::size_t close = clue.find(')');
  if (!is_gloss || close >= clue.find('(')) return clue;
  return close + 1 == clue.size() ? clue.substr(0, close) : '(' + clue;
}

bool is_word(std::string_view item) { return static_cast<bool>(clean(item)); }

bool has_letter(std::string_view item) {
  const auto is_ascii_letter = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
  };
  return std::ranges::any_of(item, is_ascii_letter) ||
         std::ranges::any_of(text::decode(item), text::is_letter);
}

bool has_capital(std::string_view item) {
  return item.size() <= max_item_bytes && text::lower(item) != text::nfc(item);
}

bool is_comment(std::string_view line) {
  line = trim(line);
  // Not so `#1 planet`, nor the header `#,Word`.
  const bool has_hash = line.size() > 1 && line[0] == '#' && digits.find(line[1]) == std::string_view::npos &&
                        any_separator.find(line[1]) == std::string_view::npos;
  return has_hash || line.starts_with("//");
}

std::string_view without_marker(std::string_view item) {
  item = trim(item);
  for (int layer = 0; layer < max_layers; ++layer) {
    const std::size_t size = marker_size(item);
    if (size == 0 || size == item.size()) break;
    item = trim(item.substr(size));
  }
  return item;
}

bool is_marked(std::string_view item) { return without_marker(item).size() < trim(item).size(); }

bool is_marker(std::string_view item) {
  return item.size() < max_marker_bytes && (!has_letter(item) || is_lettered_marker(item, true));
}

}  // namespace wordrace::word_file
