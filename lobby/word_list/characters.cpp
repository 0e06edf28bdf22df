#include "characters.hpp"

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::word_file {
namespace {

bool is_one_of(char32_t code_point, std::u32string_view set) {
  return set.find(code_point) != std::u32string_view::npos;
}

bool is_invisible(char32_t code_point) {
  // Padding and Ctrl-Z, the soft hyphen, zero-width spaces and joiners, the emoji selector, byte order marks.
  return code_point == 0 || is_one_of(code_point, U"\x1A\u00AD\u200B\u200C\u200D\u2060\uFE0F\uFEFF") ||
         (code_point > 0xFF && text::is_control(code_point));
}

/// In Persian and the scripts of India a joiner is part of the spelling.
bool is_spelling_joiner(char32_t previous, char32_t code_point, char32_t next) {
  const bool follows_joining_script = previous >= 0x0600 && previous <= 0x0DFF;
  return is_one_of(code_point, U"\u200C\u200D") && follows_joining_script &&
         (text::is_letter(next) || text::is_mark(next) || text::is_mark(previous));
}

/// A clue may be a picture, and a joiner or a selector is then part of it.
bool is_in_emoji(char32_t previous, char32_t code_point, char32_t next) {
  const bool follows_emoji = (previous >= 0x2190 && previous <= 0x2BFF) ||
                             (previous >= 0x1F000 && previous <= 0x1FFFF) || previous == U'\uFE0F';
  return is_one_of(code_point, U"\u200D\uFE0F") && follows_emoji && !text::is_letter(next);
}

void append_plain(std::u32string& plain, char32_t code_point) {
  if (is_one_of(code_point, U"\n\r\v\f\x85\u2028\u2029")) {
    plain += U'\n';
  } else if ((code_point >= U'！' && code_point <= U'～') || (code_point >= U'ﬀ' && code_point <= U'ﬆ')) {
    plain += text::decode(text::nfkc(text::encode({&code_point, 1})));  // Wide forms, and a PDF's ligatures.
  } else if (is_one_of(code_point, U"、､،፣")) {
    plain += U',';
  } else if (is_one_of(code_point, U"؛")) {
    plain += U';';
  } else if (code_point != U'\t' && text::is_space(code_point)) {
    plain += U' ';
  } else if (!is_invisible(code_point)) {
    plain += code_point;
  }
}

}  // namespace

std::string plain_characters(std::u32string_view text) {
  std::u32string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::u32string_view rest = text.substr(at);
    // Writing CRLF through a Windows text stream doubles the CR.
    if (rest.starts_with(U"\r\n") || rest.starts_with(U"\r\r\n")) continue;
    const bool is_plain = rest[0] >= U' ' && rest[0] <= U'~';
    const char32_t previous = plain.empty() ? 0 : plain.back();
    const char32_t next = rest.size() > 1 ? rest[1] : 0;
    if (is_plain || is_spelling_joiner(previous, rest[0], next) || is_in_emoji(previous, rest[0], next)) {
      plain += rest[0];
    } else {
      append_plain(plain, rest[0]);
    }
  }
  return text::encode(plain);
}

}  // namespace wordrace::word_file
