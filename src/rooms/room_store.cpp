#include <future>

#include <spdlog/spdlog.h>

#include "wordrace/lobby/format.hpp"
#include "wordrace/rooms/room.hpp"

#include "budgets.hpp"

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;

constexpr Millis retry_after = 500ms;
constexpr Millis keep_interval = 1min;
/// Hints from other nodes can be lost without a trace, so a shared log is also read this often.
constexpr Millis poll_interval = 2s;
/// Encoding this much takes a few milliseconds.
constexpr std::size_t large_lobby_bytes = 512 * limits::kib;

}  // namespace

/// Holds the room still until the store replies, and then carries on with `then`.
template <class T, class Then>
store::Reply<T> Room::await(Then then) {
  awaiting_store_ = true;
  return [this, self = shared_from_this(), then = std::move(then)](Result<T> result) {
    awaiting_store_ = false;
    guarded([&] { result ? then(*result) : on_store_failed(); });
  };
}

/// Gives `then` the result of `work`, which reads or writes `bytes` of the lobby: at once if they are few, or
/// else from the background while the room holds still.
template <class Work, class Then>
void Room::work_on(std::size_t bytes, Work work, Then then) {
  if (bytes < large_lobby_bytes) return then(work());
  awaiting_store_ = true;
  auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
  auto run = [this, self = shared_from_this(), task, then = std::move(then)]() mutable {
    (*task)();
    store_.loop().post([this, self = std::move(self), task, then] {
      awaiting_store_ = false;
      guarded([&] { then(task->get_future().get()); });
    });
  };
  services_.background.push({std::hash<std::string>{}(code_), FairQueue::Kind::large_lobby, bytes / 16, run});
}

void Room::catch_up() {
  store_.watch(code_, this);
  hinted_number_ = 0;
  stale_ = false;
  store_.read(code_, journal_.position(), await<store::Tail>([this, asked_at = tickets_](store::Tail& tail) {
                loaded_ = true;
                fresh_through_ = asked_at;
                if (store_.is_shared()) poll_at_ = store_.now() + poll_interval;
                if (!tail.continues) return load(std::move(tail));
                journal_.follow(tail.entries, [this](const lobby::Record& record) { on_record(record); });
                count_players();
              }));
}

/// On loading, after missing too much, or when the store has gone back in time.
void Room::load(store::Tail whole_log) {
  std::size_t bytes = whole_log.checkpoint ? whole_log.checkpoint->data.size() : 0;
  for (const store::Entry& entry : whole_log.entries) bytes += entry.data.size();
  // Reading takes about four times as long as writing.
  work_on(
      4 * bytes, [log = std::move(whole_log)] { return Journal(log); },
      [this](Journal stored) { replace_journal(std::move(stored)); });
}

void Room::replace_journal(Journal stored) {
  if (lobby().exists() && stored.lobby().watch != lobby().watch) return close(Closing::expired);
  for (const lobby::Player& player : lobby().players) {
    const lobby::Player* kept = stored.lobby().find(player.id);
    if (kept && kept->seat_key == player.seat_key) continue;
    audience_.dismiss(player.id);
    presence_.follow(lobby::Left{player.id}, store_.now());
  }
  journal_ = std::move(stored);
  presence_.start_afresh(lobby(), store_.now());
  audience_.start_over(store_.now());
  count_players();
}

Millis Room::life_left(Time now) const {
  return limits::lobby_idle_time - (audience_.empty() ? now - last_used_ : Millis{0});
}

void Room::keep_alive(Time now) {
  store_.keep(code_, life_left(now), await<bool>([this, now](bool kept) {
                keep_at_ = now + keep_interval;
                if (!kept) close(Closing::expired);
              }));
}

void Room::commit(lobby::Records records, const std::string& payer,
                  std::function<void(store::Written)> then) {
  store::Append proposed = journal_.propose(code_, records, services_.random);
  proposed.charge = charge_for(lobby(), records, payer);
  if (!journal_.wants_checkpoint()) return append(std::move(proposed), std::move(records), std::move(then));
  work_on(
      journal_.stored_bytes(),
      [after = lobby(), records, proposed = std::move(proposed)]() mutable {
        for (const lobby::Record& record : records) lobby::apply(after, record);
        proposed.checkpoint = lobby::write_checkpoint(after);
        return std::move(proposed);
      },
      [this, records, then = std::move(then)](store::Append whole) {
        append(std::move(whole), records, then);
      });
}

void Room::append(store::Append append, lobby::Records records, std::function<void(store::Written)> then) {
  const auto started = metrics::Clock::now();
  auto reply =
      await<store::Written>([this, started, asked_at = tickets_, receipt = Journal::Receipt(append),
                             records = std::move(records), then = std::move(then)](store::Written written) {
        services_.metrics.observe(metrics::Latency::commit, started);
        if (written == store::Written::done) {
          fresh_through_ = asked_at;
          journal_.accept(receipt, records, [this](const lobby::Record& record) { on_record(record); });
          count_players();
        }
        stale_ = stale_ || written == store::Written::conflict;
        then(written);
      });
  store_.append(std::move(append), std::move(reply));
}

void Room::on_record(const lobby::Record& record) {
  const Time now = store_.now();
  presence_.follow(record, now);
  audience_.announce(record, now);
  if (std::holds_alternative<lobby::Opened>(record)) {
    keep_at_ = now + keep_interval;
    spdlog::debug("Lobby {} opened", code_);
  } else if (std::holds_alternative<lobby::GameStarted>(record)) {
    spdlog::info("Lobby {} started game {}; seats: {}", code_, lobby().game, lobby().players.size());
  }
}

void Room::on_store_failed() {
  retry_at_ = store_.now() + retry_after;
  // A shared store may have taken the write after all, and news of presence went missing meanwhile.
  if (store_.is_shared()) presence_.start_afresh(lobby(), store_.now());
  stale_ = store_.is_shared() || !loaded_;

  // Those who only look can still be served, if what we hold is sure to be current.
  for (auto left = waiting_.size(); left > 0; --left) {
    if (stale_ || waiting_.front().visit.command) {
      finish_first(store::unavailable());
    } else {
      waiting_.splice(waiting_.end(), waiting_, waiting_.begin());
    }
  }
}

void Room::count_players() {
  const bool held = !closed_ && lobby().exists();
  const auto players = held ? std::ssize(lobby().players) : 0;
  if (held != counted_) services_.metrics.add(metrics::Gauge::lobbies, held ? 1 : -1);
  if (players != counted_players_) services_.metrics.add(metrics::Gauge::players, players - counted_players_);
  counted_ = held;
  counted_players_ = players;
}

}  // namespace wordrace::rooms
