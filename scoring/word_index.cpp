#include "wordrace/scoring/word_index.hpp"

#include <algorithm>

namespace wordrace::scoring {

WordIndex::WordIndex(std::span<const Word> words) : size_(words.size()) {
  for (std::uint32_t word = 0; word < size_; ++word) {
    const auto letters = words[word].letters();
    for (std::size_t tile = 0; tile < letters.size(); ++tile) {
      const auto copies = static_cast<int>(std::ranges::count(letters.first(tile + 1), letters[tile]));
      bearers_[{letters[tile], static_cast<int>(tile)}].few.push_back(word);
      bearers_[{letters[tile], -copies}].few.push_back(word);
    }
  }
  for (auto& [trait, bearers] : bearers_) {
    if (bearers.few.size() <= size_ / Subset::bits_per_block) continue;
    bearers.many.resize(size_);
    for (const std::uint32_t word : std::exchange(bearers.few, {})) bearers.many.set(word);
  }
}

void WordIndex::narrow(Subset& subset, const Clue& clue) const {
  const auto letters = clue.guess.letters();
  for (std::size_t tile = 0; tile < letters.size(); ++tile) {
    const Letter letter = letters[tile];
    int found = 0;
    for (std::size_t other = 0; other < letters.size(); ++other)
      found += letters[other] == letter && clue.colours[other] != Colour::absent ? 1 : 0;
    const bool is_absent = clue.colours[tile] == Colour::absent;
    require(subset, {letter, static_cast<int>(tile)}, clue.colours[tile] == Colour::exact);
    // The answer has the copies that were marked and, if one was left unmarked, no more.
    require(subset, {letter, is_absent ? -found - 1 : -found}, !is_absent);
  }
}

void WordIndex::require(Subset& subset, Trait trait, bool wanted) const {
  static const Bearers none;
  const auto known = bearers_.find(trait);
  const Bearers& bearers = known == bearers_.end() ? none : known->second;
  if (!bearers.many.empty()) {
    wanted ? subset &= bearers.many : subset -= bearers.many;
  } else if (wanted) {
    Subset kept(size_);
    for (const std::uint32_t word : bearers.few) kept[word] = subset[word];
    subset.swap(kept);
  } else {
    for (const std::uint32_t word : bearers.few) subset.reset(word);
  }
}

}  // namespace wordrace::scoring
