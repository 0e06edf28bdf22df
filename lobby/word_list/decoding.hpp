#pragma once

#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"

namespace wordrace::word_file {

inline constexpr const char* windows_1252 = "Windows-1252";

struct Decoded {
  std::u32string text;  ///< U+FFFD stands for what was damaged.
  std::string_view encoding;
};

/// Refuses documents, binary files and encodings that it could only guess at.
Result<Decoded> decode(std::string_view bytes);

}  // namespace wordrace::word_file
