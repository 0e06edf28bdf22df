#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <boost/dynamic_bitset.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "wordrace/scoring/colours.hpp"

namespace wordrace::scoring {

/// Words of one length, arranged so that a clue narrows 64 of them at a step. It pays where many clues are
/// held against one list.
class WordIndex {
 public:
  /// A bit for each word.
  using Subset = boost::dynamic_bitset<std::uint64_t>;

  explicit WordIndex(std::span<const Word> words);

  Subset all() const { return Subset(size_).set(); }
  /// Leaves in `subset` the words that would have given the clue's colours.
  void narrow(Subset& subset, const Clue& clue) const;

 private:
  /// A letter with a tile (from 0) that it fills, or with a number of copies (negated) that a word has at
  /// least.
  using Trait = std::pair<Letter, int>;

  /// A rare trait stays a list, or a script with thousands of letters would need thousands of bitsets.
  struct Bearers {
    std::vector<std::uint32_t> few;
    Subset many;
  };

  void require(Subset& subset, Trait trait, bool wanted) const;

  std::size_t size_;
  boost::unordered_flat_map<Trait, Bearers> bearers_;
};

}  // namespace wordrace::scoring
