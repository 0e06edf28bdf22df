#include "storage.hpp"

#include <climits>
#include <cstdlib>

#include <spdlog/spdlog.h>

#include "wordrace/base/number.hpp"
#include "wordrace/http/sentences.hpp"
#include "wordrace/store/redis.hpp"
#include "wordrace/system/crypto.hpp"

namespace wordrace::app {
namespace {

namespace fs = std::filesystem;

constexpr Millis guard_interval = std::chrono::seconds(1);

store::Key format_key() { return {"server", "format"}; }
store::Key secret_key() { return {"server", "secret"}; }

std::optional<fs::path> folder_in(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): no other thread has started.
  return value && *value == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

fs::path default_database() {
  const auto home = folder_in("HOME");
  const auto state = folder_in("XDG_STATE_HOME");
  if (!state && !home)
    throw std::runtime_error("neither XDG_STATE_HOME nor HOME is set; name a store with --store");
  const fs::path folder = (state ? *state : *home / ".local/state") / "wordrace";
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error)
    throw std::runtime_error(
        fmt::format("cannot make the store's folder {}: {}", folder.string(), error.message()));
  return folder / "wordrace.sqlite";
}

/// Runs the store's loop on this thread until it has answered `call`.
template <class T, class Call>
T wait_for(store::Store& store, Call call) {
  auto& loop = static_cast<net::IoLoop&>(store.loop());
  std::optional<Result<T>> answer;
  call([&](Result<T> result) { answer = std::move(result); });
  while (!answer) {
    loop.restart();
    loop.run_one();
  }
  loop.restart();
  if (!*answer) throw std::runtime_error(http::english(answer->error()));
  return **answer;
}

/// With the loop running, as a connection whose heartbeat is not read counts as lost.
void pause(store::Store& store, Millis time) {
  std::unique_ptr<Timer> timer;
  wait_for<Done>(store, [&](auto reply) {
    timer = store.loop().make_timer([reply] { reply(Done{}); });
    timer->set(time);
  });
}

/// What the store holds under `key`: `proposal`, unless another node or an earlier start came first.
std::string agree_on(store::Store& store, const store::Key& key, const std::string& proposal) {
  const auto get = [&] {
    return wait_for<std::optional<std::string>>(store, [&](auto reply) { store.get(key, reply); });
  };
  if (const auto known = get()) return *known;
  wait_for<store::Written>(store, [&](auto reply) { store.put({.key = key, .value = proposal}, reply); });
  return get().value_or(proposal);
}

/// Every running node reads the secret each second, and that is the only sign of one that holds no lobby.
bool is_in_use(store::Store& store) {
  return wait_for<Millis>(store, [&](auto reply) { store.idle_time(secret_key(), reply); }) <
         3 * guard_interval;
}

/// Marks the store as of our format, so that an older build refuses it from now on.
void claim_format(store::Store& store) {
  constexpr int most_waits = 5;  // For a node that has only just stopped.
  const std::string ours = std::to_string(store::format_version);
  for (int waits = 0; waits <= most_waits; ++waits) {
    const std::string theirs = agree_on(store, format_key(), ours);
    if (theirs == ours) return;
    if (parse_number<int>(theirs).value_or(INT_MAX) > store::format_version)
      throw std::runtime_error(store::newer_format(theirs));
    if (!is_in_use(store))
      return void(wait_for<store::Written>(
          store, [&](auto reply) { store.put({format_key(), theirs, ours}, reply); }));
    pause(store, guard_interval);
  }
  throw std::runtime_error(
      "an older wordrace is still using it, and would misread what this one writes; stop every older node "
      "first");
}

}  // namespace

Storage::Storage(const Options& options, const std::vector<net::IoLoop*>& loops, Loop& upkeep_loop) {
  const std::optional<std::string>& name = options.store;
  auto location = redis::Location::parse(name.value_or(""));
  if (location) {
    if (location->uses_tls) location->trust(options.redis_ca);
    description_ = location->describe();
  } else {
    description_ = name ? *name : "sqlite:" + default_database().string();
    const std::string path = description_.substr(description_.find(':') + 1);
    local_.emplace(name == "memory" ? store::open_memory() : store::open_sqlite(path),
                   store::steady_wall_time, upkeep_loop);
  }

  try {
    // By way of every loop, so that each has connected and learnt the store's time before it serves.
    for (net::IoLoop* loop : loops)
      shake_hands(
          *stores_.emplace_back(location ? redis::connect(*loop, *location) : local_->connect(*loop)));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("cannot use the store {}: {}", description_, error.what()));
  }
  if (!local_) {
    secret_guard_ = loops.front()->make_timer([this] { guard_secret(); });
    secret_guard_->set(guard_interval);
  }
}

std::vector<store::Store*> Storage::stores() const {
  std::vector<store::Store*> stores;
  stores.reserve(stores_.size());
  for (const auto& store : stores_) stores.push_back(store.get());
  return stores;
}

void Storage::shake_hands(store::Store& store) {
  wait_for<Done>(store, [&](auto reply) { store.check_features(reply); });
  // A SQLite file has its version in its header.
  if (store.is_shared()) claim_format(store);
  secret_ = agree_on(store, secret_key(), crypto::Keys::new_secret());
}

/// A Redis that comes back empty has lost the secret, and the next node to start would make up another.
void Storage::guard_secret() {
  store::Store& store = *stores_.front();
  store.get(secret_key(), [this, &store](const Result<std::optional<std::string>>& stored) {
    if (stored && *stored && **stored != secret_) {
      spdlog::error("The store holds another key than this node started with; restart this node");
      return;
    }
    if (stored && !*stored) {
      const auto ignore = [](const Result<store::Written>&) {};
      store.put({.key = secret_key(), .value = secret_}, ignore);
      store.put({.key = format_key(), .value = std::to_string(store::format_version)}, ignore);
    }
    secret_guard_->set(guard_interval);
  });
}

}  // namespace wordrace::app
