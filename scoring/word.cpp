#include "wordrace/scoring/word.hpp"

#include <algorithm>
#include <functional>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

/// Room for the longest conjuncts, but not for a tower of accents.
constexpr std::size_t max_letter_bytes = 32;

Letter pack(std::string_view grapheme) {
  // No UTF-8 byte is 0xFF, so a hashed letter never equals a packed one.
  if (grapheme.size() > sizeof(Letter)) return std::hash<std::string_view>{}(grapheme) | 0xFFU;
  Letter letter = 0;
  for (const char byte : grapheme) letter = letter << 8U | static_cast<unsigned char>(byte);
  return letter;
}

bool is_letter(std::string_view grapheme) {
  const std::u32string parts = text::decode(grapheme);
  const auto belongs = [](char32_t part) {
    return text::is_letter(part) || text::is_mark(part) || part == U'\u200C' || part == U'\u200D';
  };
  return grapheme.size() <= max_letter_bytes && text::is_letter(parts.front()) &&
         std::ranges::all_of(parts, belongs);
}

}  // namespace

Result<Word, WordProblem> Word::parse(std::string_view typed, const char* language) {
  if (!text::is_valid(typed)) return WordProblem::not_letters;
  typed = text::trim(typed);
  // Before normalising, which takes quadratic time over a long run of accents.
  if (typed.size() > 2 * max_letter_bytes * max_word_length) return WordProblem::too_long;
  const std::string lowered = text::lower(typed, language);
  std::size_t length = lowered.size();
  if (!std::ranges::all_of(lowered, [](char byte) { return byte >= 'a' && byte <= 'z'; })) {
    const auto graphemes = text::graphemes(lowered);
    if (!std::ranges::all_of(graphemes, is_letter)) return WordProblem::not_letters;
    length = graphemes.size();
  }
  if (length < min_word_length) return WordProblem::too_short;
  if (length > max_word_length) return WordProblem::too_long;
  return Word(lowered);
}

Word::Word(std::string_view spelling, std::string_view folded) : text_(spelling) {
  if (text::is_ascii(folded)) {
    for (const char letter : folded) letters_.at(length_++) = static_cast<unsigned char>(letter);
  } else {
    for (const std::string_view grapheme : text::graphemes(folded)) letters_.at(length_++) = pack(grapheme);
  }
}

std::string_view Word::letter_text(std::size_t tile) const { return text::graphemes(text_).at(tile); }

}  // namespace wordrace::scoring
