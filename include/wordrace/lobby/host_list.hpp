#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordrace/scoring/language.hpp"

namespace wordrace::lobby {

/// The answers that a host supplied, of any lengths and scripts. They are held as one text, so that a list
/// takes no more memory than its file and is stored and loaded by copying.
class HostList {
 public:
  /// Each of `words` is the text of a `scoring::Word`.
  explicit HostList(std::vector<std::string> words);
  /// From the `text` and `extra_letters` of another.
  HostList(std::string text, std::vector<std::string> extra_letters);

  /// The words in sorted order, each followed by a space.
  const std::string& text() const { return text_; }
  /// In sorted order, as views into the list.
  std::vector<std::string_view> words() const;
  std::size_t size() const { return size_; }
  bool contains(std::string_view word) const;

  /// The keys needed beyond a to z, among decoys. Everyone may see them.
  const std::vector<std::string>& extra_letters() const { return extra_letters_; }

  /// Whether so much of the list is foreign to `language` that players would have little to guess with.
  bool needs_any_guess(const scoring::Language& language) const;

 private:
  std::string text_;
  std::size_t size_;
  std::vector<std::string> extra_letters_;
};

}  // namespace wordrace::lobby
