#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rows.hpp"

namespace wordrace::word_file {

/// The text split into columns by the separator that suits it best. It may still prove to be a list.
struct Sheet {
  enum class Kind : std::uint8_t {
    columns,   ///< `planet,a large body`
    glossary,  ///< `planet - a large body`
    lines,     ///< `Week 1: planet, orbit`, which has columns only if the host says so
  };

  Kind kind = Kind::columns;
  std::vector<Row> rows;
};

/// Takes off what a program put around the text: Excel's `sep=;` line, the brackets of a JSON array,
/// quotes around every whole line. Line numbers stay as they were.
std::string unwrap(std::string text);

/// `lines` are the rows of `text` split at `any_separator`.
Sheet find_columns(std::string_view text, std::span<const Row> lines);

/// The rows that a layout is judged by, so that judging a long file costs no more than a short one.
std::span<const Row> sample(std::span<const Row> rows);

}  // namespace wordrace::word_file
