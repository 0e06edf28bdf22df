#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "wordrace/lobby/decide.hpp"

namespace wordrace::lobby {

/// Hands out different words of like difficulty, from the running game's list. It looks at a random sample,
/// so a long list costs no more than a short one, and a word cannot be told from the one that it matches.
class Dealer {
 public:
  /// `wanted` is how many words will be asked of it.
  Dealer(const Context& context, std::size_t wanted);

  std::string any() const;
  /// As long and as familiar as `pattern`, with letters as common. While the list allows, it is a word that
  /// nobody has had in this round, or at least not `player`.
  std::string like(std::string_view pattern, const Player& player);

 private:
  struct Card {
    std::string_view word;
    int length;
    bool is_familiar;
    int commonness;
  };

  Card card_of(std::string_view word) const;

  const scoring::Language& language_;
  boost::unordered_flat_map<scoring::Letter, int> answers_with_;
  boost::unordered_flat_map<std::string_view, int> times_dealt_;
  scoring::WordList familiar_;
  std::vector<Card> sample_;
};

}  // namespace wordrace::lobby
