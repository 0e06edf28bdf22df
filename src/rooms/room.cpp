#include "wordrace/rooms/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "budgets.hpp"

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;
using lobby::PlayerId;

/// Long enough for the last players to be marked away first.
constexpr Millis unload_after = std::chrono::seconds(40);

/// Enough for a few bots to finish their round unseen. Beyond it, visitors are served between their moves.
constexpr int ticks_before_visitors = 40;

Refusal too_busy() { return {Fault::busy, "This lobby is too busy. Try again in a moment."}; }

}  // namespace

Room::Room(std::string code, store::Store& store, const Services& services, Task on_closed)
    : code_(std::move(code)),
      store_(store),
      services_(services),
      on_closed_(std::move(on_closed)),
      audience_(journal_.lobby(), store.loop(), services.metrics,
                [this](PlayerId player) {
                  last_used_ = store_.now();
                  presence_.stream_closed(player, last_used_);
                  wake_by(last_used_, last_used_);
                }),
      recaps_(store.loop(), services) {}

Room::~Room() = default;

void Room::visit(Visit visit) {
  if (!timer_) {
    timer_ = store_.loop().make_timer([this] {
      wakes_at_ = Time::max();
      run();
    });
  }
  if (waiting_.size() >= limits::waiting_requests_per_lobby) return visit.done(too_busy());
  last_used_ = store_.now();
  waiting_.push_back({std::move(visit), last_used_, ++tickets_});
  run();
}

void Room::close(Closing why) {
  if (std::exchange(closed_, true)) return;
  const auto self = shared_from_this();
  timer_.reset();
  store_.watch(code_, nullptr);
  if (why != Closing::expired && lobby().exists())
    store_.keep(code_, life_left(store_.now()), [](const Result<bool>&) {});
  audience_.dismiss_all(why == Closing::expired ? "expired" : "restarting");
  count_players();
  on_closed_();
  const Refusal refusal = why == Closing::expired
                              ? no_such_lobby()
                              : Refusal{Fault::busy, "The lobby is restarting. Try again in a moment."};
  while (!waiting_.empty()) finish_first(refusal);
}

void Room::recap(int round, std::uint64_t client, Recaps::Reply reply) {
  recaps_.get(lobby(), round, client, std::move(reply));
}

void Room::open_stream(std::shared_ptr<stream::Socket> socket, std::string_view preamble,
                       std::optional<Seat> seat, bool knows_code) {
  const auto player = identify(seat);
  if (closed_ || !player) return socket->close();
  const Time now = store_.now();
  presence_.stream_opened(*player, now);
  audience_.admit(std::move(socket), preamble, {*player, knows_code}, now);
  run();
}

void Room::run() {
  guarded([] {});
}

/// Does `work`, then all that follows from it. A bug closes this room and no other.
void Room::guarded(const Task& work) {
  if (closed_ || std::exchange(running_, true)) return;
  const auto self = shared_from_this();
  try {
    work();
    while (!closed_ && !awaiting_store_ && step()) {
    }
  } catch (const std::exception& error) {
    spdlog::error("Lobby {} failed and was unloaded: {}", code_, error.what());
    while (!waiting_.empty())
      finish_first(Refusal{Fault::internal_error, "The server could not run this lobby."});
    close(Closing::unloading);
  }
  running_ = false;
}

/// Does the most urgent thing. False when there is nothing left to do.
bool Room::step() {
  const Time now = store_.now();
  follow_clock(now);
  const Waiting* first = waiting_.empty() ? nullptr : &waiting_.front();
  stale_ = stale_ || hinted_number_ > journal_.position().number || now >= poll_at_;
  // A failing store is left alone for a while, unless a visitor cannot be served without it.
  const bool may_ask_store = now >= retry_at_ || (first && (first->visit.command || stale_));

  if (stale_ && may_ask_store) {
    catch_up();
    return true;
  }
  if (first) {
    if (const auto visitor = identify(first->visit.seat)) presence_.heard_from(*visitor, first->arrived);
  }
  // Chores come first, so that no visitor sees or acts on a lobby whose deadline has passed.
  const bool visitor_first =
      first && ticks_in_a_row_ > ticks_before_visitors && first->ticket <= tickets_at_tick_;
  if (may_ask_store && lobby().exists() && !visitor_first && start_chore(now)) return true;
  if (first) {
    serve(now);
  } else if (audience_.empty() && (!lobby().exists() || now >= last_used_ + unload_after)) {
    close(Closing::unloading);
  } else {
    rest(now);
  }
  return first != nullptr;
}

