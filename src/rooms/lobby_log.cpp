#include "lobby_log.hpp"

#include <spdlog/spdlog.h>

#include "wordrace/lobby/format.hpp"

#include "lifetime.hpp"

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;
using store::Written;

constexpr Millis retry_after = 500ms;
/// With the store's wait for other checks, a lost announcement costs at most 2 s.
constexpr Millis check_interval = 1750ms;
constexpr std::size_t most_carried_entries = 64;
constexpr std::size_t least_bytes_between_checkpoints = 4 * limits::kib;
/// Encoding this much takes a few milliseconds.
constexpr std::size_t large_lobby_bytes = 512 * limits::kib;

}  // namespace

lobby::Lobby replay(const store::Tail& whole_log) {
  lobby::Lobby lobby;
  if (whole_log.checkpoint) {
    lobby = lobby::read_checkpoint(whole_log.checkpoint->data);
    require_sound(lobby);
  }
  for (const store::Entry& entry : whole_log.entries) {
    for (const lobby::Record& record : lobby::read_records(entry.data, lobby)) lobby::apply(lobby, record);
  }
  if (!whole_log.entries.empty()) require_sound(lobby);
  return lobby;
}

void require_sound(const lobby::Lobby& lobby) {
  if (!lobby.is_sound()) throw std::runtime_error("its stored log is damaged");
}

/// Does `work`, which encodes or decodes `bytes`: at once if they are few, or else in the background.
template <class T>
void LobbyLog::compute(std::size_t bytes, std::function<T()> work, store::Reply<T> reply) {
  auto attempt = [this, work = std::move(work)]() -> Result<T> {
    try {
      return work();
    } catch (const std::exception& error) {
      spdlog::error("Lobby {} failed and was unloaded: {}", code_, error.what());
      return lobby_failed();
    }
  };
  if (bytes < large_lobby_bytes) return reply(attempt());
  auto job = [this, attempt = std::move(attempt), reply = std::move(reply)]() mutable {
    store_.loop().post(
        [result = attempt(), reply = std::exchange(reply, {})]() mutable { reply(std::move(result)); });
  };
  tools_.background.push(
      {std::hash<std::string>{}(code_), FairQueue::Kind::large_lobby, bytes / 16, std::move(job)});
}

void LobbyLog::read(store::Reply<Missed> reply) {
  may_be_behind_ = false;
  announced_ = 0;
  store_.read(code_, position_,
              [this, asked_at = latest_mark_, reply = std::move(reply)](Result<store::Tail> tail) {
                if (!tail) return reply(note_failure());
                has_been_read_ = true;
                current_as_of_ = asked_at;
                if (store_.is_shared()) check_at_ = clock_.now() + check_interval;
                if (!tail->continues) {
                  const store::Entry none;
                  const store::Entry& checkpoint = tail->checkpoint ? *tail->checkpoint : none;
                  position_ = checkpoint.position;
                  checkpoint_bytes_ = checkpoint.data.size();
                  bytes_since_checkpoint_ = 0;
                }
                for (const store::Entry& entry : tail->entries) {
                  position_ = entry.position;
                  bytes_since_checkpoint_ += entry.data.size();
                }
                if (tail->continues) return reply(Missed{std::move(tail->entries)});
                // Decoding takes about four times as long as encoding.
                compute<Missed>(
                    4 * (checkpoint_bytes_ + bytes_since_checkpoint_),
                    [whole_log = std::move(*tail)] { return Missed{.lobby = replay(whole_log)}; }, reply);
              });
}

void LobbyLog::check(Task on_doubt) {
  check_at_ = clock_.now() + check_interval;
  store_.check(code_, position_,
               [this, asked = position_, on_doubt = std::move(on_doubt)](const Result<bool>& holds) {
                 // If we have moved on meanwhile, the next check will tell.
                 if (holds && (*holds || position_ != asked)) return;
                 doubt();
                 on_doubt();
               });
}

