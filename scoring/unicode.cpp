#include "wordrace/scoring/unicode.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uniset.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

namespace wordrace::text {
namespace {

using icu::UnicodeString;

/// Calls ICU, which fails only when its data is missing or memory runs out.
auto checked(auto call) {
  UErrorCode error = U_ZERO_ERROR;
  auto result = call(error);
  if (U_FAILURE(error) != 0) throw std::runtime_error(u_errorName(error));
  return result;
}

std::string utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

template <const icu::Normalizer2* (*Form)(UErrorCode&)>
std::string normalised(const UnicodeString& text) {
  // ICU makes it once too, but behind a guard that ThreadSanitizer cannot see.
  static const icu::Normalizer2* const normaliser = checked(Form);
  return utf8(checked([&](UErrorCode& error) { return normaliser->normalize(text, error); }));
}

bool has(char32_t code_point, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(code_point), property) != 0;
}

bool is_in(char32_t code_point, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & categories) != 0;
}

int size_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }

}  // namespace

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool is_valid(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), size_of(bytes), &error);
  return error != U_INVALID_CHAR_FOUND;
}

std::u32string decode(std::string_view bytes) {
  std::u32string code_points(bytes.size(), 0);
  code_points.resize(static_cast<std::size_t>(checked([&](UErrorCode& error) {
    return UnicodeString::fromUTF8(bytes).toUTF32(reinterpret_cast<UChar32*>(code_points.data()),
                                                  size_of(bytes), error);
  })));
  return code_points;
}

std::string encode(std::u32string_view code_points) {
  return utf8(UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(code_points.data()),
                                       static_cast<int>(code_points.size())));
}

char32_t take_code_point(std::string_view& text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  const int size = size_of(text);
  int taken = 0;
  UChar32 code_point = 0;
  U8_NEXT_OR_FFFD(bytes, taken, size, code_point);  // NOLINT: ICU's macro.
  text.remove_prefix(static_cast<std::size_t>(taken));
  return static_cast<char32_t>(code_point);
}

std::string nfd(std::string_view text) {
  return normalised<icu::Normalizer2::getNFDInstance>(UnicodeString::fromUTF8(text));
}

std::string nfc(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  return normalised<icu::Normalizer2::getNFCInstance>(UnicodeString::fromUTF8(text));
}

std::string nfkc(std::string_view text) {
  return normalised<icu::Normalizer2::getNFKCInstance>(UnicodeString::fromUTF8(text));
}

std::string lower(std::string_view text, const char* language) {
  // Outside Turkish, ICU would make two code points of İ, which no keyboard types.
  UnicodeString lowered = UnicodeString::fromUTF8(text).findAndReplace(u"İ", u"i");
  static const icu::Locale& root = icu::Locale::getRoot();
  // Only the letter I has a lower case that depends on the language.
  lowered.toLower(text.find('I') == std::string_view::npos ? root : icu::Locale(language));
  return normalised<icu::Normalizer2::getNFCInstance>(lowered);
}

std::string upper(std::string_view text) {
  return utf8(UnicodeString::fromUTF8(text).toUpper(icu::Locale::getRoot()));
}

std::string fold(std::string_view text) {
  return normalised<icu::Normalizer2::getNFKCCasefoldInstance>(UnicodeString::fromUTF8(text));
}

std::string shape(std::string_view text) {
  static const icu::LocalUSpoofCheckerPointer checker(
      checked([](UErrorCode& error) { return uspoof_open(&error); }));
  UnicodeString skeleton;
  return utf8(checked([&](UErrorCode& error) {
    return uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, UnicodeString::fromUTF8(text), skeleton,
                                           &error);
  }));
}

std::vector<std::string_view> graphemes(std::string_view text) {
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(checked([](UErrorCode& error) {
    return icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), error);
  }));
  UText source = UTEXT_INITIALIZER;
  const icu::LocalUTextPointer opened(checked([&](UErrorCode& error) {
    breaks->setText(utext_openUTF8(&source, text.data(), size_of(text), &error), error);
    return &source;
  }));
  std::vector<std::string_view> found;
  found.reserve(text.size());
  for (int start = 0, end = breaks->next(); end != icu::BreakIterator::DONE;
       start = end, end = breaks->next())
    found.emplace_back(text.data() + start, end - start);
  return found;
}

std::string_view trim(std::string_view text) {
  static const USet* const space =
      checked([](UErrorCode& error) { return u_getBinaryPropertySet(UCHAR_WHITE_SPACE, &error); });
  text.remove_prefix(
      static_cast<std::size_t>(uset_spanUTF8(space, text.data(), size_of(text), USET_SPAN_SIMPLE)));
  return text.substr(
      0, static_cast<std::size_t>(uset_spanBackUTF8(space, text.data(), size_of(text), USET_SPAN_SIMPLE)));
}

bool is_letter(char32_t code_point) { return is_in(code_point, U_GC_L_MASK) && is_visible(code_point); }

bool is_capital(char32_t code_point) { return is_in(code_point, U_GC_LU_MASK); }
bool is_mark(char32_t code_point) { return is_in(code_point, U_GC_M_MASK); }

bool is_space(char32_t code_point) { return has(code_point, UCHAR_WHITE_SPACE); }

bool is_control(char32_t code_point) {
  return is_in(code_point, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) || has(code_point, UCHAR_BIDI_CONTROL);
}

bool is_visible(char32_t code_point) {
  // The empty Braille cell and the musical null are symbols by category, yet blank.
  return code_point != U'\u2800' && code_point != U'\U0001D159' &&
         !has(code_point, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) &&
         !is_in(code_point, U_GC_M_MASK | U_GC_Z_MASK | U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CS_MASK);
}

std::string excerpt(std::string_view bytes, std::size_t max_code_points) {
  std::u32string shown = decode(bytes.substr(0, 4 * (max_code_points + 1)));
  if (shown.size() > max_code_points) shown.replace(max_code_points, shown.size(), U"…");
  std::ranges::replace_if(shown, is_control, U' ');
  return encode(shown);
}

}  // namespace wordrace::text
