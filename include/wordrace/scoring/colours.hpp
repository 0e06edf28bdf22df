#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "wordrace/scoring/word.hpp"

namespace wordrace::scoring {

enum class Colour : std::uint8_t { absent, elsewhere, exact };

/// The colours of one row, written `B`, `Y` and `G` in the order of `Colour`.
class Colours {
 public:
  Colours() = default;
  /// A row of absent tiles.
  explicit Colours(std::size_t size) : size_(static_cast<std::uint8_t>(size)) {}
  /// Throws `std::invalid_argument` unless `text` is what `str` gives.
  static Colours parse(std::string_view text);

  std::size_t size() const { return size_; }
  Colour operator[](std::size_t tile) const { return static_cast<Colour>(bits_ >> (2 * tile) & 3U); }
  /// Colours a tile that is still absent.
  void mark(std::size_t tile, Colour colour) { bits_ |= static_cast<std::uint32_t>(colour) << (2 * tile); }

  bool solved() const;
  std::string str() const;

  auto operator<=>(const Colours&) const = default;

 private:
  std::uint32_t bits_ = 0;
  std::uint8_t size_ = 0;
};

/// Exact matches first; the answer's remaining copies of a letter then go to the leftmost tiles.
/// Throws `std::invalid_argument` unless the words have the same length.
Colours colour(const Word& answer, const Word& guess);

/// All that one row tells about the answer.
struct Clue {
  Word guess;
  Colours colours;
};

/// Throws `std::invalid_argument` unless each clue has `length` letters and colours.
void require_length(std::span<const Clue> clues, int length);

}  // namespace wordrace::scoring
