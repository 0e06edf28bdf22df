#pragma once

#include "sql.hpp"

namespace wordrace::store {

/// A file that only its owner can read, created if need be, for what SQLite has no call for.
class RawFile {
 public:
  explicit RawFile(const std::filesystem::path& path);
  RawFile(const RawFile&) = delete;
  RawFile& operator=(const RawFile&) = delete;
  ~RawFile();

  std::int64_t size() const;
  /// Takes the disk's room for these bytes without changing the file. False if there is none; a file system
  /// that cannot do this is taken to have room.
  bool set_aside(std::int64_t from, std::int64_t to) const;
  void sync() const;
  bool try_lock() const;

 private:
  int descriptor_;
};

/// Keeps a second server off a database, as SQLite's own locks would not. Throws if another holds it.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& database);

 private:
  RawFile file_;
};

/// Opens a file that exists, with its schema made or brought up to date. Throws, having changed nothing, if
/// it is not ours to use.
Sql open_checked(const std::filesystem::path& path);

}  // namespace wordrace::store
