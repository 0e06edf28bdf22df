#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/scoring/language.hpp"

namespace wordrace::lobby {

inline constexpr std::size_t max_clue_characters = 200;

/// The answers that a host supplied, of any lengths and scripts. They are held as one text, so that a list
/// takes no more memory than its file and is stored and loaded by copying.
class HostList {
 public:
  using Clues = std::map<std::string, std::string>;

  /// Each of `words` is the text of a `scoring::Word`. `clues` are by word, and hold no control characters.
  explicit HostList(std::vector<std::string> words, const Clues& clues = {});
  /// From the `text`, `extra_letters` and `clue_lines` of another.
  HostList(std::string text, std::vector<std::string> extra_letters, std::string clue_lines);

  /// The words sorted by their bare letters, each followed by a space.
  const std::string& text() const { return text_; }
  /// In sorted order, as views into the list.
  std::vector<std::string_view> words() const;
  std::size_t size() const { return size_; }
  std::size_t bytes() const { return text_.size() + clue_lines_.size(); }
  /// Spelled just so.
  bool contains(std::string_view word) const;
  /// With the same tiles.
  bool contains(const scoring::Word& word, const scoring::Language& language) const;

  /// For each word with a clue: a line feed, the word, a tab and the clue.
  const std::string& clue_lines() const { return clue_lines_; }
  std::optional<std::string> clue_of(std::string_view word) const;

  /// The keys needed beyond a to z, among decoys. Everyone may see them.
  const std::vector<std::string>& extra_letters() const { return extra_letters_; }

  /// Whether so much of the list is foreign to `language` that players would have little to guess with.
  bool needs_any_guess(const scoring::Language& language) const;

 private:
  /// The words with the same bare letters.
  std::vector<std::string_view> alike(std::string_view word) const;

  std::string text_;
  std::size_t size_;
  std::vector<std::string> extra_letters_;
  std::string clue_lines_;
};

}  // namespace wordrace::lobby
