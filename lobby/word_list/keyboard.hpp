#pragma once

#include <string>
#include <vector>

namespace wordrace::lobby {

/// The keys beyond a to z that `words` need, sorted. Everyone sees them, and alone they would spell a short
/// list out, so they come with the rest of their alphabet or, failing that, with their neighbours in Unicode.
std::vector<std::string> keys_for(const std::vector<std::string>& words);

}  // namespace wordrace::lobby
