#include "decoding.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/format.h>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::word_file {
namespace {

using namespace std::string_view_literals;

constexpr char32_t damaged = U'\uFFFD';
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct Signature {
  std::string_view start;
  std::string_view kind;
};

constexpr std::array signatures{
    Signature{"PK\x03\x04", "a workbook, a document or an archive"},
    Signature{"\xD0\xCF\x11\xE0", "a workbook or a document"},
    Signature{"%PDF-", "a PDF"},
    Signature{"\x89PNG", "a picture"},
    Signature{"\xFF\xD8\xFF", "a picture"},
    Signature{"{\\rtf", "rich text"},
    Signature{"<?xml", "XML"},
    Signature{"<!DOCTYPE", "a web page"},
    Signature{"<!doctype", "a web page"},
    Signature{"<html", "a web page"},
};

struct WideEncoding {
  std::string_view name;
  std::string_view mark;  // as long as one code unit
  bool big_endian;
};

constexpr WideEncoding utf16_le{"UTF-16LE", "\xFF\xFE", false};
constexpr WideEncoding utf16_be{"UTF-16BE", "\xFE\xFF", true};
// UTF-32 comes first, as its little-endian mark starts with UTF-16's.
constexpr std::array wide_encodings{WideEncoding{"UTF-32LE", "\xFF\xFE\0\0"sv, false},
                                    WideEncoding{"UTF-32BE", "\0\0\xFE\xFF"sv, true}, utf16_le, utf16_be};

Refusal not_text(std::string_view kind) {
  return {Fault::no_words,
          fmt::format("This file is {}, not plain text. Save it as CSV, or paste the words.", kind)};
}

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

Decoded decode_wide(std::string_view bytes, const WideEncoding& encoding) {
  const std::size_t width = encoding.mark.size();
  std::u32string text;
  for (; bytes.size() >= width; bytes.remove_prefix(width)) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = unit << 8U | static_cast<unsigned char>(bytes[encoding.big_endian ? i : width - 1 - i]);
    }
    const bool ends_pair = unit >> 10U == 0x37 && !text.empty() && text.back() >> 10U == 0x36;
    if (ends_pair) {
      text.back() = 0x10000 + ((text.back() & 0x3FFU) << 10U) + (unit & 0x3FFU);
    } else {
      text += unit;
    }
  }
  // A lone line feed is what appending with an 8-bit tool leaves; any other odd byte is a cut letter.
  if (!bytes.empty() && bytes != "\n") text += damaged;
  std::ranges::replace_if(text, [](char32_t unit) { return is_surrogate(unit) || unit > 0x10FFFF; }, damaged);
  return {std::move(text), encoding.name};
}

/// Line ends, spaces and commas give UTF-16 away by their zero byte, even without a mark.
std::optional<Decoded> decode_unmarked_utf16(std::string_view bytes) {
  const bool has_inner_zero = bytes.find('\0') < bytes.find_last_not_of("\0\r\n"sv);
  if (bytes.size() % 2 != 0 || !has_inner_zero) return std::nullopt;
  const auto ascii_count = [](const Decoded& decoded) {
    return std::ranges::count_if(decoded.text, [](char32_t unit) { return unit != 0 && unit < 0x80; });
  };
  Decoded little = decode_wide(bytes, utf16_le);
  Decoded big = decode_wide(bytes, utf16_be);
  Decoded& likelier = ascii_count(big) > ascii_count(little) ? big : little;
  const bool is_plausible = ascii_count(likelier) * 16 >= std::ssize(likelier.text) &&
                            likelier.text.find(damaged) == std::u32string::npos;
  return is_plausible ? std::optional(std::move(likelier)) : std::nullopt;
}

/// Another code page read as Windows-1252 would give real letters, but the wrong ones.
bool is_other_code_page(std::string_view bytes) {
  constexpr std::string_view unused = "\x81\x83\x8D\x8F\x90\x9D";  // unassigned, and the florin sign
  constexpr std::string_view capitals = "\x88\x8A\x8C\x8E\x9F";    // small accented letters on old Macs
  constexpr std::size_t long_run = 4;  // of bytes beyond ASCII: the rule in Cyrillic, rare in Latin script
  std::size_t beyond_ascii = 0;
  std::size_t in_long_runs = 0;
  std::size_t run = 0;
  char previous = 0;
  for (const char byte : bytes) {
    run = static_cast<unsigned char>(byte) >= 0xA1 || (run > 0 && (byte & 0x80) != 0) ? run + 1 : 0;
    if (run > 0) ++beyond_ascii;
    if (run >= long_run) in_long_runs += run == long_run ? long_run : 1;
    if (unused.find(byte) != std::string_view::npos) return true;
    if (previous >= 'a' && previous <= 'z' && capitals.find(byte) != std::string_view::npos) return true;
    previous = byte;
  }
  return in_long_runs * 2 > beyond_ascii;
}

Decoded decode_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::u32string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    text += code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code;
  }
  return {std::move(text), windows_1252};
}

bool is_binary(std::u32string_view text) {
  // Old programs pad the end with zeros or close it with Ctrl-Z.
  text = text.substr(0, text.find_last_not_of(U"\0\x1A\r\n"sv) + 1);
  const auto controls = std::ranges::count_if(
      text, [](char32_t code_point) { return code_point < U' ' && !text::is_space(code_point); });
  return text.find(U'\0') != std::u32string_view::npos || (controls > 2 && controls * 20 > std::ssize(text));
}

Result<Decoded> decode_text(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) return decode_wide(bytes, encoding);
  }
  if (auto utf16 = decode_unmarked_utf16(bytes)) return std::move(*utf16);

  // A few damaged bytes among good UTF-8 cost their own words, and not every accent in the file.
  std::u32string utf8 = text::decode(bytes);
  const auto bad = std::ranges::count(utf8, damaged);
  const auto good = std::ranges::count_if(utf8, [](char32_t unit) { return unit >= 0x80; }) - bad;
  if (good >= bad || bytes.starts_with(utf8_mark) || text::is_valid(bytes) || is_binary(utf8)) {
    return Decoded{std::move(utf8), "UTF-8"};
  }
  if (is_other_code_page(bytes)) {
    return Refusal{Fault::no_words,
                   "This file is in an older encoding, so its letters cannot be read for certain. "
                   "Save it as CSV UTF-8, or paste the words."};
  }
  return decode_windows_1252(bytes);
}

}  // namespace

Result<Decoded> decode(std::string_view bytes) {
  const std::string_view start = bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.start)) return not_text(signature.kind);
  }
  auto decoded = decode_text(bytes);
  if (decoded && is_binary(decoded->text)) return not_text("binary (it holds control codes)");
  return decoded;
}

}  // namespace wordrace::word_file
