#include "wordrace/scoring/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <unicode/uspoof.h>
#include <utf8proc.h>

namespace wordrace::text {
namespace {

constexpr char32_t replacement = U'\uFFFD';

struct Decoded {
  char32_t code_point;
  std::size_t size;
  bool valid;
};

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Decoded first(std::string_view text) {
  if (const unsigned char byte = *bytes_of(text); byte < 0x80) return {byte, 1, true};
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
  if (size <= 0) return {replacement, 1, false};
  return {static_cast<char32_t>(code_point), static_cast<std::size_t>(size), true};
}

const utf8proc_property_t& properties(char32_t code_point) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code_point));
}

bool in_categories(char32_t code_point, utf8proc_category_t from, utf8proc_category_t to) {
  const int category = properties(code_point).category;
  return category >= from && category <= to;
}

std::string transform(std::string_view text, unsigned options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (size < 0) throw std::invalid_argument(utf8proc_errmsg(size));
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

/// Unicode 15.1 made an Indic conjunct one grapheme. Browsers follow it, utf8proc 2.8 does not yet.
bool joins_conjunct(char32_t previous, char32_t next) {
  constexpr std::u32string_view viramas = U"\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D";
  const bool is_consonant_of_same_script = next + 0x38 >= previous && next + 0x14 <= previous;
  return viramas.find(previous) != std::u32string_view::npos && is_consonant_of_same_script;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool is_valid(std::string_view bytes) {
  while (!bytes.empty()) {
    const Decoded next = first(bytes);
    if (!next.valid) return false;
    bytes.remove_prefix(next.size);
  }
  return true;
}

std::u32string decode(std::string_view bytes) {
  std::u32string code_points;
  while (!bytes.empty()) {
    const Decoded next = first(bytes);
    code_points += next.code_point;
    bytes.remove_prefix(next.size);
  }
  return code_points;
}

std::string encode(std::u32string_view code_points) {
  std::string text;
  for (const char32_t code_point : code_points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

std::string nfc(std::string_view text) { return is_ascii(text) ? std::string(text) : transform(text, 0); }

std::string lower_ascii(std::string_view bytes) {
  std::string lowered(bytes);
  for (char& byte : lowered) byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  return lowered;
}

std::string lower(std::string_view text) {
  if (is_ascii(text)) return lower_ascii(text);
  std::u32string code_points = decode(nfc(text));
  if (code_points.size() > 1 && code_points.back() == U'Σ') code_points.back() = U'ς';
  for (char32_t& code_point : code_points) {
    code_point = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code_point)));
  }
  return nfc(encode(code_points));
}

std::string fold(std::string_view text) {
  return transform(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string shape(std::string_view text) {
  UErrorCode error = U_ZERO_ERROR;
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&error));
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text), skeleton,
                                  &error);
  if (U_FAILURE(error) != 0) throw std::runtime_error(u_errorName(error));
  std::string bytes;
  return skeleton.toUTF8String(bytes);
}

std::vector<std::string_view> graphemes(std::string_view text) {
  std::vector<std::string_view> found;
  utf8proc_int32_t state = 0;
  char32_t previous = 0;
  for (std::size_t at = 0; at < text.size();) {
    const auto [code_point, size, valid] = first(text.substr(at));
    const bool breaks =
        at == 0 || (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(previous),
                                                     static_cast<utf8proc_int32_t>(code_point), &state) &&
                    !joins_conjunct(previous, code_point));
    if (breaks) found.push_back(text.substr(at, 0));
    found.back() = {found.back().data(), found.back().size() + size};
    previous = code_point;
    at += size;
  }
  return found;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(first(text).code_point)) text.remove_prefix(first(text).size);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size();) {
    const Decoded next = first(text.substr(at));
    at += next.size;
    if (!is_space(next.code_point)) kept = at;
  }
  return text.substr(0, kept);
}

bool is_letter(char32_t code_point) {
  return in_categories(code_point, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO) && is_visible(code_point);
}

bool is_mark(char32_t code_point) {
  return in_categories(code_point, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

bool is_space(char32_t code_point) {
  if (code_point < 0x80) return code_point == U' ' || (code_point >= U'\t' && code_point <= U'\r');
  return code_point == U'\x85' || in_categories(code_point, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool is_control(char32_t code_point) {
  constexpr std::u32string_view direction_marks = U"\u061C\u200E\u200F";
  return in_categories(code_point, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_CC) ||
         (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2066 && code_point <= 0x2069) ||
         direction_marks.find(code_point) != std::u32string_view::npos;
}

bool is_visible(char32_t code_point) {
  // Hangul fillers, the empty Braille cell and a musical null: letters and symbols by category, yet blank.
  constexpr std::u32string_view blanks = U"\u115F\u1160\u3164\uFFA0\u2800\U0001D159";
  return blanks.find(code_point) == std::u32string_view::npos && !is_mark(code_point) &&
         !properties(code_point).ignorable &&
         !in_categories(code_point, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_CS);
}

std::string excerpt(std::string_view bytes, std::size_t max_code_points) {
  std::u32string shown;
  while (!bytes.empty() && shown.size() < max_code_points) {
    const Decoded next = first(bytes);
    shown += is_control(next.code_point) ? U' ' : next.code_point;
    bytes.remove_prefix(next.size);
  }
  if (!bytes.empty()) shown += U'…';
  return encode(shown);
}

}  // namespace wordrace::text
