#pragma once

#include "mode.hpp"

namespace wordrace::lobby {

/// Everyone gets the same word each round, and the most points win.
class Race : public Mode {
 public:
  std::string_view name() const override { return "race"; }
  int fewest_players() const override { return 1; }

  Entrance entrance(const Lobby& lobby) const override {
    return lobby.settings.late_join == LateJoin::now ? Entrance::this_round : Entrance::next_round;
  }

  RoundStarted deal(const Context& context) const override { return draw_round(context); }

  scoring::Points earn(const Lobby& lobby, const scoring::Solve& solve) const override {
    return scoring::points_for(solve, lobby.settings.scoring);
  }

  /// Nobody waits for the absent, or for rivals, once a person has finished.
  bool is_round_decided(const Lobby& lobby) const override {
    bool person_finished = false;
    bool anyone_unfinished = false;
    for (const Player& player : lobby.players) {
      if (!lobby.takes_part(player)) continue;
      const bool finished = player.board.finished();
      if (!finished && player.is_present_person()) return false;
      person_finished = person_finished || (finished && player.is_person());
      anyone_unfinished = anyone_unfinished || !finished;
    }
    return person_finished || !anyone_unfinished;
  }

  std::vector<SideId> going_out(const std::vector<Side>& /*sides*/) const override { return {}; }

  bool is_game_over(const Lobby& lobby, int players_left) const override {
    return lobby.round.number >= lobby.settings.rounds || players_left < fewest_players();
  }

  int precedence(const Side& /*side*/) const override { return 0; }
};

}  // namespace wordrace::lobby
