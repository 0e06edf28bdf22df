#include "saved_games.hpp"

#include <utility>

#include <fmt/format.h>

#include "wordrace/system/crypto.hpp"

namespace wordrace::solo {
namespace {

using store::Written;

constexpr std::size_t id_bytes = 20;

Refusal crowded() { return {Fault::busy, "This game is getting too many moves at once. Send fewer."}; }

}  // namespace

/// Updates of one game that are read, applied and written together.
class SavedGames::Batch : public std::enable_shared_from_this<Batch> {
 public:
  Batch(SavedGames& games, Lane& lane, const std::string& id, Updates updates)
      : games_(games), lane_(lane), key_{games.kind_.space, id}, updates_(std::move(updates)) {}

  void read() {
    if (++attempts_ > limits::solo_write_attempts) return finish(crowded());
    lane_.store->get(key_, [self = shared_from_this()](const Result<std::optional<std::string>>& found) {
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
    lane_.store->put({key_, before, after_each_.back(), games_.kind_.idle_time},
                     [self = shared_from_this()](const Result<Written>& written) {
                       // A refused write may have happened all the same, so it is never repeated.
                       if (!written) return self->finish(written.error());
                       *written == Written::done ? self->finish(Done{}) : self->read();
                     });
  }

  void finish(const Result<Done>& outcome) {
    games_.write_waiting(lane_, key_.name);
    for (std::size_t at = 0; at < updates_.size(); ++at) {
      updates_[at].reply(outcome ? Result<Stored>({key_.name, std::move(after_each_[at])}) : outcome.error());
    }
  }

  SavedGames& games_;
  Lane& lane_;
  store::Key key_;
  Updates updates_;
  std::vector<std::string> after_each_;
  int attempts_ = 0;
};

SavedGames::SavedGames(Kind kind, const std::vector<store::Store*>& stores) : kind_(std::move(kind)) {
  for (store::Store* store : stores) lanes_.push_back({store});
}

bool SavedGames::is_id(std::string_view text) {
  return text.size() == 2 * id_bytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

void SavedGames::create(std::string game, Reply reply) {
  const Stored stored{crypto::random_hex(id_bytes), std::move(game)};
  const auto on_written = [this, stored, reply = std::move(reply)](const Result<Written>& written) {
    if (!written) return reply(written.error());
    if (*written == Written::done) return reply(stored);
    reply(Refusal{
        Fault::busy,
        fmt::format("This server holds as many games of {} as it can. Try again later.", kind_.title)});
  };
  store::Store& store = *lane_of(stored.id).store;
  store.loop().post([this, &store, stored, on_written] {
    store.put({{kind_.space, stored.id}, std::nullopt, stored.game, kind_.idle_time}, on_written);
  });
}

void SavedGames::update(std::string id, Change change, Reply reply) {
  Lane& lane = lane_of(id);
  lane.store->loop().post(
      [this, &lane, id = std::move(id), update = Update{std::move(change), std::move(reply)}] {
        if (!is_id(id)) return update.reply(not_found());
        const auto [entry, was_idle] = lane.waiting.try_emplace(id);
        if (entry->second.size() >= limits::waiting_moves_per_solo_game) return update.reply(crowded());
        entry->second.push_back(update);
        if (was_idle) write_waiting(lane, id);
      });
}

SavedGames::Lane& SavedGames::lane_of(const std::string& id) {
  return lanes_[std::hash<std::string>{}(id) % lanes_.size()];
}

void SavedGames::write_waiting(Lane& lane, const std::string& id) {
  Updates updates = std::exchange(lane.waiting.at(id), {});
  if (updates.empty()) {
    lane.waiting.erase(id);
  } else {
    std::make_shared<Batch>(*this, lane, id, std::move(updates))->read();
  }
}

Refusal SavedGames::not_found() const {
  return {Fault::not_found, fmt::format("No game of {} has this id. It may have expired.", kind_.title)};
}

}  // namespace wordrace::solo
