#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wordrace/base/limits.hpp"
#include "wordrace/base/loop.hpp"
#include "wordrace/base/result.hpp"

/// The seam between the games and whatever keeps them: append-only logs, expiring values, counters,
/// messages between nodes and the time. A store knows nothing of what the text that it holds means.
namespace wordrace::store {

/// Rises when stored data changes in a way that an older build would misread.
inline constexpr int format_version = 2;

/// Why a store in the format `version` is refused.
inline std::string newer_format(const std::string& version) {
  return "it was written by a newer wordrace (format version " + version + "; this one reads up to " +
         std::to_string(format_version) + ")";
}

/// An entry's place in its log. The stamp is random, because a store restored from a backup repeats numbers.
struct Position {
  std::int64_t number = 0;  ///< From 1; 0 is before a log's first entry.
  std::int64_t stamp = 0;

  bool operator==(const Position&) const = default;
};

struct Entry {
  Position position;
  std::string data;
};

/// What a log takes up of a budget, until the log expires or makes another charge on that budget.
struct Charge {
  std::string budget;
  std::string payer;
  std::int64_t amount = 0;
  std::optional<std::int64_t> payer_limit;
  std::optional<std::int64_t> total_limit;
  std::string frees;  ///< Another budget, on which the log's charge ends with this one.
};

struct Append {
  std::string log;
  Position after;
  Entry entry;
  /// Stands for the whole log up to and including `entry`, so that the store may drop older entries.
  std::optional<std::string> checkpoint;
  /// From now, in place of what the log had left. A first entry needs one. 0 deletes the log.
  std::optional<Millis> lifetime;
  std::optional<Charge> charge;

  bool deletes() const { return lifetime == Millis{0}; }
};

struct Tail {
  /// Whether `entries` follow the position that was asked for. If not, they follow `checkpoint`, or are
  /// the whole log; with neither there is no such log.
  bool continues = false;
  std::optional<Entry> checkpoint;
  std::vector<Entry> entries;
};

/// Some of the logs' names. One may come twice, or have expired.
struct Listing {
  std::vector<std::string> logs;
  std::optional<std::string> next;  ///< Where to go on from, if there may be more.
};

struct Key {
  std::string space;
  std::string name;
};

struct Put {
  Key key;
  std::optional<std::string> expected;  ///< Nothing, to create the value.
  std::string value;
  std::optional<Millis> lifetime;  ///< Nothing, to keep it for good.
};

enum class Written : std::uint8_t {
  done,
  conflict,    ///< The log or value was not as expected.
  full,        ///< It would exceed the store's `Capacity`, or a charge's total limit.
  payer_full,  ///< It would exceed a charge's limit for its payer.
};

struct Capacity {
  std::size_t logs = limits::lobbies;
  std::size_t values_per_space = limits::solo_games;
};

/// An entry that another node has appended.
struct Announcement {
  Position after;
  Entry entry;
  std::size_t checkpoint_bytes = 0;  ///< Of the one that was written with it, if any.
};

/// Hears what other nodes do with a log. Any of it may be lost, so it is only ever a hint.
class Watcher {
 public:
  virtual ~Watcher() = default;
  virtual void on_appended(std::int64_t number) = 0;
  /// In place of `on_appended`, for an entry that is small enough to be sent along.
  virtual void on_entry(const Announcement& news) { on_appended(news.entry.position.number); }
  virtual void on_message(std::string_view message) = 0;
  /// Something may have been missed just now.
  virtual void on_gap() = 0;
};

/// Called once, later, on the store's loop. After a refusal a write may or may not have happened.
template <class T>
using Reply = std::function<void(Result<T>)>;

inline Refusal unavailable() { return {Fault::store_unavailable, "store_unavailable"}; }

/// The same with its cause, which is for the host at the start and never for a client.
inline Refusal unavailable(std::string_view cause) {
  return {Fault::store_unavailable, "store_failed", {{"cause", cause}}};
}

/// One loop's way to the store, for use on that loop alone. Its calls take effect in the order made.
class Store {
 public:
  virtual ~Store() = default;

  virtual Loop& loop() = 0;
  /// The time that all nodes agree on.
  virtual Time now() = 0;

  /// Adds the entry only if the log still ends at `after`.
  virtual void append(Append append, Reply<Written> reply) = 0;
  virtual void read(std::string log, Position after, Reply<Tail> reply) = 0;
  /// Lets the log live for at least `lifetime` from now. False if it is gone already.
  virtual void keep(std::string log, Millis lifetime, Reply<bool> reply) = 0;
  /// About `limits::listed_lobbies` logs. `from` is empty at first, and then the last reply's `next`.
  virtual void list(std::string from, Reply<Listing> reply) = 0;

  virtual void get(Key key, Reply<std::optional<std::string>> reply) = 0;
  /// Sets the value only if it is still as expected.
  virtual void put(Put put, Reply<Written> reply) = 0;
  /// The sum of all the charges on a budget. Those of logs that have only just expired may be in it.
  virtual void total(std::string budget, Reply<std::int64_t> reply) = 0;
  /// Gives 1 the first time.
  virtual void increment(std::string counter, Reply<std::int64_t> reply) = 0;
  /// Fails unless a move could be stored now.
  virtual void check_health(Reply<Done> reply) = 0;
  /// For the start: fails, naming the cause, if the store lacks something that a game would need later.
  virtual void check_features(const Reply<Done>& reply) { reply(Done{}); }

  /// Whether other nodes write too. If not, there is nobody to hear from or to tell.
  virtual bool is_shared() const { return false; }
  /// A log has one watcher at a time; null ends the watch.
  virtual void watch(const std::string& /*log*/, Watcher* /*watcher*/) {}
  /// It may wait a moment, to go with other calls.
  virtual void publish(const std::string& /*log*/, std::string_view /*message*/) {}
  /// Whether the log still ends at `end`. It waits to go with other checks, so later calls may overtake it.
  virtual void check(const std::string& /*log*/, Position /*end*/, const Reply<bool>& reply) { reply(true); }
  /// How long no node has touched a value, to the second.
  virtual void idle_time(const Key& /*key*/, const Reply<Millis>& reply) { reply(Millis::max()); }
};

}  // namespace wordrace::store
