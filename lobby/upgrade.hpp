#pragma once

#include <boost/json/object.hpp>

#include "wordrace/lobby/records.hpp"

/// Reads the first stored format. A log may hold both formats, so each piece is known by its shape: it is
/// reshaped as JSON, read, and then completed with what that format did not store.
namespace wordrace::lobby::format_1 {

void reshape_record(boost::json::object& members);
void complete(Record& record, const Lobby& before);

/// False if it is not of that format.
bool reshape_checkpoint(boost::json::object& lobby);
void complete(Lobby& lobby);

}  // namespace wordrace::lobby::format_1
