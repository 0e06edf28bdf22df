#include "wordrace/languages/built_in.hpp"

#include <algorithm>

#include "wordrace/base/embedded.hpp"

namespace wordrace::words {

const scoring::Dictionary& built_in() {
  const auto text = [](std::string_view name) {
    return std::ranges::find(word_files(), name, &EmbeddedFile::name)->bytes;
  };
  static const scoring::Dictionary dictionary({text("guesses.txt"), text("everyday.txt"), text("easy.txt")});
  return dictionary;
}

}  // namespace wordrace::words
