// SQLite before 3.51.3 can lose committed pages when a commit overlaps a checkpoint.
#include <sqlite3.h>

#include "fakes/fake_loop.hpp"
#include "stores.hpp"

namespace wordrace::store {
namespace {

using namespace std::chrono_literals;

/// While it lives, runs a task whenever any connection has taken SQLite's lock for a checkpoint.
class CheckpointTrap {
 public:
  explicit CheckpointTrap(Task task) {
    sprung = std::move(task);
    trapped_.zName = "trapped";
    trapped_.xOpen = open;
    sqlite3_vfs_register(&trapped_, 1);
  }
  ~CheckpointTrap() { sqlite3_vfs_unregister(&trapped_); }

 private:
  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* opened_as) {
    sqlite3_vfs* real = sqlite3_vfs_find("unix");
    const int status = real->xOpen(real, name, file, flags, opened_as);
    if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return status;
    real_lock = file->pMethods->xShmLock;
    methods = *file->pMethods;
    methods.xShmLock = lock;
    file->pMethods = &methods;
    return status;
  }

  static int lock(sqlite3_file* file, int which, int count, int flags) {
    constexpr int checkpoint_lock = 1;
    const int status = real_lock(file, which, count, flags);
    if (which == checkpoint_lock && count == 1 && (flags & SQLITE_SHM_LOCK) != 0) sprung();
    return status;
  }

  static inline Task sprung;
  static inline sqlite3_io_methods methods;
  static inline decltype(methods.xShmLock) real_lock;
  sqlite3_vfs trapped_ = *sqlite3_vfs_find("unix");
};

TEST_CASE("no move is committed while a checkpoint is under way") {
  const MemoryRig rig;
  testing::FakeLoop games;
  testing::FakeLoop upkeep;
  std::unique_ptr<Store> store;
  int asked = 0;
  int committed = 0;
  const auto move = [&] {
    ++asked;
    store->increment("moves", [&](const auto& count) { committed += count ? 1 : 0; });
    games.run();
  };
  int checkpoints = 0;
  const CheckpointTrap trap([&] {
    if (!store) return;
    ++checkpoints;
    const int before = committed;
    move();
    CHECK(committed == before);
  });

  LocalBackend backend(open_sqlite(rig.folder() / "store.sqlite"), [] { return Time(1h); }, upkeep);
  store = backend.connect(games);
  for (int pass = 0; pass < 4; ++pass) {
    move();
    upkeep.advance(2s);
    while (upkeep.run_one() || games.run_one()) {
    }
  }
  store.reset();
  CHECK(checkpoints >= 3);
  CHECK(committed == asked);
}

TEST_CASE("under load checkpoints are spaced out, within a bound, and a lull brings one at once") {
  constexpr std::uintmax_t mib = limits::kib * limits::kib;
  const MemoryRig rig;
  int checkpoints = 0;
  const CheckpointTrap trap([&] { ++checkpoints; });
  const auto database = open_sqlite(rig.folder() / "store.sqlite");
  std::optional<std::string> held;
  char letter = 'a';
  const auto checkpoints_after_writing = [&](std::uintmax_t bytes) {
    const std::string value(bytes, letter++);
    database->transact(
        [&] { REQUIRE(database->put({{"space", "name"}, held, value}, Time(1h)) == Written::done); });
    held = value;
    checkpoints = 0;
    database->settle();
    return checkpoints;
  };

  int busy_turns = 1;
  while (checkpoints_after_writing(5 * mib) == 0) REQUIRE(++busy_turns < 20);
  CHECK(busy_turns > 3);
  CHECK(std::filesystem::file_size(rig.folder() / "store.sqlite-wal") < 64 * mib);
  CHECK(checkpoints_after_writing(5 * mib) == 0);
  CHECK(checkpoints_after_writing(10) + checkpoints_after_writing(10) > 0);
}

}  // namespace
}  // namespace wordrace::store
