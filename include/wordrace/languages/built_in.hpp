#pragma once

#include "wordrace/scoring/dictionary.hpp"

namespace wordrace::words {

/// The English lists that are compiled in.
const scoring::Dictionary& built_in();

}  // namespace wordrace::words
