#pragma once

#include "wordrace/scoring/language.hpp"

/// The languages that are compiled in.
namespace wordrace::languages {

const scoring::Language& english();

}  // namespace wordrace::languages
