#pragma once

#include <boost/json/value.hpp>

#include "wordrace/lobby/lobby.hpp"

/// Reads format 1. A log may hold both formats, so each piece is known by its shape and upgraded as it is
/// read.
namespace wordrace::lobby {

void upgrade_record(boost::json::value& record);

/// False if it needed no upgrade.
bool upgrade_checkpoint(boost::json::value& checkpoint);

/// Works out what format 1 did not store.
std::vector<Standing> standings_after_last_round(Lobby lobby);

}  // namespace wordrace::lobby
