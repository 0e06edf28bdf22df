#include "bot.hpp"

namespace wordrace::lobby {

const Rival* rival_of(const Player& player) {
  static const Bot bot;
  return player.bot ? &bot : nullptr;
}

}  // namespace wordrace::lobby
