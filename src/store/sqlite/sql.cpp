#include "sql.hpp"

namespace wordrace::store {

bool Rows::next() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) throw SqlError(sqlite3_db_handle(statement_.get()));
  return status == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Rows::bind(int index, std::int64_t value) { sqlite3_bind_int64(statement_.get(), index, value); }

void Rows::bind(int index, std::string_view value) {
  sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(), SQLITE_STATIC, SQLITE_UTF8);
}

Sql::Sql(const std::filesystem::path& path) {
  sqlite3* handle = nullptr;
  const int status =
      sqlite3_open_v2(path.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  if (status != SQLITE_OK) throw SqlError(handle);
}

void Sql::run_script(const std::string& script) {
  if (sqlite3_exec(handle(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
    throw SqlError(handle());
}

sqlite3_stmt* Sql::prepared(const char* statement) {
  auto& known = statements_[statement];
  if (!known) {
    sqlite3_stmt* compiled = nullptr;
    if (sqlite3_prepare_v3(handle(), statement, -1, SQLITE_PREPARE_PERSISTENT, &compiled, nullptr) !=
        SQLITE_OK) {
      throw SqlError(handle());
    }
    known.reset(compiled);
  }
  return known.get();
}

}  // namespace wordrace::store
