#pragma once

#include <optional>
#include <span>

#include "wordrace/scoring/colours.hpp"

namespace wordrace::scoring {

/// In hard mode greens stay in place and every revealed copy of a letter is used again.
/// Names the first hint that `guess` ignores, if any.
std::optional<Refusal> ignored_hint(std::span<const Clue> clues, const Word& guess);

}  // namespace wordrace::scoring
