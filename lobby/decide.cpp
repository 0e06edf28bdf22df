#include "rules.hpp"

namespace wordrace::lobby {
namespace {

template <class Wanted, class... Commands>
constexpr bool is_one_of = (std::is_same_v<Wanted, Commands> || ...);

template <class Given>
constexpr bool is_for_host =
    is_one_of<Given, AddBot, ChangeSettings, ChangeWords, Start, Pause, Resume, Skip, Stop>;

template <class Given>
constexpr bool is_for_seat = is_for_host<Given> || is_one_of<Given, Rename, Remove, Guess>;

bool has_moved_on(const Lobby& lobby, const Seen& seen) {
  return seen.game.value_or(lobby.game) != lobby.game || seen.round.value_or(lobby.round) != lobby.round ||
         seen.phase.value_or(lobby.phase) != lobby.phase;
}

}  // namespace

Result<Decision> decide(const Lobby& lobby, PlayerId actor, const Command& command, const Context& context) {
  return std::visit(
      [&]<class Given>(const Given& given) -> Result<Decision> {
        if (is_for_seat<Given> && actor == nobody) return needs_token();
        if (is_for_host<Given> && actor != lobby.host) return needs_host();
        if constexpr (requires { given.seen; }) {
          if (has_moved_on(lobby, given.seen)) return Refusal{Fault::wrong_phase, "The game has moved on."};
        }
        return rule(Turn{context, lobby, actor}, given);
      },
      command);
}

}  // namespace wordrace::lobby
