#pragma once

#include <map>
#include <set>

#include "wordrace/lobby/crowd.hpp"
#include "wordrace/lobby/records.hpp"
#include "wordrace/store/store.hpp"

namespace wordrace::simulation {

/// A lobby replayed from the very first entry of its log, never from a checkpoint, and checked after each.
class History {
 public:
  /// The lobby as it was after one record.
  struct Moment {
    std::string state;
    std::string snapshot;
    std::set<std::string> secrets;
  };

  void take(const store::Append& append);
  /// An entry of the challenge that the lobby is an attempt at.
  void take_for_challenge(const store::Append& append);
  void note_crowd_board(const lobby::CrowdBoard& board) { ++crowd_boards_[{board.game, board.round}]; }
  std::int64_t crowd_boards(int game, int round) const;

  const lobby::Lobby& lobby() const { return lobby_; }
  /// Null if that was too long ago.
  const Moment* at(std::int64_t seq) const;

  void check_live_state(const lobby::Lobby& live) const;
  void check_acknowledged(const lobby::Lobby& live, int round, const lobby::Guessed& guess) const;

 private:
  void remember(const lobby::Record& record);
  void check_series(const lobby::GameEnded& ended);
  void check_teams();
  void check_run() const;
  void check_host() const;
  void check_scores() const;

  lobby::Lobby lobby_;
  lobby::Lobby challenge_;
  std::map<std::pair<int, int>, std::int64_t> crowd_boards_;
  std::map<std::int64_t, Moment> moments_;
  std::map<std::tuple<int, int, lobby::PlayerId, int, int>, std::string>
      guesses_;  // By game, round, player and row.
  std::map<lobby::PlayerId, std::int64_t> points_ever_;
  std::map<int, int> team_scores_;
};

}  // namespace wordrace::simulation
