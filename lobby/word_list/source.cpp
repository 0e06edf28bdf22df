#include "source.hpp"

#include <algorithm>
#include <utility>

#include "wordrace/base/limits.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "characters.hpp"
#include "decoding.hpp"
#include "json_list.hpp"
#include "rows.hpp"
#include "sheet.hpp"
#include "workbook.hpp"

namespace wordrace::word_file {
namespace {

std::string as_quoted_cell(std::string_view cell) {
  std::string text = "\"";
  for (const char byte : cell) text.append(byte == '"' ? 2 : 1, byte);
  return text + '"';
}

}  // namespace

Result<Source> open_source(std::string_view bytes, const std::optional<std::string>& charset) {
  if (charset && !is_known_charset(*charset))
    return Refusal{Fault::bad_request, "no_such_charset", {{"charset", text::excerpt(*charset)}}};
  if (bytes.starts_with("PK\x03\x04")) return read_workbook(bytes);

  const auto decoded = decode(bytes, charset);
  if (!decoded) return decoded.error();
  auto source = read_json_list(decoded->text).value_or(Source{});
  if (!source) return source;
  if (source->shape == Source::Shape::text) source->text = unwrap(plain_characters(decoded->text));
  source->encoding = decoded->encoding;
  source->is_encoding_assumed = !charset && decoded->encoding == windows_1252;
  return source;
}

Result<Done> CellWriter::write(std::size_t row, std::size_t column, std::string_view cell) {
  if (cell.empty()) return Done{};
  if (row > row_) column_ = 0;
  const std::size_t line_ends = row > row_ ? row - row_ : 0;
  // Two cells that claim one place must not run together into one word.
  const std::size_t least_tabs = line_ends == 0 && is_cell_filled_ ? 1 : 0;
  const std::size_t tabs = std::max(column > column_ ? column - column_ : 0, least_tabs);
  constexpr std::size_t least_cell_bytes = 4;  // The work on a cell does not shrink with it.
  constexpr std::size_t most = limits::word_list_bytes;
  spent_ +=
      std::min(line_ends, most + 1) + std::min(tabs, most + 1) + std::max(cell.size(), least_cell_bytes);
  if (spent_ > most) return Refusal{Fault::no_words, "cells_too_large", {{"kib", most / limits::kib}}};

  std::string plain = plain_characters(text::decode(cell));
  std::ranges::replace_if(plain, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  text_.append(line_ends, '\n')
      .append(tabs, '\t')
      .append(trim(plain).starts_with('"') ? as_quoted_cell(plain) : plain);
  row_ += line_ends;
  column_ += tabs;
  is_cell_filled_ = true;
  has_columns_ = has_columns_ || column_ > 0;
  return Done{};
}

std::string CellWriter::take_text() {
  row_ = column_ = 0;
  is_cell_filled_ = has_columns_ = false;
  return std::exchange(text_, {});
}

}  // namespace wordrace::word_file
