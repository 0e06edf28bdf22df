#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wordrace::json {

/// Appends JSON straight to a string. A move is written three times, and a document for each would be
/// its largest cost outside the kernel.
class Writer {
 public:
  Writer() { text_.reserve(256); }

  void null() { bare("null"); }
  void boolean(bool value) { bare(value ? "true" : "false"); }
  void number(std::int64_t value);
  void number(std::uint64_t value);
  void number(double value);
  /// `value` is valid UTF-8.
  void string(std::string_view value);

  void open(char bracket);
  void close(char bracket) { text_ += bracket; }
  /// Starts an object's member. `name` needs no escaping.
  void key(std::string_view name);

  std::string finish() && { return std::move(text_); }

 private:
  void bare(std::string_view text);
  template <class Number>
  void digits(Number value);

  std::string text_;
};

}  // namespace wordrace::json
