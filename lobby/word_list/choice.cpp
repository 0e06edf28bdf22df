#include "choice.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "cleaning.hpp"
#include "column_names.hpp"
#include "language_names.hpp"

namespace wordrace::word_file {
namespace {

constexpr std::size_t rows_looked_up = 50;
constexpr std::size_t columns_looked_up = 32;

/// What the dictionary makes of the top of a column.
struct Tally {
  std::size_t texts = 0;
  std::size_t known = 0;  ///< Different words, so that `noun`, `verb`, `noun` does not pass for the list.

  bool is_mostly_known() const { return known * 2 > texts; }
};

/// Whether most rows have several cells with text, as a table's do.
bool is_grid(const Sheet& sheet) {
  if (sheet.kind == Sheet::Kind::lines) return false;
  const auto rows = sample(sheet.rows);
  const auto split = std::ranges::count_if(
      rows, [](const Row& row) { return std::ranges::count_if(row.cells, has_letter) > 1; });
  return split >= 2 && split * 3 >= std::ssize(rows) * 2;
}

class Chooser {
 public:
  Chooser(const Sheet& sheet, std::optional<Table> look, const scoring::Language& language)
      : rows_(sheet.rows), width_(width_of(rows_)), is_grid_(is_grid(sheet)), language_(language) {
    if (look) choice_.header = look->header;
    choice_.table = std::move(look);
  }

  /// A lobby is English by default, which says little about its list. There the dictionary only suggests.
  void suggest_column() {
    if (!is_grid_ && !choice_.table) return;
    std::vector<Tally> tallies;
    tallies.reserve(columns_looked_up);
    for (std::size_t column = 0; column < std::min(width_, columns_looked_up); ++column)
      tallies.push_back(tally(body(), column));
    const auto best = std::ranges::max_element(tallies, {}, &Tally::known);
    if (best == tallies.end() || !best->is_mostly_known()) return;
    const auto column = static_cast<std::size_t>(best - tallies.begin());
    const auto rivals =
        std::ranges::count_if(tallies, [&](const Tally& other) { return other.known * 2 >= best->known; }) -
        1;

    const std::size_t looked = choice_.table ? choice_.table->columns.front() : 0;
    const bool stands_out = choice_.table ? 2 * best->known > 3 * tally(body(), looked).known : rivals == 0;
    if (!stands_out) {
      if (choice_.table && !choice_.header && rivals > 0 && has_only_words()) offer({.column = 0});
    } else if (is_english()) {
      offer({.column = column + 1});
    } else {
      if (choice_.header && column_name(rows_[*choice_.header].cell(looked)) >= ColumnName::likely_words)
        offer({.column = looked + 1});
      set_column(column + 1);
    }
  }

  void suggest_header() {
    if (!choice_.table || rows_.size() < 2) return;
    const std::size_t column = choice_.table->columns.front();
    if (choice_.header) {
      if (*choice_.header == 0 && width_ == 1) return weigh_lone_header();
      const Row& names = rows_[*choice_.header];
      const auto is_plain = [](std::string_view name) { return column_name(name) == ColumnName::unknown; };
      if (width_ > 1 && knows(names.cell(column)) && std::ranges::all_of(names.cells, is_plain))
        offer({.header = false});
      return;
    }
    const std::size_t top = top_row();
    const auto below = rows_.subspan(top + 1);
    if (below.empty() || rows_[top].filled_cells() < 2) return;
    const std::string& tag = language_.alphabet().tag;
    if (names_languages(rows_[top], tag) && !names_languages(below.front(), tag)) {
      choice_.header = top;
      if (choice_.other_reading && choice_.other_reading->column == 0) choice_.other_reading.reset();
    } else if (const Tally rest = tally(below, column);
               rest.known >= 2 && rest.known == rest.texts && !knows(rows_[top].cell(column))) {
      offer({.header = true});  // Or the list starts with its one rare word.
    }
  }

  /// A list that is typed in pairs, or pasted from a spreadsheet, may be a table whatever the dictionary
  /// says.
  void doubt_list() {
    if (!choice_.table && is_grid_ && (width_ == 2 || rows_.back().separator == '\t')) offer({.column = 1});
  }

  /// Counted from 1, with 0 for a list.
  void set_column(std::size_t number) {
    if (number == 0) return choice_.table.reset();
    if (!choice_.table) choice_.table.emplace();
    if (choice_.table->columns.empty() || choice_.table->columns.front() != number - 1)
      choice_.table->columns = {number - 1};
  }

  void set_header(bool has_header) {
    choice_.keeps_first_row = !has_header;
    if (has_header && !choice_.header) choice_.header = top_row();
    if (!has_header) choice_.header.reset();
    if (!has_header && width_ == 1) choice_.table.reset();
  }

