#include <boost/unordered/unordered_flat_map.hpp>
#include <spdlog/spdlog.h>

#include "file.hpp"

namespace wordrace::store {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kib = 1024;
/// The journal keeps this much of the disk, in which the sweep can run when there is no other room.
constexpr std::int64_t journal_reserve = 1024 * kib;
constexpr std::int64_t busy_journal_growth = 4 * kib * kib;  // Between two calls of `settle`.
constexpr std::int64_t fullest_journal = 60 * kib * kib;     // Beyond 64 MiB it is cut, and must grow anew.
constexpr std::int64_t entries_per_log = 0x1'0000'0000;

struct Log {
  std::int64_t id;
  Time expires_at;
  Position end;

  /// One integer as the key keeps the table's upper pages free of data, and so few enough to stay cached.
  std::int64_t entry_id(std::int64_t number) const { return id * entries_per_log + number; }
  std::int64_t last_entry_id() const { return entry_id(entries_per_log - 1); }
};

class SqliteDatabase final : public Database {
 public:
  SqliteDatabase(const std::filesystem::path& path, Capacity capacity)
      : capacity_(capacity),
        lock_(path),
        file_(path),
        sql_(open_checked(path)),
        journal_(path.string() + "-wal") {
    keep_journal_reserve();
  }

  Written append(const Append& append, Time now) override {
    Log* log = live_log(append.log, now);
    if ((log ? log->end : Position{}) != append.after) return Written::conflict;
    if (!log || append.deletes()) {
      sql_.run("DELETE FROM logs WHERE name = ?", append.log);
      known_logs_.erase(append.log);
      if (append.deletes()) return Written::done;
      if (count("SELECT count(*) FROM logs") >= capacity_.logs) return Written::full;
    }
    const Written charged = append.charge ? check_charge(*append.charge, log ? log->id : 0) : Written::done;
    if (charged != Written::done) return charged;
    if (!log) {
      sql_.run("INSERT INTO logs (name, expires_at) VALUES (?, ?)", append.log,
               now + append.lifetime.value());
      log = live_log(append.log, Time::min());
    } else if (append.lifetime) {
      set_expiry(*log, now + *append.lifetime);
    }
    if (const auto& charge = append.charge) {
      sql_.run("DELETE FROM charges WHERE log = ? AND budget = ?", log->id, charge->frees);
      sql_.run("REPLACE INTO charges VALUES (?, ?, ?, ?)", log->id, charge->budget, charge->payer,
               charge->amount);
    }
    const auto [number, stamp] = log->end = append.entry.position;
    if (append.checkpoint) {
      sql_.run("DELETE FROM entries WHERE id BETWEEN ? AND ?", log->entry_id(0), log->last_entry_id());
      sql_.run("REPLACE INTO checkpoints VALUES (?, ?, ?, ?)", log->id, number, stamp, *append.checkpoint);
    }
    sql_.run("INSERT INTO entries VALUES (?, ?, ?)", log->entry_id(number), stamp, append.entry.data);
    return Written::done;
  }

  Tail read(const std::string& name, Position after, Time now) override {
    Log* log = live_log(name, now);
    if (!log) return {};
    Tail tail;
    tail.continues =
        sql_.integer("SELECT stamp FROM entries WHERE id = ?", log->entry_id(after.number)) == after.stamp;
    if (!tail.continues) {
      Rows rows = sql_.query("SELECT number, stamp, data FROM checkpoints WHERE log = ?", log->id);
      if (rows.next()) tail.checkpoint = entry(rows);
      after = tail.checkpoint ? tail.checkpoint->position : Position{};
    }
    Rows rows = sql_.query("SELECT id - ?, stamp, data FROM entries WHERE id > ? AND id <= ? ORDER BY id",
                           log->entry_id(0), log->entry_id(after.number), log->last_entry_id());
    while (rows.next()) tail.entries.push_back(entry(rows));
    return tail;
  }

  bool keep(const std::string& name, Millis lifetime, Time now) override {
    Log* log = live_log(name, now);
    if (log && log->expires_at < now + lifetime) set_expiry(*log, now + lifetime);
    return log != nullptr;
  }

  Listing list(const std::string& from, Time now) override {
    Rows rows = sql_.query("SELECT name FROM logs WHERE name > ? AND +expires_at > ? ORDER BY name LIMIT ?",
                           from, now, static_cast<std::int64_t>(limits::listed_lobbies));
    Listing listing;
    while (rows.next()) listing.logs.push_back(rows.text(0));
    if (listing.logs.size() == limits::listed_lobbies) listing.next = listing.logs.back();
    return listing;
  }

