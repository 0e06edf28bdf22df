#pragma once

#include <string>
#include <string_view>

#include "wordrace/lobby/records.hpp"

/// A lobby as the store holds it, secrets included. Reading throws on text that was not written here.
namespace wordrace::lobby {

std::string write_records(const Records& records);
/// `before` is the lobby that they follow, which fills in what an older format left out.
Records read_records(std::string_view stored, const Lobby& before);

std::string write_checkpoint(const Lobby& lobby);
Lobby read_checkpoint(std::string_view stored);

}  // namespace wordrace::lobby
