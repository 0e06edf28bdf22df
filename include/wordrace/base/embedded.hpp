#pragma once

#include <span>
#include <string_view>

namespace wordrace {

/// A file compiled into the binary by cmake/Embed.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
  std::string_view gzipped;
  std::string_view hash;

  std::string_view folder() const { return name.substr(0, name.find('/')); }
};

std::span<const EmbeddedFile> language_files();
std::span<const EmbeddedFile> client_files();
std::span<const EmbeddedFile> sentence_files();
std::span<const EmbeddedFile> page_word_files();
std::span<const EmbeddedFile> name_files();
std::span<const EmbeddedFile> robots_files();
std::span<const EmbeddedFile> description_files();

}  // namespace wordrace
