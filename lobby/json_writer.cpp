#include "wordrace/base/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <boost/json/serialize.hpp>

namespace wordrace::json {

void Writer::bare(std::string_view text) {
  const bool follows_a_value =
      !text_.empty() && text_.back() != '[' && text_.back() != '{' && text_.back() != ':';
  if (follows_a_value) text_ += ',';
  text_ += text;
}

template <class Number>
void Writer::digits(Number value) {
  std::array<char, 32> buffer;
  bare({buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr});
}

void Writer::number(std::int64_t value) { digits(value); }
void Writer::number(std::uint64_t value) { digits(value); }
void Writer::number(double value) { digits(value); }

void Writer::string(std::string_view value) {
  const auto needs_escape = [](unsigned char byte) { return byte < 0x20 || byte == '"' || byte == '\\'; };
  if (std::ranges::any_of(value, needs_escape))
    return bare(boost::json::serialize(boost::json::string_view(value)));
  bare("\"");
  text_.append(value) += '"';
}

void Writer::open(char bracket) { bare({&bracket, 1}); }

void Writer::key(std::string_view name) {
  bare("\"");
  text_.append(name).append("\":");
}

}  // namespace wordrace::json
