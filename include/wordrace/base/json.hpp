#pragma once

#include <array>
#include <memory>
#include <string>

#include <boost/describe.hpp>
#include <boost/json.hpp>

#include "wordrace/base/time.hpp"

// Conversions that Boost.JSON lacks. They are in its namespace because the types are not ours.
namespace boost::json {

inline void tag_invoke(value_from_tag, value& to, wordrace::Millis from) { to = from.count(); }
inline void tag_invoke(value_from_tag, value& to, wordrace::Time from) { to = wordrace::unix_ms(from); }

inline wordrace::Millis tag_invoke(value_to_tag<wordrace::Millis>, const value& from) {
  return wordrace::Millis(from.as_int64());
}

inline wordrace::Time tag_invoke(value_to_tag<wordrace::Time>, const value& from) {
  return wordrace::Time(wordrace::Millis(from.as_int64()));
}

template <class T>
void tag_invoke(value_from_tag, value& to, const std::shared_ptr<const T>& from) {
  if (from) to = value_from(*from, to.storage());
}

template <class T>
std::shared_ptr<const T> tag_invoke(value_to_tag<std::shared_ptr<const T>>, const value& from) {
  return from.is_null() ? nullptr : std::make_shared<const T>(value_to<T>(from));
}

/// Leaves a missing member at its default, so a struct can gain members and still read what was stored
/// before.
template <class T, class Members = describe::describe_members<T, describe::mod_public>>
T tag_invoke(value_to_tag<T>, const value& from) {
  T read{};
  mp11::mp_for_each<Members>([&](auto member) {
    using Type = std::remove_cvref_t<decltype(read.*member.pointer)>;
    if (const value* given = from.as_object().if_contains(member.name))
      read.*member.pointer = value_to<Type>(*given);
  });
  return read;
}

}  // namespace boost::json

namespace wordrace {

namespace json = boost::json;

/// Memory for a document that is needed for a moment. A small one never leaves the stack.
class JsonScratch {
 public:
  operator json::storage_ptr() { return &memory_; }

 private:
  std::array<unsigned char, 2048> first_;
  json::monotonic_resource memory_{first_.data(), first_.size()};
};

template <class T>
std::string to_json(const T& from) {
  JsonScratch scratch;
  return json::serialize(json::value_from(from, scratch));
}

/// A name and anything that `value_from` takes, which is more than Boost.JSON's own initialiser lists do.
struct JsonMember {
  JsonMember(std::string_view name, const auto& from) : name(name), value(json::value_from(from)) {}

  std::string_view name;
  json::value value;
};

inline std::string json_object(std::initializer_list<JsonMember> members) {
  JsonScratch scratch;
  json::object object(members.size(), scratch);
  for (const auto& [name, value] : members) object.emplace(name, value);
  return json::serialize(object);
}

/// JSON has one kind of number, so 5.0 is as whole as 5.
inline std::optional<int> whole_number(const json::value& value) {
  boost::system::error_code error;
  const int number = value.to_number<int>(error);
  return error ? std::nullopt : std::optional(number);
}

}  // namespace wordrace
