#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wordrace/base/result.hpp"

namespace wordrace::word_file {

/// A file of any format as plain text.
struct Source {
  /// How much the format has already said of the layout. All but `text` have tabs between their cells.
  enum class Shape : std::uint8_t {
    text,     ///< Nothing.
    cells,    ///< Where the cells end.
    items,    ///< Each row is one word.
    pairs,    ///< Each row is a word and its clue.
    records,  ///< The first row names the columns, and each of the others is an entry.
  };

  std::string text;
  Shape shape = Shape::text;
  std::string encoding = "UTF-8";
  bool is_encoding_assumed = false;  ///< Neither the host nor the bytes said which it is.
  std::string sheet_name;

  /// Whether it can have no title, heading or total among its rows.
  bool is_only_entries() const { return shape > Shape::cells; }
};

Result<Source> open_source(std::string_view bytes, const std::optional<std::string>& charset);

/// Writes cells as a `Source`'s text. One cell can stand for much more than its size in the file, so the
/// text is held to what a text file could be.
class CellWriter {
 public:
  /// Rows and columns count from 0, and only go forward. Cells may hold any bytes.
  Result<Done> write(std::size_t row, std::size_t column, std::string_view cell);

  bool has_columns() const { return has_columns_; }
  /// Gives the text, and starts another within what is left of the bound.
  std::string take_text();

 private:
  std::string text_;
  std::size_t spent_ = 0;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  bool is_cell_filled_ = false;
  bool has_columns_ = false;
};

}  // namespace wordrace::word_file
