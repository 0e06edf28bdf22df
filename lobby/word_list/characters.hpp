#pragma once

#include <string>
#include <string_view>

namespace wordrace::word_file {

/// UTF-8 in which every line end is `\n`, every kind of space, comma and semicolon is ASCII's, and
/// nothing invisible is left that a player could not type.
std::string plain_characters(std::u32string_view text);

}  // namespace wordrace::word_file
