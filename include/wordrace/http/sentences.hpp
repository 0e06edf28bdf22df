#pragma once

#include "wordrace/base/result.hpp"

namespace wordrace::http {

std::string english(const Refusal& refusal);

}  // namespace wordrace::http
