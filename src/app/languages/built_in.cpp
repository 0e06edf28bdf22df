#include "wordrace/languages/built_in.hpp"

#include <algorithm>

#include "wordrace/base/embedded.hpp"

namespace wordrace::languages {
namespace {

scoring::Language read(std::span<const EmbeddedFile> folder) {
  const auto file = [&](std::string_view name) {
    return std::ranges::find(folder, name, &EmbeddedFile::name)->bytes;
  };
  return scoring::Language(
      {file("language.json"), file("guesses.dawg"), file("everyday.txt"), file("easy.txt")});
}

}  // namespace

const scoring::Language& english() {
  static const scoring::Language language = read(english_files());
  return language;
}

}  // namespace wordrace::languages
