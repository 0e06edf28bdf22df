#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "rows.hpp"

/// Tells the rows that name things from the rows that hold words.
namespace wordrace::word_file {

/// Whether a file's only line is a header, such as `Word,Definition`, rather than a list.
bool is_bare_header(const Row& row);

/// The row that names two or more columns, below whatever titles there are.
std::optional<std::size_t> find_header(std::span<const Row> rows);

/// The row that holds only a name such as `Word`, with no word above it.
std::optional<std::size_t> find_lone_header(std::span<const Row> rows);

/// Finds titles and headings, which matters most when they are single words such as `Animals`.
class Headings {
 public:
  explicit Headings(std::span<const Row> rows);

  bool contains(std::size_t index) const;

 private:
  bool opens_section(std::size_t index) const;
  bool is_title() const;

  std::span<const Row> rows_;
  bool are_items_marked_;
  bool are_items_split_;
  bool has_sections_ = false;
};

}  // namespace wordrace::word_file
