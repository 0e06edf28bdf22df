#pragma once

#include <list>

#include "wordrace/rooms/audience.hpp"
#include "wordrace/rooms/journal.hpp"
#include "wordrace/rooms/presence.hpp"
#include "wordrace/rooms/recaps.hpp"
#include "wordrace/rooms/visit.hpp"

namespace wordrace::rooms {

/// A lobby while it has visitors. It lives on its store's loop and does one thing at a time.
///
/// Its one rule is to commit, then reply and broadcast. When the store says that the log has moved on, it
/// reads what it missed and decides again. So a room owns nothing: it can be closed, crash, or have twins
/// on other nodes.
class Room final : public std::enable_shared_from_this<Room>, private store::Watcher {
 public:
  enum class Closing : std::uint8_t { unloading, expired };

  /// It reads its lobby on the first visit.
  Room(std::string code, store::Store& store, const Services& services, Task on_closed);
  ~Room() override;

  store::Store& store() const { return store_; }
  void visit(Visit visit);
  void close(Closing why);

  // For a visit that was let in.
  const lobby::Lobby& lobby() const { return journal_.lobby(); }
  /// Differs between any two states of the lobby.
  std::int64_t version() const { return journal_.position().stamp; }
  std::shared_ptr<const std::string> snapshot_body() { return audience_.snapshot_body(); }
  void recap(int round, std::uint64_t client, Recaps::Reply reply);
  /// Sends an event without an id to every stream of the lobby, on every node.
  void relay(const view::Event& event);

  /// For a visit that was let in a moment ago. Closes the socket if the room or the seat has gone since.
  void open_stream(std::shared_ptr<stream::Socket> socket, std::string_view preamble,
                   std::optional<Seat> seat, bool knows_code);

 private:
  struct Waiting {
    Visit visit;
    Time arrived;
    std::uint64_t ticket;
  };

  // room.cpp: what to do next.
  void run();
  void guarded(const Task& work);
  bool step();
  void follow_clock(Time now);
  bool start_chore(Time now);
  void tick();
  void serve(Time now);
  Result<Outcome> decide_first(Time now);
  void finish_first(Result<Outcome> outcome);
  Result<lobby::PlayerId> identify(const std::optional<Seat>& seat) const;
  void rest(Time now);
  void wake_by(Time time, Time now);

  // room_store.cpp: calls to the store, one at a time.
  template <class T, class Then>
  store::Reply<T> await(Then then);
  template <class Work, class Then>
  void work_on(std::size_t bytes, Work work, Then then);
  void catch_up();
  void load(store::Tail whole_log);
  void replace_journal(Journal stored);
  Millis life_left(Time now) const;
  void keep_alive(Time now);
  void commit(lobby::Records records, const std::string& payer, std::function<void(store::Written)> then);
  void append(store::Append append, lobby::Records records, std::function<void(store::Written)> then);
  void on_record(const lobby::Record& record);
  void on_store_failed();
  void count_players();

  // room_peers.cpp: the same lobby's rooms on other nodes.
  void on_appended(std::int64_t number) override;
  void on_message(std::string_view message) override;
  void on_gap() override;
  Time tell_peers(Time now);

  const std::string code_;
  store::Store& store_;
  const Services& services_;
  Task on_closed_;

  Journal journal_;
  Audience audience_;
  Presence presence_;
  Recaps recaps_;
  std::ptrdiff_t counted_players_ = 0;  // As the metrics have it.
  bool counted_ = false;

  std::list<Waiting> waiting_;
  std::uint64_t tickets_ = 0;
  std::uint64_t fresh_through_ = 0;  // Visits up to this ticket came before we last saw the log's end.
  std::int64_t hinted_number_ = 0;
  int ticks_in_a_row_ = 0;
  std::uint64_t tickets_at_tick_ = 0;  // Visits up to this ticket have waited through a tick.

  bool running_ = false;
  bool awaiting_store_ = false;
  bool loaded_ = false;
  bool stale_ = true;  // The log must be read before anything is decided.
  bool closed_ = false;

  std::unique_ptr<Timer> timer_;
  Time wakes_at_ = Time::max();
  Time stepped_at_;
  Time last_used_;
  Time keep_at_;
  Time retry_at_;
  Time poll_at_ = Time::max();
  Time told_peers_at_;
};

}  // namespace wordrace::rooms
