#pragma once

#include "wordrace/rooms/fair_queue.hpp"
#include "wordrace/rooms/typing_pace.hpp"
#include "wordrace/rooms/visit.hpp"
#include "wordrace/store/store.hpp"
#include "wordrace/system/metrics.hpp"

namespace wordrace::rooms {

/// The store's budget that counts the people in quick matches.
inline constexpr const char* strangers_budget = "strangers";

/// What all rooms share. Any loop may use it.
struct RoomTools {
  const scoring::Languages& languages;
  Random& random;
  metrics::Metrics& metrics;
  FairQueue& background;
  /// How long the process has been running without a stall.
  std::function<Millis()> running_for = Millis::max;
  std::shared_ptr<TypingPace> typing_pace = std::make_shared<TypingPace>();
};

/// The lobby that a log holds, which does not exist if the log is empty. Throws if the log is damaged.
lobby::Lobby replay(const store::Tail& whole_log);

/// The rooms that this process holds, in a concurrent map from code to room.
class Rooms {
 public:
  explicit Rooms(RoomTools tools);
  /// The loops have stopped.
  ~Rooms();

  /// Takes a visit to the room of `code`, from the loop of `here`. A room that is not loaded is loaded
  /// on that loop, so a lobby's first visitor pays for no change of thread.
  void visit(store::Store& here, const std::string& code, Visit visit);

  /// From the loop of `here`: closes its rooms, telling their streams to reconnect. From then on
  /// no room is loaded anywhere.
  void shut_down(store::Store& here);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace wordrace::rooms
