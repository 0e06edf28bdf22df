#include "wordrace/scoring/word.hpp"

#include <algorithm>
#include <functional>

#include <boost/algorithm/string/erase.hpp>

#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::scoring {
namespace {

/// Room for the longest conjuncts, but not for a tower of accents.
constexpr std::size_t max_letter_bytes = 32;

Letter pack(std::string_view tile) {
  // No UTF-8 byte is 0xFF, so a hashed letter never equals a packed one.
  if (tile.size() > sizeof(Letter)) return std::hash<std::string_view>{}(tile) | 0xFFU;
  Letter letter = 0;
  for (const char byte : tile) letter = letter << 8U | static_cast<unsigned char>(byte);
  return letter;
}

bool is_a_to_z(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

bool is_letter(std::string_view tile) {
  const std::u32string parts = text::decode(tile);
  const auto belongs = [](char32_t part) {
    return text::is_letter(part) || text::is_mark(part) || part == U'\u200C' || part == U'\u200D';
  };
  return tile.size() <= max_letter_bytes && text::is_letter(parts.front()) &&
         std::ranges::all_of(parts, belongs);
}

}  // namespace

Result<Word, WordProblem> Word::parse(std::string_view typed, const char* language) {
  if (!text::is_valid(typed)) return WordProblem::not_letters;
  typed = text::trim(typed);
  // Before normalising, which takes quadratic time over a long run of accents.
  if (typed.size() > 2 * max_letter_bytes * max_word_length) return WordProblem::too_long;
  constexpr std::string_view tatweel = "\u0640";  // Only stretches an Arabic word.
  const std::string lowered =
      is_a_to_z(typed) ? std::string(typed) : boost::erase_all_copy(text::lower(typed, language), tatweel);
  std::size_t length = lowered.size();
  if (!is_a_to_z(lowered)) {
    const auto tiles = tiles_of(lowered);
    if (!std::ranges::all_of(tiles, is_letter)) return WordProblem::not_letters;
    length = tiles.size();
  }
  if (length < min_word_length) return WordProblem::too_short;
  if (length > max_word_length) return WordProblem::too_long;
  return Word(lowered);
}

Word::Word(std::string_view spelling, std::string_view folded) : text_(spelling) {
  if (text::is_ascii(folded)) {
    for (const char letter : folded) letters_.at(length_++) = static_cast<unsigned char>(letter);
  } else {
    const std::string plain = plain_letters(folded);
    for (const std::string_view tile : tiles_of(plain)) letters_.at(length_++) = pack(tile);
  }
}

std::string_view Word::letter_text(std::size_t tile) const { return tiles_of(text_).at(tile); }

}  // namespace wordrace::scoring
