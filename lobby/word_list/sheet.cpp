#include "sheet.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "cleaning.hpp"

namespace wordrace::word_file {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view aligning_spaces = "  ";

/// Splits `planet - a large, round body` in two, unless a column's separator comes before `mark`.
std::optional<std::vector<std::string>> split_gloss(std::string_view line, std::string_view mark) {
  const std::string_view item = without_marker(line);
  const std::size_t at = item.find(mark);
  if (at == std::string_view::npos || at == 0 || at > item.find_first_of(any_separator) || is_comment(line))
    return std::nullopt;
  const std::string_view gloss = trim(item.substr(at + mark.size()));
  if (gloss.empty()) return std::nullopt;
  return std::vector{std::string(trim(item.substr(0, at))), std::string(gloss)};
}

/// The mark that sets words apart from their definitions on most lines, and soonest.
std::optional<std::string_view> find_gloss_mark(std::span<const Row> lines) {
  std::optional<std::string_view> best;
  std::ptrdiff_t best_score = 0;
  for (const std::string_view mark : {" - ", "- ", "–", "—", ":", "=", "->", "→", " (", " / "}) {
    std::size_t glossed = 0;
    std::ptrdiff_t score = 0;
    for (const Row& line : lines) {
      const auto cells = split_gloss(line.text, mark);
      if (!cells) continue;
      ++glossed;
      // A word before the mark outweighs any difference in position.
      score +=
          (is_word(cells->front()) ? 1000 : 100) - std::min<std::ptrdiff_t>(std::ssize(cells->front()), 99);
    }
    if (glossed >= 2 && glossed * 2 >= lines.size() && score > best_score) {
      best = mark;
      best_score = score;
    }
  }
  return best;
}

bool is_labelled_list(const Row& line) {
  const auto cells = split_gloss(line.text, ":");
  if (!cells || line.filled_cells() < (is_word(cells->front()) ? 3 : 2)) return false;
  const auto items = std::span(line.cells).subspan(1);
  return std::ranges::count_if(items, is_word) * 3 >= std::ssize(items) * 2;
}

/// The separator that comes first on the most lines. Definitions are full of commas, but come later.
std::optional<char> find_separator(std::span<const Row> lines) {
  const auto votes = [&](char separator) { return std::ranges::count(lines, separator, &Row::separator); };
  const auto lines_with = [&](char separator) {
    return std::ranges::count_if(
        lines, [&](const Row& line) { return line.text.find(separator) != std::string_view::npos; });
  };
  // Nobody types a tab inside a cell, so it wins wherever it stands.
  if (lines_with('\t') == std::ssize(lines) && votes('\t') > 0) return '\t';
  const char best = std::ranges::max({'\t', '|', ';', ','}, {}, votes);
  return votes(best) > 0 ? std::optional(best) : std::nullopt;
}

bool is_aligned_by_spaces(std::span<const Row> lines) {
  const auto is_aligned = [](const Row& line) {
    const std::string_view item = without_marker(line.text);
    const std::size_t gap = item.find(aligning_spaces);
    const std::string_view rest = gap == std::string_view::npos ? "" : trim(item.substr(gap));
    return !rest.empty() && gap < item.find_first_of(any_separator) &&
           any_separator.find(rest.front()) == std::string_view::npos;
  };
  return std::ranges::count_if(lines, is_aligned) * 2 > std::ssize(lines);
}

template <class Split>
std::vector<Row> split_lines(std::string_view text, Split split) {
  std::vector<Row> rows = split_rows(text, "");
  for (Row& row : rows) row.cells = split(row.text);
  return rows;
}

/// A spreadsheet saves this when comma-separated lines were pasted into its first column.
std::optional<std::string> unquote_lines(std::string_view text) {
  if (!trim(text).starts_with('"')) return std::nullopt;
  const auto rows = split_rows(text, any_separator);
  const auto holds_a_row = [](const Row& row) {
    return row.cells.size() == 1 && row.cells.front().find_first_of(any_separator) != std::string_view::npos;
  };
  if (!std::ranges::all_of(rows, holds_a_row)) return std::nullopt;
  std::string unquoted;
  int line = 1;
  for (const Row& row : rows) {
    for (; line < row.line; ++line) unquoted += '\n';
    unquoted += row.cells.front();
    line += static_cast<int>(std::ranges::count(row.cells.front(), '\n'));
  }
  return unquoted;
}

}  // namespace

std::string unwrap(std::string text) {
  constexpr std::size_t max_hint_bytes = 16;  // `sep=;`, perhaps quoted and padded to the table's width
  const std::string_view first_line = std::string_view(text).substr(0, text.find('\n'));
  if ((first_line.starts_with("sep=") || first_line.starts_with("\"sep=")) &&
      first_line.size() < max_hint_bytes) {
    text.erase(0, first_line.size());
  }
  const std::string_view content = trim(text);
  if (content.starts_with('[') && content.find(']') == content.size() - 1) {
    text[text.find('[')] = ' ';
    text[text.find(']')] = ' ';
  }
  return unquote_lines(text).value_or(text);
}

Sheet find_columns(std::string_view text, std::span<const Row> lines) {
  lines = sample(lines);
  // `Week 1: planet, orbit, comet` has no columns.
  if (std::ranges::count_if(lines, is_labelled_list) * 3 >= std::ssize(lines) * 2) return {};
  if (const auto mark = find_gloss_mark(lines)) {
    const auto split = [&](std::string_view line) {
      // A word processor turns some hyphens into dashes and leaves others.
      for (const std::string_view other : {*mark, " - "sv, "- "sv, " -"sv, "–"sv, "—"sv}) {
        if (auto cells = split_gloss(line, other)) return std::move(*cells);
      }
      return std::vector{std::string(trim(line))};
    };
    return {Sheet::Kind::glossary, split_lines(text, split)};
  }
  if (is_aligned_by_spaces(lines)) {
    const auto split = [](std::string_view line) { return split_at(line, aligning_spaces); };
    return {Sheet::Kind::columns, split_lines(text, split)};
  }
  return {Sheet::Kind::columns, split_rows(text, std::string(1, find_separator(lines).value_or(',')))};
}

std::span<const Row> sample(std::span<const Row> rows) {
  constexpr std::size_t sampled_rows = 200;
  return rows.first(std::min(rows.size(), sampled_rows));
}

}  // namespace wordrace::word_file