  std::optional<std::string> get(const Key& key, Time now) override {
    Rows rows = sql_.query("SELECT data FROM items WHERE space = ? AND name = ? AND expires_at > ?",
                           key.space, key.name, now);
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
  }

  Written put(const Put& put, Time now) override {
    if (get(put.key, now) != put.expected) return Written::conflict;
    if (!put.expected &&
        count("SELECT count(*) FROM items WHERE space = ?", put.key.space) >= capacity_.values_per_space) {
      return Written::full;
    }
    sql_.run("REPLACE INTO items VALUES (?, ?, ?, ?)", put.key.space, put.key.name, put.value,
             put.lifetime ? now + *put.lifetime : Time::max());
    return Written::done;
  }

  std::int64_t total(const std::string& budget) override {
    return sql_.integer("SELECT sum(amount) FROM charges WHERE budget = ?", budget).value_or(0);
  }

  std::int64_t increment(const std::string& counter) override {
    sql_.run("INSERT INTO counters VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1", counter);
    return *sql_.integer("SELECT count FROM counters WHERE name = ?", counter);
  }

  void transact(const Task& work) override {
    sql_.run("BEGIN IMMEDIATE");
    try {
      work();
      set_aside_room(0);
      sql_.run("COMMIT");
    } catch (...) {
      known_logs_.clear();
      has_room_until_ = {};
      // Some errors end the transaction by themselves.
      if (sqlite3_get_autocommit(sql_.handle()) == 0) sql_.run("ROLLBACK");
      throw;
    }
  }

  void check_room(Time now) override {
    if (now < has_room_until_) return;
    increment("health");
    const std::int64_t free_bytes = *sql_.integer("PRAGMA freelist_count") * page_bytes_;
    set_aside_room(std::max<std::int64_t>(0, 512 * kib - free_bytes));
    has_room_until_ = now + 1s;
  }

  bool sweep(Time now) override {
    // Little enough for the journal's reserve, and for the moves that wait meanwhile.
    constexpr int most_steps = 32;
    const auto until = std::chrono::steady_clock::now() + 2ms;
    bool more = true;
    transact([&] {
      // The first write after a checkpoint restarts the journal and waits for the disk. Let it not be a move.
      if (std::exchange(journal_restarts_, false))
        sql_.run_script(fmt::format("PRAGMA user_version = {}", format_version));
      for (int step = 0; more && step < most_steps && std::chrono::steady_clock::now() < until; ++step)
        more = delete_some_expired(now);
    });
    return more;
  }

  /// This alone makes moves outlast a power cut, and it leaves the checkpoint little to wait for.
  void prepare_to_settle() override { journal_.sync(); }

  void settle() override {
    if (sqlite3_total_changes64(sql_.handle()) == changes_at_checkpoint_ || checkpoint_can_wait()) return;
    int frames = 0;
    int copied = 0;
    // A checkpoint that fails loses nothing, and the next one tries again.
    if (sqlite3_wal_checkpoint_v2(sql_.handle(), nullptr, SQLITE_CHECKPOINT_PASSIVE, &frames, &copied) !=
        SQLITE_OK) {
      throw SqlError(sql_.handle());
    }
    bytes_set_aside_ = 0;  // It trims the file.
    if (copied < frames) return warn_of_reader(frames);
    keep_journal_reserve();
    checkpoints_held_back_ = 0;
    journal_bytes_ = 0;
    changes_at_checkpoint_ = sqlite3_total_changes64(sql_.handle());
    journal_restarts_ = true;
  }

 private:
  static Entry entry(const Rows& rows) { return {{rows.integer(0), rows.integer(1)}, rows.text(2)}; }

  void set_expiry(Log& log, Time time) {
    sql_.run("UPDATE logs SET expires_at = ? WHERE id = ?", time, log.id);
    log.expires_at = time;
  }

  /// No commit may need more of the disk than has been set aside for its checkpoint. Otherwise a full disk
  /// would leave the journal full as well, with no way to delete anything.
  void set_aside_room(std::int64_t spare_bytes) {
    constexpr std::int64_t step = 64 * kib;
    const std::int64_t needed = *sql_.integer("PRAGMA page_count") * page_bytes_ + spare_bytes;
    if (bytes_set_aside_ == 0) bytes_set_aside_ = file_.size();
    if (needed <= bytes_set_aside_) return;
    if (!file_.set_aside(bytes_set_aside_, needed + step)) throw DatabaseError("the disk is full");
    bytes_set_aside_ = needed + step;
  }

