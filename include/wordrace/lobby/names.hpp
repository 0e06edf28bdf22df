#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>

#include "wordrace/base/random.hpp"
#include "wordrace/base/result.hpp"

namespace wordrace::lobby {

inline constexpr std::size_t max_name_characters = 20;
inline constexpr std::size_t code_length = 6;

/// A typed name as it will be shown: trimmed, singly spaced, in NFC, without controls or direction overrides.
Result<std::string> clean_name(std::string_view typed);

/// Names, as a reader would tell them apart: not by case, spacing or look-alike letters.
class NameSet {
 public:
  void add(std::string_view name);
  bool has_one_like(std::string_view name) const;

 private:
  std::unordered_set<std::string> spellings_;
  std::unordered_set<std::string> shapes_;
};

/// A name such as "Brisk Otter" that is unlike all of `taken`. It is English if `language` has no catalogue.
std::string generate_name(Random& random, const NameSet& taken, std::string_view language);
/// In any language.
bool is_generated(std::string_view name);

std::string generate_code(Random& random);

/// The code that someone meant, whatever its case, spaces and hyphens; nothing if it cannot be one.
std::optional<std::string> clean_code(std::string_view typed);

}  // namespace wordrace::lobby
