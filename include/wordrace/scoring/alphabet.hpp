#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wordrace/scoring/word.hpp"

namespace wordrace::scoring {

/// Whether accents count on a tile. `usual` is the language's convention.
enum class Accents : std::uint8_t { usual, exact, ignored };

/// How a language is written and typed: its language.json, which docs/extending.md describes.
struct Alphabet {
  using Table = std::map<std::string, std::string, std::less<>>;

  /// Throws unless `json` has the right members.
  static Alphabet parse(std::string_view json);

  /// A letter for each of the spelling's, as the tiles compare them.
  std::string folded(std::string_view spelling, Accents accents) const;

  std::string tag;
  std::string name;
  std::string direction;
  std::vector<std::string> letters;
  std::vector<std::string> keyboard;
  Table folds;       ///< Letters that count as another.
  Table expansions;  ///< Characters that are written out as other letters, such as œ.
  std::multimap<std::string, std::string> letters_by_shape;  ///< By the `text::shape` of either case.
};

}  // namespace wordrace::scoring
