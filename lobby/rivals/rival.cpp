#include "bot.hpp"
#include "ghost.hpp"

namespace wordrace::lobby {

const Rival* rival_of(const Player& player) {
  static const Bot bot;
  static const Ghost ghost;
  if (player.ghost) return &ghost;
  return player.bot ? &bot : nullptr;
}

}  // namespace wordrace::lobby