/// A shared store's clock can be set back. What was due in a moment must not then wait for it to catch up.
void Room::follow_clock(Time now) {
  const Millis set_back = std::exchange(stepped_at_, now) - now;
  if (set_back <= Millis{0}) return;
  for (Time* time : {&last_used_, &keep_at_, &retry_at_, &poll_at_, &told_peers_at_}) {
    if (*time != Time::max()) *time -= set_back;
  }
}

bool Room::start_chore(Time now) {
  if (now >= keep_at_) {
    keep_alive(now);
    return true;
  }
  if (!presence_.changes(now).empty())
    presence_.listening_since(now - std::min<Millis>(services_.running_for(), 1h));
  if (auto changed = presence_.changes(now); !changed.empty()) {
    auto decision = lobby::decide(lobby(), lobby::nobody, lobby::ChangePresence{std::move(changed)},
                                  {now, services_.random, services_.dictionary});
    commit(std::move(decision->records), "", [](store::Written) {});
    return true;
  }
  if (lobby::next_deadline(lobby(), {presence_.attended()}).value_or(Time::max()) > now) {
    ticks_in_a_row_ = 0;
    return false;
  }
  if (ticks_in_a_row_++ == 0) {
    tick();
    return true;
  }
  // Bots that finish a round make a long run of ticks, which must not crowd out other lobbies.
  awaiting_store_ = true;
  store_.loop().post_patiently([this, self = shared_from_this()] {
    awaiting_store_ = false;
    guarded([this] { tick(); });
  });
  return true;
}

void Room::tick() {
  tickets_at_tick_ = tickets_;
  auto decision = lobby::decide(lobby(), lobby::nobody, lobby::Tick{presence_.attended()},
                                {store_.now(), services_.random, services_.dictionary});
  if (!decision->records.empty()) commit(std::move(decision->records), "", [](store::Written) {});
}

Result<PlayerId> Room::identify(const std::optional<Seat>& seat) const {
  if (!seat) return lobby::nobody;
  const lobby::Player* player = lobby().find(seat->player);
  if (player && !player->bot && player->seat_key == seat->key) return player->id;
  return Refusal{Fault::bad_token, "This token has no seat in this lobby. Join again."};
}

Result<Outcome> Room::decide_first(Time now) {
  const Visit& visit = waiting_.front().visit;
  const bool creates = visit.command && std::holds_alternative<lobby::Create>(*visit.command);
  if (!lobby().exists() && !creates) return no_such_lobby();
  const auto visitor = identify(visit.seat);
  if (!visitor) return visitor.error();
  if (!visit.command) return Outcome{this, *visitor, {}};
  auto decision =
      lobby::decide(lobby(), *visitor, *visit.command, {now, services_.random, services_.dictionary});
  if (!decision) return decision.error();
  return Outcome{this, *visitor, std::move(*decision)};
}

void Room::serve(Time now) {
  auto outcome = decide_first(now);
  if (!outcome || outcome->decision.records.empty()) {
    // No append will vouch for this answer, and another node may have moved the lobby on.
    stale_ = store_.is_shared() && waiting_.front().ticket > fresh_through_;
    if (!stale_) finish_first(std::move(outcome));
    return;
  }
  lobby::Records records = std::move(outcome->decision.records);
  commit(std::move(records), waiting_.front().visit.payer,
         [this, outcome = std::move(*outcome)](store::Written written) {
           if (written == store::Written::done) {
             if (outcome.decision.guess) services_.metrics.count(metrics::Counter::guesses);
             finish_first(outcome);
           } else if (written != store::Written::conflict) {
             finish_first(no_room(written, lobby().exists()));
           } else if (store_.now() - waiting_.front().arrived > limits::lobby_wait_time) {
             finish_first(too_busy());
           }
         });
}

void Room::finish_first(Result<Outcome> outcome) {
  const auto done = std::move(waiting_.front().visit.done);
  waiting_.pop_front();
  if (outcome) presence_.heard_from(outcome->decision.seated, store_.now());
  done(std::move(outcome));
}

/// Sets the alarm for the next thing that will need doing.
void Room::rest(Time now) {
  audience_.ping_if_due(now);
  const Time deadline = lobby::next_deadline(lobby(), {presence_.attended()}).value_or(Time::max());
  const Time chore = stale_ ? now : std::min({deadline, presence_.next_change(now), keep_at_, poll_at_});
  const Time unload = audience_.empty() ? last_used_ + unload_after : Time::max();
  wake_by(std::min({std::max(chore, retry_at_), audience_.next_ping(), tell_peers(now), unload}), now);
}

/// An alarm that is set early enough is left alone: waking in vain is cheaper than moving it for every guess.
void Room::wake_by(Time time, Time now) {
  if (closed_ || time >= wakes_at_) return;
  wakes_at_ = time;
  timer_->set(std::max(time, now) - now);
}

}  // namespace wordrace::rooms
