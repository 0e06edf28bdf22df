#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"

namespace wordrace::word_file {

inline constexpr const char* windows_1252 = "Windows-1252";

struct Decoded {
  std::u32string text;  ///< U+FFFD stands for what was damaged.
  std::string encoding;
};

bool is_known_charset(const std::string& name);

/// Refuses documents, binary files and, without a known `charset`, encodings that it could only guess at.
Result<Decoded> decode(std::string_view bytes, const std::optional<std::string>& charset);

}  // namespace wordrace::word_file
