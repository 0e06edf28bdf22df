#include "file.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace wordrace::store {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x57524143;  // "WRAC"
constexpr const char* in_use = "it is in use by another process";

/// What each format version adds to the one before.
constexpr auto schemas = std::to_array<std::string_view>({R"(
  CREATE TABLE logs (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL);
  CREATE INDEX logs_by_expiry ON logs (expires_at);
  CREATE TABLE entries (
    id INTEGER PRIMARY KEY,  -- The log's id, then 32 bits for the entry's number.
    stamp INTEGER NOT NULL, data TEXT NOT NULL);
  CREATE TABLE checkpoints (
    log INTEGER PRIMARY KEY, number INTEGER NOT NULL, stamp INTEGER NOT NULL, data TEXT NOT NULL);
  CREATE TRIGGER forget_log AFTER DELETE ON logs BEGIN
    DELETE FROM entries WHERE id >= old.id << 32 AND id < (old.id + 1) << 32;
    DELETE FROM checkpoints WHERE log = old.id;
  END;
  CREATE TABLE items (
    space TEXT NOT NULL, name TEXT NOT NULL, data TEXT NOT NULL, expires_at INTEGER NOT NULL,
    PRIMARY KEY (space, name)) WITHOUT ROWID;
  CREATE INDEX items_by_expiry ON items (expires_at);
  CREATE TABLE counters (name TEXT PRIMARY KEY, count INTEGER NOT NULL) WITHOUT ROWID;
)",
                                                          R"(
  CREATE TABLE charges (
    log INTEGER NOT NULL, budget TEXT NOT NULL, payer TEXT NOT NULL, amount INTEGER NOT NULL,
    PRIMARY KEY (log, budget)) WITHOUT ROWID;
  CREATE INDEX charges_by_payer ON charges (budget, payer, amount);
  CREATE TRIGGER release_charges AFTER DELETE ON logs BEGIN
    DELETE FROM charges WHERE log = old.id;
  END;
)"});
static_assert(schemas.size() == format_version);

/// Whether the file holds a database of ours already; throws if it holds anything else.
bool check(Sql& sql) {
  const auto owner = sql.integer("PRAGMA application_id");
  if (owner == 0 && sql.integer("SELECT count(*) FROM sqlite_schema") == 0) return false;
  if (owner != application_id) throw DatabaseError("it is another program's database, not a wordrace store");
  if (const auto version = *sql.integer("PRAGMA user_version"); version > format_version) {
    throw DatabaseError(newer_format(std::to_string(version)));
  }
  Rows findings = sql.query("PRAGMA quick_check(1)");
  if (!findings.next() || findings.text(0) != "ok")
    throw DatabaseError("it is damaged; restore a backup or move it away");
  return true;
}

void keep_to_owner(const fs::path& path) {
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code absent;
    fs::permissions(path.string() + suffix, fs::perms::owner_read | fs::perms::owner_write, absent);
  }
}

}  // namespace

RawFile::RawFile(const fs::path& path)
    : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
  if (descriptor_ < 0) throw DatabaseError(std::generic_category().message(errno));
}

RawFile::~RawFile() { ::close(descriptor_); }

std::int64_t RawFile::size() const { return ::lseek(descriptor_, 0, SEEK_END); }

bool RawFile::set_aside(std::int64_t from, std::int64_t to) const {
  return ::fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, from, to - from) == 0 ||
         (errno != ENOSPC && errno != EDQUOT);
}

void RawFile::sync() const { ::fdatasync(descriptor_); }

bool RawFile::try_lock() const { return ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

FileLock::FileLock(const fs::path& database) : file_(database.string() + ".lock") {
  if (!file_.try_lock()) throw DatabaseError(in_use);
}

Sql open_checked(const fs::path& path) try {
  const int has_journal = fs::exists(path.string() + "-wal") ? 1 : 0;
  Sql sql(path);
  sqlite3_busy_timeout(sql.handle(), 100);
  // Closing would fold a journal that was left behind into a file that we may yet refuse.
  sqlite3_db_config(sql.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_journal, nullptr);
  const bool exists = check(sql);
  sqlite3_db_config(sql.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);

  keep_to_owner(path);
  sql.run_script(R"(
    PRAGMA page_size = 2048;  -- Each move rewrites a page, so smaller ones are cheaper. Only a new file takes it.
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 0;
    PRAGMA journal_size_limit = 67108864;
    PRAGMA cache_size = 256;  -- A commit that has split a page walks the whole cache, so a large one is slower.
    PRAGMA secure_delete = FAST;  -- Blanking whole pages would take as much room as what is deleted.
    PRAGMA temp_store = MEMORY;
  )");
  for (auto version = exists ? *sql.integer("PRAGMA user_version") : 0; version < format_version; ++version) {
    sql.run_script(fmt::format("BEGIN; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT;",
                               schemas.at(static_cast<std::size_t>(version)), application_id, version + 1));
  }
  return sql;
} catch (const SqlError& error) {
  if (error.code == SQLITE_BUSY) throw DatabaseError(in_use);
  if (error.code != SQLITE_CORRUPT && error.code != SQLITE_NOTADB) throw;
  throw DatabaseError(fmt::format("it is damaged or not a wordrace store ({})", error.what()));
}

}  // namespace wordrace::store
