#include "room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "wordrace/lobby/format.hpp"

#include "budgets.hpp"

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;
using lobby::PlayerId;
using store::Written;

/// Enough for a few bots to finish their round unseen. Beyond it, visitors are served between their moves.
constexpr int ticks_before_visitors = 40;

Refusal too_busy() { return {Fault::busy, "lobby_busy"}; }

}  // namespace

Room::Room(std::string code, store::Store& store, const RoomTools& tools, Rooms& others, Task on_closed)
    : code_(std::move(code)),
      store_(store),
      tools_(tools),
      others_(others),
      on_closed_(std::move(on_closed)),
      clock_(store),
      log_(code_, store, clock_, tools),
      audience_(lobby_, store.loop(), tools,
                [this](PlayerId player) {
                  lifetime_.note_use(clock_.now());
                  presence_.stream_closed(player, now());
                  wake_by(clock_.now());
                }),
      peers_(code_, store,
             {lobby_, log_, presence_, audience_, [this] { run(); },
              [this](std::uint64_t node, const lobby::CrowdCount& count) {
                crowd().hear(node, count);
                wake_by(crowd().due_at());
              }}),
      recaps_(store.loop(), tools) {}

void Room::visit(Visit visit) {
  if (queue_.size() >= limits::waiting_requests_per_lobby) return visit.on_refused(too_busy());
  lifetime_.note_use(clock_.now());
  if (visit.glances && !visit.seat && lobby_.exists() && !closed_)
    return visit.on_done(*this, {lobby::nobody});
  queue_.push_back({std::move(visit), now(), log_.mark()});
  run();
}

/// Does `first`, then all that there is to do. A bug closes this room and no other.
void Room::run(const Task& first) {
  if (closed_) return;
  const auto self = shared_from_this();
  const bool was_running = std::exchange(running_, true);
  try {
    if (first) first();
    while (!was_running && !paused_ && !closed_ && step()) {
    }
  } catch (const std::exception& error) {
    spdlog::error("Lobby {} failed and was unloaded: {}", code_, error.what());
    on_store_failed(lobby_failed());
  }
  running_ = was_running;
}

/// Does the most urgent thing. False when there is nothing left to do.
bool Room::step() {
  apply_entries(log_.take_announced());
  const Time steady_now = clock_.now();
  const Queued* first = queue_.empty() ? nullptr : &queue_.front();
  const bool is_behind = log_.is_behind();
  // A failing store is left alone for a while, unless a visitor cannot be served without it.
  const bool may_ask_store = steady_now >= log_.retry_at() || (first && (first->visit.command || is_behind));
  if (is_behind && may_ask_store) {
    catch_up();
    return true;
  }
  if (first) {
    if (const auto visitor = identify(first->visit.seat)) presence_.heard_from(*visitor, first->arrived);
  }
  // Chores come first, so that no visitor sees or acts on a lobby whose deadline has passed.
  const bool has_waited_enough = first && ticks_in_a_row_ > ticks_before_visitors && first->mark < last_tick_;
  if (may_ask_store && lobby_.exists() && !has_waited_enough && start_chore()) return true;

  if (first) {
    serve_first();
  } else if ((!lobby_.exists() && audience_.empty()) ||
             steady_now >= lifetime_.unload_at(!audience_.empty())) {
    close(Closing::unloading);
  } else {
    sleep();
  }
  return first != nullptr;
}

/// The room takes no step until the reply is called, and then goes on with `then`.
template <class T, class Then>
store::Reply<T> Room::pause_for(Then then) {
  paused_ = true;
  return [this, self = shared_from_this(), then = std::move(then)](Result<T> result) {
    paused_ = false;
    const auto go_on = [&] { result ? then(*result) : on_store_failed(result.error()); };
    run(std::ref(go_on));
  };
}

