#pragma once

#include "rival.hpp"

namespace wordrace::lobby {

/// A rival that plays a recorded run again, at its own pace.
class Ghost final : public Rival {
 public:
  Millis next_guess_at(const Lobby& lobby, const Player& seat) const override {
    const Row* row = next_row(lobby, seat);
    return row ? row->elapsed : Millis::max();
  }

  scoring::Word next_guess(const Context& context, const Player& seat) const override {
    return context.language().word(next_row(context.lobby, seat)->word);
  }

 private:
  static const Row* next_row(const Lobby& lobby, const Player& seat) {
    const auto& rounds = lobby.challenge.value().runs.at(*seat.ghost).rounds;
    const auto round = rounds.find(lobby.round.number);
    const std::size_t played = seat.board.rows.size() - (lobby.round.opener ? 1 : 0);
    return round != rounds.end() && played < round->second.size() ? &round->second[played] : nullptr;
  }
};

}  // namespace wordrace::lobby
