#pragma once

#include <map>

#include "wordrace/base/random.hpp"
#include "wordrace/store/database.hpp"

#include "fakes/fake_loop.hpp"

namespace wordrace::simulation {

class FlakyStore;

/// What all nodes have in common.
struct World {
  SeededRandom random;
  bool shared;
  Time now{Millis(1'800'000'000'000)};
  std::size_t failures_per_thousand = 0;
  std::unique_ptr<store::Database> database = store::open_memory();
  std::vector<FlakyStore*> stores;
  std::function<void(const store::Append&)> on_committed;

  bool chance(std::size_t per_thousand) { return random.below(1000) < per_thousand; }
};

/// The memory store behind a bad network: calls wait their turn on the node's loop and may fail, a shared
/// store may fail after it has written, and news between nodes gets lost.
class FlakyStore final : public store::Store {
 public:
  FlakyStore(World& world, Loop& loop) : world_(world), loop_(loop) { world.stores.push_back(this); }
  ~FlakyStore() override { std::erase(world_.stores, this); }

  Loop& loop() override { return loop_; }
  Time now() override { return world_.now; }
  bool is_shared() const override { return world_.shared; }

  void append(store::Append append, store::Reply<store::Written> reply) override {
    call(reply, [this, append] {
      const store::Written written = world_.database->append(append, now());
      if (written != store::Written::done) return written;
      world_.on_committed(append);
      const store::Announcement news{append.after, append.entry, append.checkpoint.value_or("").size()};
      tell_others(append.log,
                  [news, is_carried = !append.deletes() && world_.chance(800)](store::Watcher& watcher) {
                    is_carried ? watcher.on_entry(news) : watcher.on_appended(news.entry.position.number);
                  });
      return written;
    });
  }

  void read(std::string log, store::Position after, store::Reply<store::Tail> reply) override {
    call(reply, [=, this] { return world_.database->read(log, after, now()); });
  }

  void keep(std::string log, Millis lifetime, store::Reply<bool> reply) override {
    call(reply, [=, this] { return world_.database->keep(log, lifetime, now()); });
  }

  void list(std::string from, store::Reply<store::Listing> reply) override {
    call(reply, [=, this] { return world_.database->list(from, now()); });
  }

  void check(const std::string& log, store::Position end, const store::Reply<bool>& reply) override {
    call(reply, [=, this] {
      const store::Tail tail = world_.database->read(log, end, now());
      return tail.continues && tail.entries.empty();
    });
  }

  void get(store::Key key, store::Reply<std::optional<std::string>> reply) override {
    call(reply, [=, this] { return world_.database->get(key, now()); });
  }

  void put(store::Put put, store::Reply<store::Written> reply) override {
    call(reply, [=, this] { return world_.database->put(put, now()); });
  }

  void total(std::string budget, store::Reply<std::int64_t> reply) override {
    call(reply, [=, this] { return world_.database->total(budget); });
  }

  void increment(std::string counter, store::Reply<std::int64_t> reply) override {
    call(reply, [=, this] { return world_.database->increment(counter); });
  }

  void check_health(store::Reply<Done> reply) override {
    call(reply, [] { return Done{}; });
  }

  void watch(const std::string& log, store::Watcher* watcher) override { watchers_[log] = watcher; }

  void publish(const std::string& log, std::string_view message) override {
    tell_others(log, [text = std::string(message)](store::Watcher& watcher) { watcher.on_message(text); });
  }

 private:
  template <class T, class Work>
  void call(const store::Reply<T>& reply, const Work& work) {
    loop_.post([=, this] {
      Result<T> result =
          world_.chance(world_.failures_per_thousand) ? Result<T>(store::unavailable()) : work();
      if (world_.shared && world_.chance(world_.failures_per_thousand)) result = store::unavailable();
      loop_.post([reply, result] { reply(result); });
    });
  }

  void tell_others(const std::string& log, const std::function<void(store::Watcher&)>& news) {
    for (FlakyStore* other : world_.stores) {
      if (other == this || world_.chance(100)) continue;
      other->loop_.post([other, log, news, is_gap = world_.chance(10)] {
        if (store::Watcher* watcher = other->watchers_[log]) is_gap ? watcher->on_gap() : news(*watcher);
      });
    }
  }

  World& world_;
  Loop& loop_;
  std::map<std::string, store::Watcher*> watchers_;
};

}  // namespace wordrace::simulation
