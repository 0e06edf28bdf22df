#pragma once

#include "2048/game.hpp"
#include "jotto/game.hpp"
#include "tuffle/game.hpp"

/// Games as they are stored or sealed. Later releases must read them: add members, but never rename one or
/// change its meaning.
namespace wordrace::solo {

std::string save(const jotto::Game& game);
std::string save(const tuffle::Game& game);
std::string save(const twenty48::Game& game);

/// Nothing, unless `text` is a game that its engine can safely play on.
template <class Game>
std::optional<Game> load(std::string_view text);

/// Turns what `action` does to a game into a change of its saved text.
template <class Game>
auto changing(std::function<void(Game&)> action) {
  return [action = std::move(action)](const std::string& text) -> std::optional<std::string> {
    auto game = load<Game>(text);
    if (!game) return std::nullopt;
    action(*game);
    return save(*game);
  };
}

}  // namespace wordrace::solo
