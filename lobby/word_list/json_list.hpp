#pragma once

#include <optional>
#include <string_view>

#include "source.hpp"

namespace wordrace::word_file {

/// Nothing if the text is not meant as JSON, as `[x] otter` and `['otter']` are not.
std::optional<Result<Source>> read_json_list(std::u32string_view file);

}  // namespace wordrace::word_file
