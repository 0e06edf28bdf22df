#pragma once

#include "wordrace/lobby/decide.hpp"

namespace wordrace::simulation {

inline constexpr const char* code = "K7MQ2X";
inline constexpr const char* challenge_id = "0123456789abcdef";

/// The commands that open a seed's lobby, each with the room that it goes to. Most lobbies have a host; some
/// are quick matches, and some are attempts at a challenge.
std::vector<std::pair<std::string, lobby::Command>> opening(std::uint64_t seed, Time now, Random& random);

}  // namespace wordrace::simulation
