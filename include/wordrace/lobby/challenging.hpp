#pragma once

#include "wordrace/lobby/decide.hpp"

/// Where a challenge's words and first runs come from. Its id and closing time are for the caller to set.
namespace wordrace::lobby {

/// Fresh words by the lobby's rules and list, for its host. With a long list it is too slow for a thread that
/// serves games.
Result<Challenge> homework_from(const Context& context);
/// The lobby's finished game or, if it has had none, the same as `homework_from`.
Result<Challenge> challenge_from(const Context& context);

/// A word that someone played alone, as they tell it.
struct SoloWord {
  std::string language;
  std::string answer;
  int rows = 0;
  Join player;
  std::vector<std::pair<std::string, Millis>> guesses;
};

Result<Challenge> challenge_from(const SoloWord& played, Random& random, const scoring::Languages& languages);

/// The challenge as the attempt with that key gets it: with only the best of the other runs.
Challenge with_ghosts_for(const Challenge& challenge, std::uint64_t key);

}  // namespace wordrace::lobby
