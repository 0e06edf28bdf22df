#pragma once

#include "wordrace/scoring/language.hpp"

/// Finds a language's rude words, however they are disguised. docs/words.md has the rules.
namespace wordrace::scoring {

/// One that is only part of a longer word does not count, so Scunthorpe passes.
bool is_rude_name(std::string_view name, const Language& language);

/// A guess that `is_real` must be the rude word itself. In made-up letters it is enough to hold one.
bool is_rude_guess(const Word& guess, bool is_real, const Language& language);

}  // namespace wordrace::scoring
