#pragma once

#include <string_view>

#include "rows.hpp"

namespace wordrace::word_file {

/// Whether two of the row's cells name languages, as in `alemán;español`, or give their tags: `fr|en`.
bool names_languages(const Row& row, std::string_view lobby_tag);

}  // namespace wordrace::word_file
