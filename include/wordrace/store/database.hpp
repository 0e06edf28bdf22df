#pragma once

#include <filesystem>
#include <stdexcept>

#include "wordrace/store/store.hpp"

namespace wordrace::store {

/// Its message is one line, fit for the host to read.
struct DatabaseError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The blocking half of a store that is this process's alone. The calls mean what those of `Store` do,
/// come from one thread at a time, and throw `DatabaseError`.
class Database {
 public:
  virtual ~Database() = default;

  virtual Written append(const Append& append, Time now) = 0;
  virtual Tail read(const std::string& log, Position after, Time now) = 0;
  virtual bool keep(const std::string& log, Millis lifetime, Time now) = 0;
  virtual Listing list(const std::string& from, Time now) = 0;
  virtual std::optional<std::string> get(const Key& key, Time now) = 0;
  virtual Written put(const Put& put, Time now) = 0;
  virtual std::int64_t total(const std::string& budget) = 0;
  virtual std::int64_t increment(const std::string& counter) = 0;

  /// Commits all that `work` does, or none of it.
  virtual void transact(const Task& work) { work(); }

  /// Within `transact`: throws, or fails the transaction, if there is no room for more.
  virtual void check_room(Time /*now*/) {}

  /// Deletes a little of what has expired, and says whether more is left.
  virtual bool sweep(Time now) = 0;
  /// Puts what was written in its final place on the disk, and waits for that. Under load it may leave that
  /// to a later call.
  virtual void settle() {}
  /// Does ahead of `settle` what it can of the waiting. The one call that may overlap the others.
  virtual void prepare_to_settle() {}
};

std::unique_ptr<Database> open_memory(Capacity capacity = {});

/// Creates the file if need be. One that is newer, damaged, foreign or in use is refused and left as it is.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& path, Capacity capacity = {});

}  // namespace wordrace::store
