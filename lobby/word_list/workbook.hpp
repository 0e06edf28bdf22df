#pragma once

#include <string_view>

#include "source.hpp"

namespace wordrace::word_file {

/// The first visible sheet of an .xlsx file that has words, or else any text.
Result<Source> read_workbook(std::string_view bytes);

}  // namespace wordrace::word_file