void Room::serve_first() {
  const auto& [visit, arrived, mark] = queue_.front();
  const bool creates = visit.command && lobby::may_open_lobby(*visit.command);
  const auto visitor = lobby_.exists() || creates ? identify(visit.seat) : no_such_lobby();
  auto decision = !visitor        ? visitor.error()
                  : visit.command ? decide(*visitor, *visit.command)
                                  : lobby::Decision{};

  if (decision && decision->deletes_lobby)
    return delete_lobby([this, owner = *visitor] { answer_first(Outcome{owner}); });
  if (!decision || decision->records.empty()) {
    // An append would show whether another node has changed the lobby. Without one, the log must be read.
    if (!log_.is_current_as_of(mark) && !(visit.glances && visitor)) return log_.doubt();
    return answer_first(decision ? Result<Outcome>({*visitor, std::move(*decision)}) : decision.error());
  }
  lobby::Records records = std::move(decision->records);
  const auto charge = charge_for(lobby_, records, visit.payer);
  commit(std::move(records), charge,
         [this, charge, outcome = Outcome{*visitor, std::move(*decision)}](Written written) {
           if (written == Written::done) {
             if (outcome.decision.guess) tools_.metrics.count(metrics::Counter::guesses);
             answer_first(outcome);
           } else if (written != Written::conflict) {
             answer_first(over_budget(written, charge));
           } else if (now() - queue_.front().arrived > limits::lobby_wait_time) {
             answer_first(too_busy());
           }
         });
}

void Room::delete_lobby(Task on_deleted) {
  log_.erase(pause_for<Written>([this, on_deleted = std::move(on_deleted)](Written written) {
    if (written != Written::done) return;
    spdlog::debug("Lobby {} was deleted", code_);
    if (on_deleted) on_deleted();
    close(Closing::expired);
  }));
}

Result<lobby::Decision> Room::decide(PlayerId actor, const lobby::Command& command) const {
  return lobby::decide({lobby_, actor, now(), tools_.random, tools_.languages}, command);
}

void Room::commit(lobby::Records records, std::optional<store::Charge> charge,
                  std::function<void(Written)> then) {
  const auto held = std::make_shared<const lobby::Records>(std::move(records));
  log_.append(lobby_, *held, std::move(charge),
              pause_for<Written>([this, held, then = std::move(then)](Written written) {
                if (written == Written::done) apply_and_publish(*held);
                if (then) then(written);
              }));
}

void Room::apply_and_publish(const lobby::Records& records) {
  const Time time = now();
  for (const lobby::Record& record : records) {
    lobby::apply(lobby_, record);
    presence_.follow(record, time);
    audience_.announce(record, time);
    if (std::holds_alternative<lobby::Opened>(record)) {
      lifetime_.note_renewal(clock_.now());
      spdlog::debug("Lobby {} opened", code_);
    } else if (std::holds_alternative<lobby::GameStarted>(record)) {
      spdlog::info("Lobby {} started game {}; seats: {}", code_, lobby_.game().number, lobby_.players.size());
    }
  }
  update_gauges();
}

void Room::answer_first(const Result<Outcome>& outcome) {
  const Visit visit = std::move(queue_.front().visit);
  queue_.pop_front();
  if (!outcome) return visit.on_refused(outcome.error());
  presence_.heard_from(outcome->decision.seated, now());
  visit.on_done(*this, *outcome);
}

Result<PlayerId> Room::identify(const std::optional<Seat>& seat) const {
  if (!seat) return lobby::nobody;
  const lobby::Player* player = lobby_.find(seat->player);
  if (player && player->is_person() && player->seat_key == seat->key) return player->id;
  return Refusal{Fault::bad_token, "no_seat"};
}

