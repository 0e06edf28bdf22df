#include "wordrace/rooms/journal.hpp"

#include <algorithm>
#include <stdexcept>

#include "wordrace/lobby/format.hpp"

namespace wordrace::rooms {
namespace {

constexpr std::size_t min_log_bytes = 4 * limits::kib;

void require_sound(const lobby::Lobby& lobby) {
  if (!lobby.is_sound()) throw std::runtime_error("its stored log is damaged");
}

}  // namespace

Journal::Journal(const store::Tail& whole_log) {
  if (whole_log.checkpoint) {
    lobby_ = lobby::read_checkpoint(whole_log.checkpoint->data);
    position_ = whole_log.checkpoint->position;
    checkpoint_bytes_ = whole_log.checkpoint->data.size();
    require_sound(lobby_);
  }
  follow(whole_log.entries, [](const lobby::Record&) {});
}

store::Append Journal::propose(const std::string& log, const lobby::Records& records, Random& random) const {
  const store::Position next{position_.number + 1, static_cast<std::int64_t>(random.next() >> 1U)};
  return {log, position_, {next, lobby::write_records(records)}, std::nullopt, limits::lobby_idle_time};
}

/// Waiting until the log outweighs the last checkpoint keeps their cost per move level, however large or old
/// the lobby.
bool Journal::wants_checkpoint() const {
  return bytes_since_checkpoint_ >= std::max(min_log_bytes, checkpoint_bytes_);
}

Journal::Receipt::Receipt(const store::Append& append)
    : position(append.entry.position),
      entry_bytes(append.entry.data.size()),
      checkpoint_bytes(append.checkpoint ? append.checkpoint->size() : 0) {}

void Journal::accept(const Receipt& receipt, const lobby::Records& records, const Listener& listener) {
  position_ = receipt.position;
  bytes_since_checkpoint_ += receipt.entry_bytes;
  if (receipt.checkpoint_bytes > 0) {
    checkpoint_bytes_ = receipt.checkpoint_bytes;
    bytes_since_checkpoint_ = 0;
  }
  take(records, listener);
}

void Journal::follow(const std::vector<store::Entry>& entries, const Listener& listener) {
  for (const store::Entry& entry : entries) {
    position_ = entry.position;
    bytes_since_checkpoint_ += entry.data.size();
    take(lobby::read_records(entry.data), listener);
  }
  if (!entries.empty()) require_sound(lobby_);
}

void Journal::take(const lobby::Records& records, const Listener& listener) {
  for (const lobby::Record& record : records) {
    lobby::apply(lobby_, record);
    listener(record);
  }
}

}  // namespace wordrace::rooms
