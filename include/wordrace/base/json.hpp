#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <boost/describe.hpp>
#include <boost/json.hpp>

#include "wordrace/base/json_writer.hpp"
#include "wordrace/base/time.hpp"

/// JSON for structs and enums that Boost.Describe knows. Unlike Boost.JSON's own conversions it leaves
/// a missing member at its default, so a struct can gain members and still read what was stored before.
namespace wordrace::json {

using boost::json::value;

/// A member that is left out when it has no value, where a `std::optional` would be null.
template <class T>
struct Omittable {
  std::optional<T> given;
};

/// Specialise this to map a type otherwise than member by member.
template <class T>
struct Mapping;

template <class T>
void write(Writer& to, const T& from) {
  Mapping<T>::write(to, from);
}

/// Throws if `from` has another shape than `write` gives.
template <class T>
T read(const value& from) {
  T to{};
  Mapping<T>::read(from, to);
  return to;
}

/// Writes values of any types as one array.
template <class... T>
void write_array(Writer& to, const T&... items) {
  to.open('[');
  (json::write(to, items), ...);
  to.close(']');
}

template <class T>
std::string to_text(const T& from) {
  Writer to;
  json::write(to, from);
  return std::move(to).finish();
}

template <class T>
T from_text(std::string_view text) {
  boost::json::monotonic_resource memory;
  return read<T>(boost::json::parse(text, &memory));
}

template <class T>
struct ByMember {
  using Members = boost::describe::describe_members<T, boost::describe::mod_public>;

  static void write(Writer& to, const T& from) {
    to.open('{');
    boost::mp11::mp_for_each<Members>([&]<class Member>(Member) {
      const auto& member = from.*Member::pointer;
      if constexpr (requires { member.given; }) {
        if (!member.given) return;
        to.key(Member::name);
        json::write(to, *member.given);
      } else {
        to.key(Member::name);
        json::write(to, member);
      }
    });
    to.close('}');
  }

  static void read(const value& from, T& to) {
    boost::mp11::mp_for_each<Members>([&]<class Member>(Member) {
      if (const value* member = from.as_object().if_contains(Member::name)) {
        Mapping<std::remove_cvref_t<decltype(to.*Member::pointer)>>::read(*member, to.*Member::pointer);
      }
    });
  }
};

template <class T>
struct Mapping : ByMember<T> {};

template <class T>
  requires std::is_arithmetic_v<T>
struct Mapping<T> {
  static void write(Writer& to, T from) {
    if constexpr (std::is_same_v<T, bool>) {
      to.boolean(from);
    } else if constexpr (std::is_floating_point_v<T>) {
      to.number(from);
    } else {
      to.number(std::conditional_t<std::is_signed_v<T>, std::int64_t, std::uint64_t>{from});
    }
  }
  static void read(const value& from, T& to) { to = boost::json::value_to<T>(from); }
};

template <class T>
  requires std::is_enum_v<T>
struct Mapping<T> {
  static void write(Writer& to, T from) { to.string(boost::describe::enum_to_string(from, "")); }
  static void read(const value& from, T& to) {
    if (!boost::describe::enum_from_string(from.as_string().c_str(), to))
      throw std::invalid_argument("unknown name");
  }
};

template <>
struct Mapping<std::string> {
  static void write(Writer& to, const std::string& from) { to.string(from); }
  static void read(const value& from, std::string& to) { to = from.as_string(); }
};

template <>
struct Mapping<std::string_view> {
  static void write(Writer& to, std::string_view from) { to.string(from); }
};

template <>
struct Mapping<Millis> {
  static void write(Writer& to, Millis from) { json::write(to, from.count()); }
  static void read(const value& from, Millis& to) { to = Millis(from.as_int64()); }
};

template <>
struct Mapping<Time> {
  static void write(Writer& to, Time from) { to.number(unix_ms(from)); }
  static void read(const value& from, Time& to) { to = Time(Millis(from.as_int64())); }
};

template <class T>
struct Mapping<std::optional<T>> {
  static void write(Writer& to, const std::optional<T>& from) { from ? json::write(to, *from) : to.null(); }
  static void read(const value& from, std::optional<T>& to) {
    to = from.is_null() ? std::nullopt : std::optional(json::read<T>(from));
  }
};

template <class T>
struct Mapping<std::vector<T>> {
  static void write(Writer& to, const std::vector<T>& from) {
    to.open('[');
    for (const T& item : from) json::write(to, item);
    to.close(']');
  }
  static void read(const value& from, std::vector<T>& to) {
    to.reserve(from.as_array().size());
    for (const value& item : from.as_array()) to.push_back(json::read<T>(item));
  }
};

}  // namespace wordrace::json