/// Starts something that is due by the clock, if anything is.
bool Room::start_chore() {
  if (const Time steady_now = clock_.now(); steady_now >= lifetime_.renew_at()) {
    log_.keep_for(lifetime_.left(steady_now, !audience_.empty(), idle_time(lobby_, now())),
                  pause_for<bool>([this, steady_now](bool kept) {
                    kept ? lifetime_.note_renewal(steady_now) : close(Closing::expired);
                  }));
    return true;
  }
  const Time time = now();
  if (!presence_.changes(time).empty())
    presence_.listening_since(time - std::min<Millis>(tools_.running_for(), 1h));
  if (auto changes = presence_.changes(time); !changes.empty()) {
    act(lobby::ChangePresence{std::move(changes)});
    return true;
  }
  if (next_deadline() > time) {
    ticks_in_a_row_ = 0;
    return false;
  }
  const auto tick = [this](Done) {
    last_tick_ = log_.mark();
    act(lobby::Tick{presence_.attended()});
  };
  if (ticks_in_a_row_++ == 0) {
    tick({});
  } else {
    // Bots that finish a round make a long run of ticks, which must not crowd out other lobbies.
    store_.loop().post_patiently(std::bind_front(pause_for<Done>(tick), Done{}));
  }
  return true;
}

/// Carries out a command of the room's own.
void Room::act(const lobby::Command& command) {
  auto decision = decide(lobby::nobody, command);
  if (decision->deletes_lobby) return delete_lobby({});
  if (decision->records.empty()) return;
  auto charge = charge_for(lobby_, decision->records, "");
  if (!decision->for_challenge) return commit(std::move(decision->records), std::move(charge), {});
  tell_challenge(std::move(*decision->for_challenge),
                 [this, records = decision->records] { commit(records, {}, {}); });
}

void Room::tell_challenge(lobby::ExtendRun round, Task then) {
  const auto resume =
      [this, reply = pause_for<Done>([then = std::move(then)](Done) { then(); })](Result<Done> told) {
        store_.loop().post([this, reply, told = std::move(told)] {
          if (!told) log_.back_off();
          reply(told);
        });
      };
  others_.visit(store_, lobby_.challenge->id,
                {.command = std::move(round),
                 .on_done = [resume](RoomAccess&, const Outcome&) { resume(Done{}); },
                 .on_refused =
                     [resume](const Refusal& refusal) {
                       const bool may_pass =
                           refusal.fault == Fault::store_unavailable || refusal.fault == Fault::busy;
                       resume(may_pass ? refusal : Result<Done>(Done{}));
                     }});
}

CrowdTally& Room::crowd() {
  if (!crowd_) crowd_ = std::make_unique<CrowdTally>();
  return *crowd_;
}

void Room::count_in_crowd(const lobby::CrowdBoard& board) {
  crowd().note(board);
  wake_by(crowd().due_at());
}

/// Returns when it next has something to report.
Time Room::report_crowd() {
  if (!crowd_) return Time::max();
  const auto [for_peers, for_streams] = crowd_->take_due(clock_.now());
  if (for_peers) peers_.report_crowd(name_among_peers_, *for_peers);
  if (for_streams && for_streams->game == lobby_.game().number && for_streams->round == lobby_.round.number)
    audience_.relay(frame_of(view::crowd(*for_streams, lobby_.game().settings.max_guesses)), now());
  return crowd_->due_at();
}

void Room::catch_up() {
  store_.watch(code_, &peers_);
  log_.read(pause_for<LobbyLog::Missed>([this](LobbyLog::Missed& missed) {
    missed.lobby ? replace_lobby(std::move(*missed.lobby)) : apply_entries(missed.entries);
  }));
}

void Room::apply_entries(const std::vector<store::Entry>& entries) {
  for (const store::Entry& entry : entries) apply_and_publish(lobby::read_records(entry.data, lobby_));
  if (!entries.empty()) require_sound(lobby_);
}

/// On loading, after missing too much, or when the store has gone back in time.
void Room::replace_lobby(lobby::Lobby stored) {
  if (lobby_.exists() && stored.watch != lobby_.watch) return close(Closing::expired);
  for (const lobby::Player& player : lobby_.players) {
    const lobby::Player* kept = stored.find(player.id);
    if (kept && kept->seat_key == player.seat_key) continue;
    audience_.dismiss(player.id);
    presence_.follow(lobby::Left{player.id}, now());
  }
  lobby_ = std::move(stored);
  presence_.start_afresh(lobby_, now());
  audience_.start_over(now());
  update_gauges();
}

