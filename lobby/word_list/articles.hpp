#pragma once

#include <string_view>

namespace wordrace::word_file {

/// `perro` of `el perro`, `eau` of `l'eau`, `wander` of `to wander`. Anything else comes back whole.
std::string_view without_article(std::string_view item, std::string_view language_tag);

}  // namespace wordrace::word_file
