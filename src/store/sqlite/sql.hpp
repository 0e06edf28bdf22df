#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include <sqlite3.h>

#include "wordrace/store/database.hpp"

namespace wordrace::store {

struct SqlError : DatabaseError {
  explicit SqlError(sqlite3* handle) : DatabaseError(sqlite3_errmsg(handle)), code(sqlite3_errcode(handle)) {}
  int code;
};

/// The rows of a running statement, which is made ready for its next use when this goes.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  /// Steps to the next row; false after the last.
  bool next();
  std::int64_t integer(int column) const;
  std::string text(int column) const;

 private:
  friend class Sql;
  struct Reset {
    void operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }
  };

  void bind(int index, std::int64_t value);
  void bind(int index, std::string_view value);
  void bind(int index, Time value) { bind(index, unix_ms(value)); }

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
};

/// A SQLite connection that throws `SqlError` and prepares each statement once.
class Sql {
 public:
  explicit Sql(const std::filesystem::path& path);

  sqlite3* handle() { return handle_.get(); }
  void run_script(const std::string& script);

  /// `statement` is a literal, known by its address. Text arguments outlive the rows.
  template <class... Arguments>
  Rows query(const char* statement, const Arguments&... arguments) {
    Rows rows(prepared(statement));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, arguments), ...);
    return rows;
  }

  template <class... Arguments>
  void run(const char* statement, const Arguments&... arguments) {
    query(statement, arguments...).next();
  }

  /// The first column of the first row, if there is a row.
  template <class... Arguments>
  std::optional<std::int64_t> integer(const char* statement, const Arguments&... arguments) {
    Rows rows = query(statement, arguments...);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
  }

 private:
  struct Release {
    void operator()(sqlite3* handle) const { sqlite3_close(handle); }
    void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
  };

  sqlite3_stmt* prepared(const char* statement);

  std::unique_ptr<sqlite3, Release> handle_;
  std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Release>> statements_;
};

}  // namespace wordrace::store