void Room::on_store_failed(const Refusal& failure) {
  const bool is_broken = failure.fault == Fault::internal_error;
  // Other nodes' news of who is present went missing meanwhile.
  if (store_.is_shared() && !is_broken) presence_.start_afresh(lobby_, now());
  // Those who only look can still be served, if what we hold is sure to be current.
  for (auto left = queue_.size(); left > 0; --left) {
    if (is_broken || queue_.front().visit.command || log_.is_behind()) {
      answer_first(failure);
    } else {
      queue_.splice(queue_.end(), queue_, queue_.begin());
    }
  }
  if (is_broken) close(Closing::unloading);
}

void Room::relay(const view::Event& event) {
  const std::string frame = frame_of(event);
  audience_.relay(frame, now());
  peers_.relay(frame);
}

stream::Takeover Room::stream_for(std::optional<Seat> seat, bool knows_code) {
  return {&store_.loop(), [this, alive = weak_from_this(), seat, knows_code](
                              std::shared_ptr<stream::Socket> socket, std::string_view head) {
            const auto self = alive.lock();
            const auto player = self && !closed_ ? identify(seat) : no_such_lobby();
            if (!player) return socket->close();
            presence_.stream_opened(*player, now());
            audience_.admit(std::move(socket), head, {*player, knows_code}, now());
            if (crowd_) crowd_->repeat();
            run();
          }};
}

void Room::close(Closing why) {
  if (std::exchange(closed_, true)) return;
  const auto self = shared_from_this();
  const bool has_expired = why == Closing::expired;
  timer_.reset();
  store_.watch(code_, nullptr);
  if (!has_expired && lobby_.exists())
    store_.keep(code_, lifetime_.left(clock_.now(), !audience_.empty(), idle_time(lobby_, now())),
                [](const Result<bool>&) {});
  audience_.dismiss_all(has_expired ? "expired" : "restarting");
  update_gauges();
  on_closed_();
  for (Queued& queued : std::exchange(queue_, {})) {
    Visit& visit = queued.visit;
    if (has_expired && visit.command && lobby::may_open_lobby(*visit.command)) {
      others_.visit(store_, code_, std::move(visit));  // The code is free again.
    } else {
      visit.on_refused(has_expired ? no_such_lobby() : Refusal{Fault::busy, "lobby_restarting"});
    }
  }
}

void Room::update_gauges() {
  const bool is_counted = !closed_ && lobby_.exists() && lobby_.purpose != lobby::Purpose::challenge;
  const auto players = is_counted ? std::optional(std::ssize(lobby_.players)) : std::nullopt;
  const auto before = std::exchange(players_in_gauges_, players);
  if (before == players) return;
  tools_.metrics.add(metrics::Gauge::lobbies, (players ? 1 : 0) - (before ? 1 : 0));
  tools_.metrics.add(metrics::Gauge::players, players.value_or(0) - before.value_or(0));
}

Time Room::next_deadline() const {
  return lobby::next_deadline(lobby_, {presence_.attended()}).value_or(Time::max());
}

/// Sets the alarm for the next thing that will need doing.
void Room::sleep() {
  const Time time = now();
  if (clock_.now() >= log_.check_at()) log_.check([this, self = shared_from_this()] { run(); });
  const Time game = clock_.at_store_time(std::min(next_deadline(), presence_.next_change(time)));
  const Time chore =
      std::max(log_.is_behind() ? Time{} : std::min(game, lifetime_.renew_at()), log_.retry_at());
  wake_by(std::min({chore, report_crowd(), clock_.at_store_time(audience_.send_due(time)), log_.check_at(),
                    peers_.report_presence(clock_.now()), lifetime_.unload_at(!audience_.empty())}));
}

/// An alarm that is set early enough is left alone: waking in vain is cheaper than moving it for every guess.
void Room::wake_by(Time time) {
  if (closed_ || time >= wakes_at_) return;
  wakes_at_ = time;
  if (!timer_) {
    timer_ = store_.loop().make_timer([this] {
      wakes_at_ = Time::max();
      run();
    });
  }
  timer_->set(std::max(time - clock_.now(), Millis{0}));
}

}  // namespace wordrace::rooms
