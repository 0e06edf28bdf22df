#include "wordrace/lobby/names.hpp"

#include <algorithm>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::lobby {
namespace {

constexpr std::size_t max_name_bytes = 200;

/// No vowels, so no code spells a word; no 0 or 1 to mistake for a letter.
constexpr std::string_view code_alphabet = "BCDFGHJKLMNPQRSTVWXZ23456789";

/// A key without case, invisible characters, or more space than a page would show.
std::string spelling_of(std::string_view name) {
  std::u32string kept;
  for (const char32_t next : text::decode(text::fold(name))) {
    if (text::is_visible(next) || text::is_mark(next)) {
      kept += next;
    } else if (!kept.ends_with(U' ')) {
      kept += U' ';
    }
  }
  return text::shape(text::trim(text::encode(kept)));
}

}  // namespace

Result<std::string> clean_name(std::string_view typed) {
  if (!text::is_valid(typed)) return Refusal{Fault::bad_name, "name_not_utf8"};
  std::u32string kept = text::decode(typed);
  std::erase_if(kept, text::is_control);
  if (std::ranges::none_of(kept, text::is_visible)) {
    return Refusal{Fault::bad_name, "name_blank"};
  }
  std::string name(text::trim(text::encode(kept)));
  // Normalising takes quadratic time over a long run of accents, and cannot shrink this much to fit.
  if (name.size() <= 4 * max_name_bytes) name = text::nfc(name);
  if (name.size() > max_name_bytes || text::graphemes(name).size() > max_name_characters) {
    return Refusal{
        Fault::bad_name, "name_too_long", {{"characters", max_name_characters}, {"bytes", max_name_bytes}}};
  }
  return name;
}

// Both keys are needed: "I" looks like "l" but is spelled like "i", and neither key may make "i" and "l"
// alike.
void NameSet::add(std::string_view name) {
  spellings_.insert(spelling_of(name));
  shapes_.insert(text::shape(name));
}

bool NameSet::has_one_like(std::string_view name) const {
  return spellings_.contains(spelling_of(name)) || shapes_.contains(text::shape(name));
}

std::string generate_code(Random& random) {
  std::string code;
  while (code.size() < code_length) code += random.pick(code_alphabet);
  return code;
}

std::optional<std::string> clean_code(std::string_view typed) {
  std::string code;
  for (const char symbol : typed) {
    if (symbol == ' ' || symbol == '-') continue;
    code += symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
  }
  if (code.size() != code_length || code.find_first_not_of(code_alphabet) != std::string::npos)
    return std::nullopt;
  return code;
}

}  // namespace wordrace::lobby
