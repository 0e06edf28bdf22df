#include "rules.hpp"

namespace wordrace::lobby {
namespace {

template <class Wanted, class... Commands>
constexpr bool is_one_of = (std::is_same_v<Wanted, Commands> || ...);

template <class Given>
constexpr bool is_for_host = is_one_of<Given, AddBot, DealTeams, HandOver, ChangeSettings, ChangeWords, Start,
                                       Pause, Resume, Skip, Stop>;

template <class Given>
constexpr bool is_for_seat = is_for_host<Given> || is_one_of<Given, ChangeSeat, Delete, Remove, Guess>;

/// Nothing that could change the result, or give a second go.
template <class Given>
bool is_for_attempt(const Lobby& lobby) {
  return std::is_same_v<Given, Start>
             ? lobby.game().number == 0
             : is_one_of<Given, Guess, ChangePresence, Tick, Attempt, Create, JoinStrangers, Close>;
}

}  // namespace

bool has_moved_on(const Lobby& lobby, const Seen& seen) {
  const auto differs = [](const auto& then, auto now) { return then && *then != now; };
  return differs(seen.game, lobby.game().number) || differs(seen.round, lobby.round.number) ||
         differs(seen.phase, lobby.phase);
}

bool may_open_lobby(const Command& command) {
  return std::visit(
      []<class Given>(const Given&) {
        return is_one_of<Given, Create, JoinStrangers, OpenChallenge, Attempt>;
      },
      command);
}

Result<Decision> decide(const Context& context, const Command& command) {
  return std::visit(
      [&]<class Given>(const Given& given) -> Result<Decision> {
        if (is_for_seat<Given> && context.actor == nobody) return needs_token();
        if (is_for_host<Given> && context.actor != context.lobby.host) return needs_host();
        if (context.lobby.purpose == Purpose::attempt && !is_for_attempt<Given>(context.lobby))
          return Refusal{Fault::not_host, "challenge_is_fixed"};
        if constexpr (requires { given.seen; }) {
          if (has_moved_on(context.lobby, given.seen)) return Refusal{Fault::wrong_phase, "moved_on"};
        }
        return rule(context, given);
      },
      command);
}

}  // namespace wordrace::lobby
