#pragma once

#include <list>

#include "lifetime.hpp"
#include "peers.hpp"
#include "recaps.hpp"

namespace wordrace::rooms {

/// A lobby while it has visitors. It lives on its store's loop and does one thing at a time.
///
/// Every change goes the same way: decide, append, apply, publish. If the log has grown meanwhile, the room
/// reads what it missed and decides again. So a room owns nothing: it can be closed, crash, or have twins
/// on other nodes.
class Room final : public RoomAccess, public std::enable_shared_from_this<Room> {
 public:
  enum class Closing : std::uint8_t { unloading, expired };

  /// It reads its lobby on the first visit.
  Room(std::string code, store::Store& store, const RoomTools& tools, Rooms& others, Task on_closed);

  store::Store& store() const { return store_; }
  void visit(Visit visit);
  void close(Closing why);

  const lobby::Lobby& lobby() const override { return lobby_; }
  std::int64_t version() const override { return log_.version(); }
  Time now() const override { return store_.now(); }
  SharedText snapshot_body() override { return audience_.snapshot_body(); }
  SharedText past_games() override { return audience_.past_games(); }
  void recap(int round, std::uint64_t client, Recaps::Reply reply) override {
    recaps_.get(lobby_, round, client, std::move(reply));
  }
  void relay(const view::Event& event) override;
  void count_in_crowd(const lobby::CrowdBoard& board) override;
  stream::Takeover stream_for(std::optional<Seat> seat, bool knows_code) override;

 private:
  struct Queued {
    Visit visit;
    Time arrived;
    LobbyLog::Mark mark;
  };

  void run(const Task& first = {});
  bool step();
  template <class T, class Then>
  store::Reply<T> pause_for(Then then);

  void serve_first();
  void commit(lobby::Records records, std::optional<store::Charge> charge,
              std::function<void(store::Written)> then);
  void delete_lobby(Task on_deleted);
  void apply_and_publish(const lobby::Records& records);
  void answer_first(const Result<Outcome>& outcome);
  Result<lobby::Decision> decide(lobby::PlayerId actor, const lobby::Command& command) const;
  Result<lobby::PlayerId> identify(const std::optional<Seat>& seat) const;

  bool start_chore();
  void act(const lobby::Command& command);
  void tell_challenge(lobby::ExtendRun round, Task then);
  CrowdTally& crowd();
  Time report_crowd();
  void catch_up();
  void apply_entries(const std::vector<store::Entry>& entries);
  void replace_lobby(lobby::Lobby stored);
  void on_store_failed(const Refusal& failure);
  void update_gauges();
  Time next_deadline() const;
  void sleep();
  void wake_by(Time time);

  const std::string code_;
  store::Store& store_;
  const RoomTools& tools_;
  Rooms& others_;
  Task on_closed_;

  lobby::Lobby lobby_;
  SteadyClock clock_;
  LobbyLog log_;
  Lifetime lifetime_;
  Presence presence_;
  Audience audience_;
  Peers peers_;
  Recaps recaps_;
  std::unique_ptr<CrowdTally> crowd_;  // Most lobbies have none.
  const std::uint64_t name_among_peers_ = tools_.random.next();
  std::optional<std::ptrdiff_t> players_in_gauges_;  // Set while the gauges count this lobby.

  std::list<Queued> queue_;
  int ticks_in_a_row_ = 0;
  LobbyLog::Mark last_tick_ = 0;
  bool running_ = false;
  bool paused_ = false;
  bool closed_ = false;
  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = Time::max();
};

}  // namespace wordrace::rooms