void LobbyLog::hear(const store::Announcement& news) {
  hear_of(news.entry.position.number);
  if (carried_.size() < most_carried_entries) carried_.push_back(news);
}

std::vector<store::Entry> LobbyLog::take_announced() {
  std::vector<store::Entry> entries;
  for (auto& [after, entry, checkpoint_bytes] : std::exchange(carried_, {})) {
    if (after != position_ || !has_been_read_) continue;
    position_ = entry.position;
    bytes_since_checkpoint_ = checkpoint_bytes > 0 ? 0 : bytes_since_checkpoint_ + entry.data.size();
    if (checkpoint_bytes > 0) checkpoint_bytes_ = checkpoint_bytes;
    check_at_ = clock_.now() + check_interval;
    entries.push_back(std::move(entry));
  }
  return entries;
}

store::Append LobbyLog::next_entry(std::string data) const {
  const store::Position next{position_.number + 1, static_cast<std::int64_t>(tools_.random.next() >> 1U)};
  return {code_, position_, {next, std::move(data)}};
}

void LobbyLog::erase(store::Reply<Written> reply) {
  store::Append last = next_entry("");
  last.lifetime = Millis{0};
  send(std::move(last), std::move(reply));
}

void LobbyLog::append(const lobby::Lobby& lobby, const lobby::Records& records,
                      std::optional<store::Charge> charge, store::Reply<Written> reply) {
  store::Append append = next_entry(lobby::write_records(records));
  append.lifetime = new_idle_time(lobby, records, store_.now());
  append.charge = std::move(charge);
  // Waiting until the log outweighs the last checkpoint keeps their cost per move level, however large the
  // lobby.
  if (bytes_since_checkpoint_ < std::max(least_bytes_between_checkpoints, checkpoint_bytes_))
    return send(std::move(append), std::move(reply));

  auto add_checkpoint = [after = lobby, records, append = std::move(append)]() mutable {
    for (const lobby::Record& record : records) lobby::apply(after, record);
    append.checkpoint = lobby::write_checkpoint(after);
    return std::move(append);
  };
  compute<store::Append>(checkpoint_bytes_ + bytes_since_checkpoint_, std::move(add_checkpoint),
                         [this, reply = std::move(reply)](Result<store::Append> whole) {
                           whole ? send(std::move(*whole), reply) : reply(whole.error());
                         });
}

void LobbyLog::send(store::Append append, store::Reply<Written> reply) {
  auto on_written = [this, started = metrics::Clock::now(), asked_at = latest_mark_,
                     position = append.entry.position,
                     checkpoint_bytes = append.checkpoint ? append.checkpoint->size() : checkpoint_bytes_,
                     bytes_since = append.checkpoint ? 0 : bytes_since_checkpoint_ + append.entry.data.size(),
                     reply = std::move(reply)](const Result<Written>& written) {
    if (!written) return reply(note_failure());
    tools_.metrics.observe(metrics::Latency::commit, started);
    if (*written == Written::conflict) doubt();
    if (*written == Written::done) {
      position_ = position;
      checkpoint_bytes_ = checkpoint_bytes;
      bytes_since_checkpoint_ = bytes_since;
      current_as_of_ = asked_at;
      if (store_.is_shared()) check_at_ = clock_.now() + check_interval;
    }
    reply(written);
  };
  store_.append(std::move(append), std::move(on_written));
}

void LobbyLog::keep_for(Millis lifetime, store::Reply<bool> reply) {
  store_.keep(code_, lifetime, [this, reply = std::move(reply)](const Result<bool>& kept) {
    reply(kept ? kept : note_failure());
  });
}

void LobbyLog::back_off() { retry_at_ = clock_.now() + retry_after; }

Refusal LobbyLog::note_failure() {
  back_off();
  // A shared store may have taken a write after all.
  may_be_behind_ = store_.is_shared() || !has_been_read_;
  return store::unavailable();
}

}  // namespace wordrace::rooms
