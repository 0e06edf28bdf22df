#pragma once

#include <optional>

#include "2048/game.hpp"

namespace wordrace::solo::twenty48 {

/// What a game that has ended says about it.
std::optional<std::string_view> verdict(const Game& game);

/// A few calm words. They change with the score.
std::string_view saying(const Game& game);

/// The game for a terminal. Shell scripts look for `ID: ` and `Message:` in it.
std::string to_text(const Game& game, std::string_view id);

}  // namespace wordrace::solo::twenty48
