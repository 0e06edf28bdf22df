#pragma once

#include <unordered_map>
#include <vector>

#include "wordrace/store/store.hpp"

namespace wordrace::solo {

/// The stored games of one kind, each a text under an unguessable id. Any thread may use it.
///
/// All of a node's updates to one game queue up on one loop, so they apply in the order in which they came,
/// and those that wait share one write. Between nodes, compare-and-set decides and the loser tries again.
class SavedGames {
 public:
  /// Gives the game's next text, or nothing if it cannot read this one. It may be called more than once.
  using Change = std::function<std::optional<std::string>(const std::string& game)>;

  struct Stored {
    std::string id;
    std::string game;
  };

  /// Called once, on any of the stores' loops.
  using Reply = store::Reply<Stored>;

  /// `space` is part of the stored format; `title` is for players to read.
  struct Kind {
    std::string space;
    std::string title;
    Millis idle_time;
  };

  SavedGames(Kind kind, const std::vector<store::Store*>& stores);

  /// Whether `text` has the form of an id: 40 hexadecimal digits.
  static bool is_id(std::string_view text);

  /// Refuses with `busy` when there are as many games as the store takes.
  void create(std::string game, Reply reply);
  /// Restarts the game's idle time, even if nothing changes. Any unknown `id` is `not_found`.
  void update(std::string id, Change change, Reply reply);

 private:
  struct Update {
    Change change;
    Reply reply;
  };

  using Updates = std::vector<Update>;

  struct LoopQueue {
    store::Store* store;
    /// Has an entry, perhaps empty, for each game with a write under way.
    std::unordered_map<std::string, Updates> waiting;
  };

  class Batch;

  LoopQueue& queue_of(const std::string& id);
  void write_waiting(LoopQueue& queue, const std::string& id);
  Refusal not_found() const;

  Kind kind_;
  std::vector<LoopQueue> queues_;
};

}  // namespace wordrace::solo
