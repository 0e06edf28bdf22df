#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Unicode as players' words and names need it. `bytes` are any; `text` is valid UTF-8.
namespace wordrace::text {

bool is_valid(std::string_view bytes);
bool is_ascii(std::string_view bytes);

/// Any bytes: those that are not UTF-8 become U+FFFD.
std::u32string decode(std::string_view bytes);
std::string encode(std::u32string_view code_points);

/// Removes the first code point of `text`, which is not empty, and returns it.
char32_t take_code_point(std::string_view& text);

std::string nfd(std::string_view text);
std::string nfc(std::string_view text);
std::string nfkc(std::string_view text);
/// Lower case, in NFC, by the rules of the language with this tag.
std::string lower(std::string_view text, const char* language = "");
std::string upper(std::string_view text);
/// A key that is equal for texts which differ only in case, width or invisible characters.
std::string fold(std::string_view text);
/// A key that is equal for texts which look alike, such as Latin "Lee" and "Lее" with Cyrillic vowels.
std::string shape(std::string_view text);

/// What a reader takes for single characters, as views into `text`.
std::vector<std::string_view> graphemes(std::string_view text);

/// Without white space of any script at either end.
std::string_view trim(std::string_view text);

bool is_letter(char32_t code_point);
bool is_capital(char32_t code_point);
bool is_mark(char32_t code_point);
bool is_space(char32_t code_point);
/// Control characters, line separators and the marks that override the direction of text.
bool is_control(char32_t code_point);
/// Whether it leaves ink of its own on the page.
bool is_visible(char32_t code_point);

/// Any bytes made safe to quote in a message: valid, free of controls, and cut short with an ellipsis.
std::string excerpt(std::string_view bytes, std::size_t max_code_points = 40);

}  // namespace wordrace::text
