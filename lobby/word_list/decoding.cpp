#include "decoding.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::word_file {
namespace {

using namespace std::string_view_literals;

constexpr char32_t damaged = U'\uFFFD';
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct Signature {
  std::string_view start;
  std::string_view reason;
};

constexpr std::array signatures{
    Signature{"\xD0\xCF\x11\xE0", "file_is_office"}, Signature{"%PDF-", "file_is_pdf"},
    Signature{"\x89PNG", "file_is_picture"},         Signature{"\xFF\xD8\xFF", "file_is_picture"},
    Signature{"{\\rtf", "file_is_rich_text"},        Signature{"<?xml", "file_is_xml"},
    Signature{"<!DOCTYPE", "file_is_web_page"},      Signature{"<!doctype", "file_is_web_page"},
    Signature{"<html", "file_is_web_page"},
};

Decoded convert(std::string_view bytes, const char* charset) {
  std::string utf8;
  icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), charset).toUTF8String(utf8);
  return {text::decode(utf8), charset};
}

std::optional<Decoded> decode_marked(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  const char* charset =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &error);
  if (!charset || !std::string_view(charset).ends_with('E')) return std::nullopt;  // Only UTF-16 and UTF-32.
  // Appending with an 8-bit tool leaves a lone line feed.
  if (bytes.size() % 2 == 1 && bytes.ends_with('\n')) bytes.remove_suffix(1);
  return convert(bytes, charset);
}

/// Line ends, spaces and commas give UTF-16 away by their zero byte, even without a mark.
std::optional<Decoded> decode_unmarked_utf16(std::string_view bytes) {
  const bool has_inner_zero = bytes.find('\0') < bytes.find_last_not_of("\0\r\n"sv);
  if (bytes.size() % 2 != 0 || !has_inner_zero) return std::nullopt;
  const auto ascii_count = [](const Decoded& decoded) {
    return std::ranges::count_if(decoded.text, [](char32_t unit) { return unit != 0 && unit < 0x80; });
  };
  Decoded likelier =
      std::ranges::max(convert(bytes, "UTF-16LE"), convert(bytes, "UTF-16BE"), {}, ascii_count);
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

bool is_binary(std::u32string_view text) {
  // Old programs pad the end with zeros or close it with Ctrl-Z.
  text = text.substr(0, text.find_last_not_of(U"\0\x1A\r\n"sv) + 1);
  const auto controls = std::ranges::count_if(
      text, [](char32_t code_point) { return code_point < U' ' && !text::is_space(code_point); });
  return text.find(U'\0') != std::u32string_view::npos || (controls > 2 && controls * 20 > std::ssize(text));
}

Result<Decoded> decode_text(std::string_view bytes) {
  if (auto marked = decode_marked(bytes)) return std::move(*marked);
  if (auto utf16 = decode_unmarked_utf16(bytes)) return std::move(*utf16);

  // A few damaged bytes among good UTF-8 cost their own words, and not every accent in the file.
  std::u32string utf8 = text::decode(bytes);
  const auto bad = std::ranges::count(utf8, damaged);
  const auto good = std::ranges::count_if(utf8, [](char32_t unit) { return unit >= 0x80; }) - bad;
  if (good >= bad || bytes.starts_with(utf8_mark) || text::is_valid(bytes) || is_binary(utf8)) {
    return Decoded{std::move(utf8), "UTF-8"};
  }
  if (is_other_code_page(bytes)) return Refusal{Fault::no_words, "old_encoding"};
  return convert(bytes, windows_1252);
}

Decoded decode_as(std::string_view bytes, const std::string& charset) {
  Decoded decoded = convert(bytes, charset.c_str());
  // Some converters put Ctrl-Z for a byte that they lack, and that would vanish from its word.
  const std::size_t end = decoded.text.find_last_not_of(U"\x1A\r\n") + 1;
  const std::size_t closing = bytes.find('\x1A') == std::string_view::npos ? decoded.text.size() : end;
  std::ranges::replace(std::span(decoded.text).first(closing), U'\x1A', damaged);
  return decoded;
}

}  // namespace

bool is_known_charset(const std::string& name) {
  // Asked of the table of names first, since ICU takes any other name for a file to load.
  UErrorCode error = U_ZERO_ERROR;
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= 'z' && byte != '/' && byte != ','; };
  if (!std::ranges::all_of(name, is_plain) || ucnv_countAliases(name.c_str(), &error) == 0) return false;
  return icu::LocalUConverterPointer(ucnv_open(name.c_str(), &error)).isValid() != 0;
}

Result<Decoded> decode(std::string_view bytes, const std::optional<std::string>& charset) {
  const std::string_view start = bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0);
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.start)) return Refusal{Fault::no_words, signature.reason};
  }
  auto decoded = charset ? decode_as(bytes, *charset) : decode_text(bytes);
  if (decoded && is_binary(decoded->text)) return Refusal{Fault::no_words, "file_is_binary"};
  return decoded;
}

}  // namespace wordrace::word_file
