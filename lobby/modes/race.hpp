#pragma once

#include "mode.hpp"

namespace wordrace::lobby {

/// Everyone gets the same word each round, and the most points win.
class Race : public Mode {
 public:
  std::string_view name() const override { return "race"; }
  int fewest_sides() const override { return 1; }
  int rounds(const Settings& settings) const override { return settings.rounds; }

  Entrance entrance(const Lobby& lobby) const override {
    return lobby.settings.late_join == LateJoin::now ? Entrance::this_round : Entrance::next_round;
  }

  Records deal(const Context& context) const override { return {draw_round(context)}; }

  scoring::Solve solve_by(const Lobby& lobby, const Player& player, Millis elapsed) const override {
    return {.guesses = static_cast<int>(player.board.rows.size()) + (lobby.round.opener ? 0 : 1),
            .rank = lobby.round.solvers + 1,
            .elapsed = elapsed,
            .round_length = lobby.settings.round_length()};
  }

  Records after_guess(const Context& /*context*/, const Player& /*player*/,
                      const Guessed& /*guessed*/) const override {
    return {};
  }

  std::optional<Turn> next_turn(const Lobby& /*lobby*/) const override { return std::nullopt; }

  /// Nobody waits for the absent, or for rivals, once a person has finished.
  Progress progress(const Lobby& lobby) const override {
    bool person_finished = false;
    bool anyone_unfinished = false;
    for (const Player& player : lobby.players) {
      if (!lobby.takes_part(player)) continue;
      const bool finished = player.board.finished();
      if (!finished && player.is_present_person()) return Progress::running;
      person_finished = person_finished || (finished && player.is_person());
      anyone_unfinished = anyone_unfinished || !finished;
    }
    return person_finished || !anyone_unfinished ? Progress::unattended : Progress::running;
  }

  std::vector<SideId> going_out(const std::vector<Side>& /*sides*/) const override { return {}; }

  int precedence(const Side& /*side*/) const override { return 0; }
};

}  // namespace wordrace::lobby
