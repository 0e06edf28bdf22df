#include "wordrace/solo/saved_games.hpp"

#include <utility>

#include "wordrace/system/crypto.hpp"

namespace wordrace::solo {
namespace {

using store::Written;

constexpr std::size_t id_bytes = 20;

Refusal crowded() { return {Fault::busy, "game_busy"}; }

}  // namespace

/// Updates of one game that are read, applied and written together.
class SavedGames::Batch : public std::enable_shared_from_this<Batch> {
 public:
  Batch(SavedGames& games, LoopQueue& queue, const std::string& id, Updates updates)
      : games_(games), queue_(queue), key_{games.kind_.space, id}, updates_(std::move(updates)) {}

  void read() {
    if (++attempts_ > limits::solo_write_attempts) return finish(crowded());
    queue_.store->get(key_, [self = shared_from_this()](const Result<std::optional<std::string>>& found) {
      if (!found) return self->finish(found.error());
      if (!*found || !self->apply(**found)) return self->finish(self->games_.not_found());
      self->write(**found);
    });
  }

 private:
  bool apply(const std::string& before) {
    after_each_.clear();
    for (const Update& update : updates_) {
      auto after = update.change(after_each_.empty() ? before : after_each_.back());
      if (!after) return false;
      after_each_.push_back(std::move(*after));
    }
    return true;
  }

  void write(const std::string& before) {
    queue_.store->put({key_, before, after_each_.back(), games_.kind_.idle_time},
                      [self = shared_from_this()](const Result<Written>& written) {
                        // A refused write may have happened all the same, so it is never repeated.
                        if (!written) return self->finish(written.error());
                        *written == Written::done ? self->finish(Done{}) : self->read();
                      });
  }

  void finish(const Result<Done>& outcome) {
    games_.write_waiting(queue_, key_.name);
    for (std::size_t at = 0; at < updates_.size(); ++at) {
      updates_[at].reply(outcome ? Result<Stored>({key_.name, std::move(after_each_[at])}) : outcome.error());
    }
  }

  SavedGames& games_;
  LoopQueue& queue_;
  store::Key key_;
  Updates updates_;
  std::vector<std::string> after_each_;
  int attempts_ = 0;
};

SavedGames::SavedGames(Kind kind, const std::vector<store::Store*>& stores) : kind_(std::move(kind)) {
  for (store::Store* store : stores) queues_.push_back({store});
}

bool SavedGames::is_id(std::string_view text) {
  return text.size() == 2 * id_bytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

void SavedGames::create(std::string game, Reply reply) {
  const Stored stored{crypto::random_hex(id_bytes), std::move(game)};
  const auto on_written = [this, stored, reply = std::move(reply)](const Result<Written>& written) {
    if (!written) return reply(written.error());
    if (*written == Written::done) return reply(stored);
    reply(Refusal{Fault::busy, "server_full_of_games", {{"game", kind_.title}}});
  };
  store::Store& store = *queue_of(stored.id).store;
  store.loop().post([this, &store, stored, on_written] {
    store.put({{kind_.space, stored.id}, std::nullopt, stored.game, kind_.idle_time}, on_written);
  });
}

void SavedGames::update(std::string id, Change change, Reply reply) {
  LoopQueue& queue = queue_of(id);
  queue.store->loop().post(
      [this, &queue, id = std::move(id), update = Update{std::move(change), std::move(reply)}] {
        if (!is_id(id)) return update.reply(not_found());
        const auto [entry, was_idle] = queue.waiting.try_emplace(id);
        if (entry->second.size() >= limits::waiting_moves_per_solo_game) return update.reply(crowded());
        entry->second.push_back(update);
        if (was_idle) write_waiting(queue, id);
      });
}

SavedGames::LoopQueue& SavedGames::queue_of(const std::string& id) {
  return queues_[std::hash<std::string>{}(id) % queues_.size()];
}

void SavedGames::write_waiting(LoopQueue& queue, const std::string& id) {
  Updates updates = std::exchange(queue.waiting.at(id), {});
  if (updates.empty()) {
    queue.waiting.erase(id);
  } else {
    std::make_shared<Batch>(*this, queue, id, std::move(updates))->read();
  }
}

Refusal SavedGames::not_found() const { return {Fault::not_found, "no_such_game", {{"game", kind_.title}}}; }

}  // namespace wordrace::solo
