#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>

#include "wordrace/base/result.hpp"

namespace wordrace {

/// The number that the whole of `text` spells, if it spells one that fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base);
  return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

inline Refusal out_of_range(Fault fault, std::string_view name, int least, int most) {
  return {fault, "out_of_range", {{"name", name}, {"min", least}, {"max", most}}};
}

/// The number that a request gives for `name`.
inline Result<int> read_number(std::string_view name, std::string_view text, int least, int most) {
  const auto number = parse_number<int>(text);
  if (number && *number >= least && *number <= most) return *number;
  return out_of_range(Fault::bad_request, name, least, most);
}

}  // namespace wordrace
