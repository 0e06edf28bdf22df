#pragma once

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include <dawgdic/dictionary.h>

#include "wordrace/scoring/word.hpp"

namespace wordrace::scoring {

/// A language's guesses.dawg. Each tile is one byte: `first_byte`, plus its letter's place in the alphabet.
class GuessGraph {
 public:
  using Places = std::vector<std::size_t>;

  static constexpr std::size_t first_byte = 33;
  static constexpr std::size_t most_letters = 256 - first_byte;

  explicit GuessGraph(std::string_view bytes) { graph_.Map(bytes.data()); }

  /// Whether every step stays within `bytes`. dawgdic checks nothing.
  static bool is_whole(std::string_view bytes) {
    constexpr std::size_t block = 256;
    if (bytes.size() < sizeof(Node) * (block + 1)) return false;
    const GuessGraph mapped(bytes);
    const std::span units(mapped.graph_.units(), mapped.graph_.size());
    if (bytes.size() != sizeof(Node) * (units.size() + 1) || units.size() % block != 0) return false;
    for (Node node = 0; node < units.size(); ++node) {
      const bool can_be_reached = node == 0 || units[node].label() < block;
      if (can_be_reached && (node ^ units[node].offset()) >= units.size()) return false;
    }
    return true;
  }

  /// `alphabet` has the tile of each letter. Where accents are ignored, several letters have the same.
  bool contains(std::span<const Letter> word, std::span<const Letter> alphabet) const {
    return leads_on(graph_.root(), word, alphabet);
  }

  /// Words whose letters are among those that `options` has for their tiles, for as long as `found` wants
  /// more.
  void each(std::span<const Places> options, const auto& found) { extend(graph_.root(), options, found); }

 private:
  using Node = dawgdic::BaseType;

  /// Bounds a search, whatever the language and however little the clues say.
  static constexpr int most_steps = 100'000;

  bool follow(Node& node, std::size_t place) const {
    return graph_.Follow(static_cast<char>(first_byte + place), &node);
  }

  bool leads_on(Node node, std::span<const Letter> rest, std::span<const Letter> alphabet) const {
    if (rest.empty()) return graph_.has_value(node);
    for (std::size_t place = 0; place < alphabet.size(); ++place) {
      Node next = node;
      if (alphabet[place] == rest.front() && follow(next, place) && leads_on(next, rest.subspan(1), alphabet))
        return true;
    }
    return false;
  }

  bool extend(Node node, std::span<const Places> options, const auto& found) {
    if (options.empty()) return !graph_.has_value(node) || found(path_);
    for (const std::size_t place : options.front()) {
      Node next = node;
      if (!follow(next, place)) continue;
      path_.push_back(place);
      if (++steps_ > most_steps || !extend(next, options.subspan(1), found)) return false;
      path_.pop_back();
    }
    return true;
  }

  dawgdic::Dictionary graph_;
  Places path_;
  int steps_ = 0;
};

}  // namespace wordrace::scoring