  /// Moves wait for a checkpoint, and busy lobbies write the same pages over and over, which it copies once.
  /// So under load, fewer checkpoints hold up fewer moves.
  bool checkpoint_can_wait() {
    int pages = 0;
    int unused = 0;
    sqlite3_db_status(sql_.handle(), SQLITE_DBSTATUS_CACHE_WRITE, &pages, &unused, /*resetFlg=*/1);
    const std::int64_t newly_written = pages * page_bytes_;
    journal_bytes_ += newly_written;
    return newly_written > busy_journal_growth && journal_bytes_ + newly_written < fullest_journal;
  }

  void keep_journal_reserve() {
    if (!journal_.set_aside(0, journal_reserve)) spdlog::warn("The store's disk is nearly full");
  }

  /// A backup is over by the third checkpoint; from then on it warns about once a minute.
  void warn_of_reader(std::int64_t frames) {
    if (++checkpoints_held_back_ % 30 != 3) return;
    spdlog::warn(
        "Another program is reading the store. Until it stops, the journal grows with every move; it has {} "
        "KiB",
        frames * page_bytes_ / kib);
  }

  /// False if nothing had expired.
  bool delete_some_expired(Time now) {
    Rows gone = sql_.query(
        "DELETE FROM logs WHERE id = (SELECT id FROM logs WHERE expires_at <= ? LIMIT 1) RETURNING name",
        now);
    bool any = false;
    for (; gone.next(); any = true) known_logs_.erase(gone.text(0));
    sql_.run(
        "DELETE FROM items WHERE (space, name) IN (SELECT space, name FROM items WHERE expires_at <= ? LIMIT "
        "4)",
        now);
    return any || sqlite3_changes(sql_.handle()) > 0;
  }

  Written check_charge(const Charge& charge, std::int64_t log) {
    if (charge.payer_limit &&
        sql_.integer("SELECT sum(amount) FROM charges WHERE budget = ? AND payer = ? AND log != ?",
                     charge.budget, charge.payer, log) > *charge.payer_limit - charge.amount) {
      return Written::payer_full;
    }
    if (charge.total_limit && sql_.integer("SELECT sum(amount) FROM charges WHERE budget = ? AND log != ?",
                                           charge.budget, log) > *charge.total_limit - charge.amount) {
      return Written::full;
    }
    return Written::done;
  }

  template <class... Arguments>
  std::size_t count(const char* statement, const Arguments&... arguments) {
    return static_cast<std::size_t>(*sql_.integer(statement, arguments...));
  }

  Log* live_log(const std::string& name, Time now) {
    auto known = known_logs_.find(name);
    if (known == known_logs_.end()) {
      Rows rows = sql_.query("SELECT id, expires_at FROM logs WHERE name = ?", name);
      if (!rows.next()) return nullptr;
      Log log{rows.integer(0), Time(Millis(rows.integer(1)))};
      log.end = last_position(log);
      known = known_logs_.emplace(name, log).first;
    }
    if (known->second.expires_at > now) return &known->second;
    known_logs_.erase(known);
    return nullptr;
  }

  Position last_position(const Log& log) {
    Rows rows =
        sql_.query("SELECT id - ?1, stamp FROM entries WHERE id BETWEEN ?1 AND ?2 ORDER BY id DESC LIMIT 1",
                   log.entry_id(0), log.last_entry_id());
    return rows.next() ? Position{rows.integer(0), rows.integer(1)} : Position{};
  }

  Capacity capacity_;
  // Spares each move two queries. Nobody else writes the file.
  boost::unordered_flat_map<std::string, Log> known_logs_;
  FileLock lock_;
  RawFile file_;  // Outlives `sql_`: closing any descriptor of a file drops SQLite's locks on it.
  // The only connection. Before 3.51.3, SQLite can lose pages when one checkpoints while another commits.
  Sql sql_;
  RawFile journal_;
  const std::int64_t page_bytes_ = *sql_.integer("PRAGMA page_size");
  std::int64_t bytes_set_aside_ = 0;
  Time has_room_until_;
  std::int64_t changes_at_checkpoint_ = -1;
  std::int64_t journal_bytes_ = 0;
  int checkpoints_held_back_ = 0;
  bool journal_restarts_ = false;
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::filesystem::path& path, Capacity capacity) {
  try {
    // Resolved, so that a link to the file leads to the same lock.
    return std::make_unique<SqliteDatabase>(
        std::filesystem::weakly_canonical(std::filesystem::absolute(path)), capacity);
  } catch (const std::runtime_error& error) {
    throw DatabaseError(fmt::format("cannot use the store {}: {}", path.string(), error.what()));
  }
}

}  // namespace wordrace::store
