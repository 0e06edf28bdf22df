#pragma once

#include <filesystem>
#include <memory>

#include "wordrace/scoring/language.hpp"

/// Where languages come from. Each is read when it is first used.
namespace wordrace::languages {

/// Those that are compiled in.
const scoring::Languages& built_in();
inline const scoring::Language& english() { return built_in().english(); }

/// The built-in ones, and one for each folder in `more`. Throws a one-line `std::runtime_error` that names a
/// bad folder and its fault.
std::unique_ptr<scoring::Languages> load(const std::optional<std::filesystem::path>& more);

}  // namespace wordrace::languages
