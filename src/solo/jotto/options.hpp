#pragma once

#include <chrono>
#include <optional>

#include "wordrace/base/result.hpp"
#include "wordrace/base/time.hpp"
#include "wordrace/http/message.hpp"
#include "wordrace/scoring/language.hpp"

namespace wordrace::solo::jotto {

/// What the query of a new game asks for.
struct Options {
  const scoring::Language* language = nullptr;
  int letters = 5;
  std::optional<int> turns;
  std::optional<std::chrono::sys_days> day;  ///< Set for a daily word.
  bool real_words = false;
};

Result<Options> read_options(const http::Request& request, Time now, const scoring::Languages& languages);

}  // namespace wordrace::solo::jotto
