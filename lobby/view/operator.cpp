#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::view {

std::string for_operator(const lobby::Lobby& lobby) {
  Texts names;
  for (const lobby::Player& player : lobby.players) {
    if (player.is_person()) names.push_back(player.name);
  }
  if (lobby.purpose == lobby::Purpose::challenge) {
    for (const lobby::Run& run : lobby.challenge->runs) names.push_back(run.name);
  }
  return json_object({{"code", lobby.code},
                      {"purpose", lobby.purpose},
                      {"phase", lobby.phase},
                      {"language", lobby.settings.language},
                      {"kept", lobby.settings.keep},
                      {"present", std::ranges::count_if(lobby.players, &lobby::Player::is_present_person)},
                      {"names", names}});
}

}  // namespace wordrace::view
