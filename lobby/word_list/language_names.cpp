#include "language_names.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include <unicode/locid.h>

#include "wordrace/lobby/word_file.hpp"

#include "column_names.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::array tags{"ar", "cs", "da", "de", "el", "en", "es", "fr", "it", "ja",
                          "ko", "nl", "pl", "pt", "ro", "ru", "sv", "tr", "uk", "zh"};

/// What each of those languages calls each of them.
const std::set<std::string>& names() {
  static const std::set<std::string> all = [] {
    std::set<std::string> keys;
    for (const char* speaker : tags) {
      for (const char* tag : tags) {
        icu::UnicodeString name;
        std::string utf8;
        keys.insert(name_key(icu::Locale(tag).getDisplayLanguage(speaker, name).toUTF8String(utf8)));
      }
    }
    return keys;
  }();
  return all;
}

}  // namespace

bool names_languages(const Row& row, std::string_view lobby_tag) {
  if (row.cells.size() > max_columns) return false;
  std::set<std::string> named;
  std::set<std::string> tagged;
  for (const std::string& cell : row.cells) {
    const std::string key =
        name_key(cell.size() == 5 && cell[2] == '-' ? cell.substr(0, 2) : cell);  // `pt-BR`
    if (names().contains(key)) named.insert(key);
    if (key == lobby_tag || std::ranges::count(tags, key) > 0) tagged.insert(key);
  }
  // Most tags are words too, so one of them has to be likely.
  const bool has_likely_tag = tagged.contains("en") || tagged.contains(std::string(lobby_tag));
  return named.size() > 1 || (tagged.size() > 1 && has_likely_tag);
}

}  // namespace wordrace::word_file
