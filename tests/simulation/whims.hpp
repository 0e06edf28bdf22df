#pragma once

#include "wordrace/rooms/visit.hpp"

namespace wordrace::simulation {

/// Something that somebody in or near `lobby` might try next, sensible or not. Its callbacks are left empty.
rooms::Visit random_visit(const lobby::Lobby& lobby, Random& random);

}  // namespace wordrace::simulation
