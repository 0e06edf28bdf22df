#pragma once

#include "wordrace/lobby/spellings.hpp"
#include "wordrace/scoring/unicode.hpp"

/// A request's JSON body as a described struct. A member is required unless it is optional; a null field
/// counts as absent, and unknown ones are ignored.
namespace wordrace::api {

inline Result<json::object> read_object(std::string_view bytes, json::storage_ptr memory = {}) {
  if (bytes.empty()) return json::object();
  if (!text::is_valid(bytes)) return Refusal{Fault::bad_request, "body_not_utf8"};
  boost::system::error_code error;
  json::value parsed = json::parse(bytes, error, std::move(memory));
  if (error) return Refusal{Fault::bad_request, "body_not_json", {{"cause", error.message()}}};
  if (!parsed.is_object()) return Refusal{Fault::bad_request, "body_not_object"};
  return std::move(parsed.get_object());
}

template <class T>
Result<Done> read_field(std::string_view name, const json::value& given, T& member) {
  const auto wrong = [&](std::string_view reason) {
    return Refusal{Fault::bad_request, reason, {{"name", name}}};
  };
  if constexpr (requires { member.has_value(); }) {
    return given.is_null() ? Done{} : read_field(name, given, member.emplace());
  } else if constexpr (std::is_same_v<T, bool>) {
    if (!given.is_bool()) return wrong("field_not_flag");
    member = given.get_bool();
  } else if constexpr (std::is_same_v<T, int>) {
    if (!whole_number(given)) return wrong("field_not_number");
    member = *whole_number(given);
  } else if constexpr (std::is_same_v<T, Time>) {
    if (!given.is_int64()) return wrong("field_not_number");
    member = Time(Millis(given.get_int64()));
  } else if constexpr (std::is_same_v<T, json::object>) {
    if (!given.is_object()) return wrong("field_not_object");
    member = given.get_object();
  } else if constexpr (std::is_same_v<T, json::array>) {
    if (!given.is_array()) return wrong("field_not_array");
    member = given.get_array();
  } else if (!given.is_string()) {
    return wrong(given.is_null() ? "field_missing" : "field_not_text");
  } else if constexpr (std::is_enum_v<T>) {
    const auto chosen = lobby::read_choice<T>(given);
    if (!chosen)
      return Refusal{
          Fault::bad_request, "field_not_choice", {{"name", name}, {"choices", lobby::choices_of<T>()}}};
    member = *chosen;
  } else {
    member = given.get_string();
  }
  return Done{};
}

/// A refusal names the first member that is wrong.
template <class Fields>
Result<Fields> read_body(std::string_view bytes) {
  JsonScratch scratch;
  const auto object = read_object(bytes, scratch);
  if (!object) return object.error();
  Fields fields;
  Result<Done> fine = Done{};
  boost::mp11::mp_for_each<boost::describe::describe_members<Fields, boost::describe::mod_public>>(
      [&](auto member) {
        const json::value* given = object->if_contains(member.name);
        if (fine) fine = read_field(member.name, given ? *given : json::value(), fields.*member.pointer);
      });
  return fine ? Result<Fields>(std::move(fields)) : fine.error();
}

}  // namespace wordrace::api
