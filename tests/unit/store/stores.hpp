#pragma once

#include <filesystem>

#include <doctest/doctest.h>
#include <sys/types.h>

#include "wordrace/http/sentences.hpp"
#include "wordrace/store/local.hpp"
#include "wordrace/system/io_loop.hpp"

/// Each kind of store, real and empty, with room for two logs and two values a space.
namespace wordrace::store {

class StoreRig {
 public:
  virtual ~StoreRig() = default;

  /// Makes a call and runs the loop until its reply.
  template <class T, class Call>
  T ask(Call call) {
    std::optional<Result<T>> answer;
    call([&](Result<T> result) { answer = std::move(result); });
    run_until([&] { return answer.has_value(); });
    REQUIRE_MESSAGE(*answer, http::english(answer->error()));
    return **answer;
  }

  Written append(const Append& append) {
    return ask<Written>([&](auto reply) { store->append(append, reply); });
  }
  Tail read(const std::string& log, Position after = {}) {
    return ask<Tail>([&](auto reply) { store->read(log, after, reply); });
  }
  bool keep(const std::string& log, Millis lifetime) {
    return ask<bool>([&](auto reply) { store->keep(log, lifetime, reply); });
  }
  std::optional<std::string> get(const Key& key) {
    return ask<std::optional<std::string>>([&](auto reply) { store->get(key, reply); });
  }
  Written put(const Put& put) {
    return ask<Written>([&](auto reply) { store->put(put, reply); });
  }
  std::int64_t increment(const std::string& counter) {
    return ask<std::int64_t>([&](auto reply) { store->increment(counter, reply); });
  }

  void run_until(const std::function<bool()>& condition);
  virtual void let_pass(Millis time) = 0;

  net::IoLoop loop;
  std::unique_ptr<Store> store;
};

class LocalRig : public StoreRig {
 public:
  ~LocalRig() override;
  /// Sweeps, as the upkeep would have done meanwhile.
  void let_pass(Millis time) override { database_->sweep(now_ += time); }
  const std::filesystem::path& folder() const { return folder_; }

 protected:
  LocalRig();
  void open(std::unique_ptr<Database> database);

  std::filesystem::path folder_;

 private:
  Time now_{std::chrono::hours(500'000)};
  Database* database_ = nullptr;
  std::optional<LocalBackend> backend_;
};

struct MemoryRig : LocalRig {
  MemoryRig();
};

struct SqliteRig : LocalRig {
  SqliteRig();
};

class RedisRig : public StoreRig {
 public:
  RedisRig();
  ~RedisRig() override;

  /// Redis keeps its own time, so this one has to wait.
  void let_pass(Millis time) override;
  std::unique_ptr<Store> another_node();

 private:
  pid_t server_ = 0;
  std::uint16_t port_;
};

}  // namespace wordrace::store
