#pragma once

#include <map>

#include "wordrace/lobby/crowd.hpp"

namespace wordrace::rooms {

/// Adds up a lobby's crowd over all nodes, for the latest round. Each node tells the others its whole count
/// again and again, so a lost message costs only time. None of it is stored.
class CrowdTally {
 public:
  /// A guess that this node took.
  void note(const lobby::CrowdBoard& board);
  void hear(std::uint64_t node, const lobby::CrowdCount& count);
  /// Someone new is listening.
  void repeat() { is_total_news_ = round_.second > 0; }

  /// When `take_due` will next have something.
  Time due_at() const;

  struct News {
    std::optional<lobby::CrowdCount> for_peers;
    std::optional<lobby::CrowdCount> for_streams;
  };
  /// `now` never goes back.
  News take_due(Time now);

 private:
  void move_on_to(int game, int round);

  std::pair<int, int> round_;  // With its game.
  lobby::CrowdCount own_;
  std::map<std::uint64_t, lobby::CrowdCount> peers_;
  int times_to_tell_peers_ = 0;
  bool is_total_news_ = false;
  Time told_at_;
};

}  // namespace wordrace::rooms
