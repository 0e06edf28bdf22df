#include <algorithm>
#include <set>

#include <boost/unordered/unordered_flat_map.hpp>

#include "wordrace/store/database.hpp"

#include "ledger.hpp"

namespace wordrace::store {
namespace {

class MemoryDatabase final : public Database {
 public:
  explicit MemoryDatabase(Capacity capacity) : capacity_(capacity) {}

  Written append(const Append& append, Time now) override {
    Log* log = live_log(append.log, now);
    if ((log ? log->entries.back().position : Position{}) != append.after) return Written::conflict;
    if (append.deletes()) {
      logs_.erase(append.log);
      ledger_.release(append.log);
      return Written::done;
    }
    if (!log && logs_.size() >= capacity_.logs) return Written::full;
    const Written charged = append.charge ? ledger_.charge(append.log, *append.charge) : Written::done;
    if (charged != Written::done) return charged;
    if (!log) log = &logs_[append.log];
    if (append.lifetime) log->expires_at = now + *append.lifetime;
    if (append.checkpoint) {
      log->checkpoint = {append.entry.position, *append.checkpoint};
      log->entries.clear();
    }
    log->entries.push_back(append.entry);
    return Written::done;
  }

  Tail read(const std::string& name, Position after, Time now) override {
    const Log* log = live_log(name, now);
    if (!log) return {};
    const auto& entries = log->entries;
    const auto known = std::ranges::find(entries, after, &Entry::position);
    if (known != entries.end()) return {true, std::nullopt, {known + 1, entries.end()}};
    return {false, log->checkpoint, {entries.begin() + (log->checkpoint ? 1 : 0), entries.end()}};
  }

  bool keep(const std::string& name, Millis lifetime, Time now) override {
    Log* log = live_log(name, now);
    if (log) log->expires_at = std::max(log->expires_at, now + lifetime);
    return log != nullptr;
  }

  Listing list(const std::string& from, Time now) override {
    std::set<std::string_view> first;
    for (const auto& [name, log] : logs_) {
      if (name > from && log.expires_at > now) first.insert(name);
      if (first.size() > limits::listed_lobbies) first.erase(std::prev(first.end()));
    }
    Listing listing{{first.begin(), first.end()}};
    if (first.size() == limits::listed_lobbies) listing.next = listing.logs.back();
    return listing;
  }

  std::optional<std::string> get(const Key& key, Time now) override {
    const Value* value = live(spaces_[key.space], key.name, now);
    return value ? std::optional(value->data) : std::nullopt;
  }

  Written put(const Put& put, Time now) override {
    if (get(put.key, now) != put.expected) return Written::conflict;
    auto& space = spaces_[put.key.space];
    if (!put.expected && space.size() >= capacity_.values_per_space) return Written::full;
    space[put.key.name] = {put.value, put.lifetime ? now + *put.lifetime : Time::max()};
    return Written::done;
  }

  std::int64_t total(const std::string& budget) override { return ledger_.total(budget); }

  std::int64_t increment(const std::string& counter) override { return ++counters_[counter]; }

  bool sweep(Time now) override {
    const auto has_expired = [&](const auto& item) { return item.second.expires_at <= now; };
    for (const auto& log : logs_) {
      if (has_expired(log)) ledger_.release(log.first);
    }
    erase_if(logs_, has_expired);
    for (auto& [name, space] : spaces_) erase_if(space, has_expired);
    return false;
  }

 private:
  struct Log {
    Time expires_at;
    std::optional<Entry> checkpoint;
    std::vector<Entry> entries;  // Never empty; starts with the checkpoint's own entry if there is one.
  };

  struct Value {
    std::string data;
    Time expires_at;
  };

  template <class T>
  using ByName = boost::unordered_flat_map<std::string, T>;

  template <class T>
  static T* live(ByName<T>& items, const std::string& name, Time now) {
    const auto found = items.find(name);
    if (found == items.end()) return nullptr;
    if (found->second.expires_at > now) return &found->second;
    items.erase(found);
    return nullptr;
  }

  Log* live_log(const std::string& name, Time now) {
    Log* log = live(logs_, name, now);
    if (!log) ledger_.release(name);
    return log;
  }

  Capacity capacity_;
  Ledger ledger_;
  ByName<Log> logs_;
  ByName<ByName<Value>> spaces_;
  ByName<std::int64_t> counters_;
};

}  // namespace

std::unique_ptr<Database> open_memory(Capacity capacity) {
  return std::make_unique<MemoryDatabase>(capacity);
}

}  // namespace wordrace::store
