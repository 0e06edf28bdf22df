#pragma once

#include <string>

namespace wordrace::simulation {

/// Not a `std::exception`, so that a room does not catch it as a failure of its own.
struct Violation {
  std::string what;
};

inline void require(bool holds, std::string_view invariant) {
  if (!holds) throw Violation{std::string(invariant)};
}

}  // namespace wordrace::simulation