  /// The first column that holds text, other than the one of clues.
  std::size_t first_text_column(std::size_t clue_column) const {
    for (std::size_t column = 0; column < std::min(width_, columns_looked_up); ++column) {
      if (column + 1 != clue_column && tally(body(), column).texts > 0) return column + 1;
    }
    return 1;
  }

  Choice& choice() { return choice_; }

 private:
  bool is_english() const { return language_.alphabet().tag == "en"; }
  std::span<const Row> body() const { return rows_.subspan(choice_.header ? *choice_.header + 1 : 0); }

  void offer(Options other) {
    if (!choice_.other_reading) choice_.other_reading = std::move(other);
  }

  bool knows(std::string_view cell) const {
    const auto found = find_word(cell, language_);
    return found && language_.accepts(found->word);
  }

  Tally tally(std::span<const Row> rows, std::size_t column) const {
    std::size_t texts = 0;
    std::set<std::string_view> known;
    for (const Row& row : rows.first(std::min(rows.size(), rows_looked_up))) {
      if (is_marker(row.cell(column))) continue;
      ++texts;
      if (knows(row.cell(column))) known.insert(row.cell(column));
    }
    return {texts, known.size()};
  }

  bool has_only_words() const {
    return std::ranges::all_of(sample(rows_), [&](const Row& row) {
      return row.cells.size() <= columns_looked_up &&
             std::ranges::all_of(row.cells, [&](std::string_view cell) {
               return static_cast<bool>(find_word(cell, language_));
             });
    });
  }

  /// Where a header would be: below any titles and remarks.
  std::size_t top_row() const {
    const auto top = std::ranges::find_if(rows_, [&](const Row& row) {
      return !is_comment(row.text) && (!is_grid_ || row.filled_cells() > 1);
    });
    return top == rows_.end() ? 0 : static_cast<std::size_t>(top - rows_.begin());
  }

  /// `parole` heads a list in Italian, but is one of the words in French.
  void weigh_lone_header() {
    const std::string_view name = rows_[0].first_filled_cell();
    const bool is_like_the_rest = has_capital(name) == has_capital(rows_[1].first_filled_cell());
    if (!is_like_the_rest || !knows(name) || !tally(body(), 0).is_mostly_known()) return;
    const bool is_header = means_words(name, language_.alphabet().tag) || means_words(name, "en");
    set_header(is_header);
    offer({.header = !is_header});
  }

  std::span<const Row> rows_;
  std::size_t width_;
  bool is_grid_;
  const scoring::Language& language_;
  Choice choice_;
};

Result<Done> check(const Options& options, std::size_t width) {
  if (options.clue_column > 0 && options.column == options.clue_column)
    return Refusal{Fault::bad_request, "same_column"};
  if (options.clue_column > 0 && options.column == 0) return Refusal{Fault::bad_request, "clues_need_column"};
  const std::size_t last = std::max(options.column.value_or(0), options.clue_column.value_or(0));
  if (last > width) return Refusal{Fault::no_words, "no_such_column", {{"column", last}, {"columns", width}}};
  return Done{};
}

}  // namespace

Result<Choice> choose(const Sheet& sheet, std::optional<Table> look, const Source& source,
                      const scoring::Language& language, const Options& options) {
  if (const auto fine = check(options, width_of(sheet.rows)); !fine) return fine.error();
  // A program that calls a member `word` means it, whatever language the clues are in.
  const bool is_named_for_certain =
      source.shape == Source::Shape::records && look &&
      column_name(sheet.rows.front().cell(look->columns.front())) == ColumnName::words;
  Chooser chooser(sheet, std::move(look), language);
  Choice& choice = chooser.choice();
  const std::size_t clue_column = options.clue_column.value_or(0);

  if (options.header && !source.is_only_entries()) chooser.set_header(*options.header);
  if (options.column) {
    chooser.set_column(*options.column);
  } else {
    if (!is_named_for_certain) chooser.suggest_column();
    const bool needs_column = choice.table ? choice.table->columns.front() + 1 == clue_column
                                           : clue_column > 0 || choice.header.has_value();
    if (needs_column) chooser.set_column(chooser.first_text_column(clue_column));
    chooser.doubt_list();
  }
  if (!options.header && !source.is_only_entries()) chooser.suggest_header();

  if (choice.table) {
    Table& table = *choice.table;
    table.header = choice.header;
    if (!options.clue_column) table.clue_column = find_clue_column(sheet.rows, table);
    if (clue_column > 0) table.clue_column = clue_column - 1;
  }
  return choice;
}

std::size_t width_of(std::span<const Row> rows) {
  std::size_t width = 0;
  for (const Row& row : rows) {
    const auto last = std::ranges::find_if_not(row.cells.rbegin(), row.cells.rend(), &std::string::empty);
    width = std::max(width, static_cast<std::size_t>(row.cells.rend() - last));
  }
  return std::min(width, max_columns);
}

}  // namespace wordrace::word_file
