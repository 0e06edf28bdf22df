#include "json_list.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include <boost/json.hpp>

#include "wordrace/lobby/word_file.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "characters.hpp"
#include "column_names.hpp"

namespace wordrace::word_file {
namespace {

namespace json = boost::json;
using Member = json::key_value_pair;
using Shape = Source::Shape;

/// Gathers the entries of a document, however deep they lie, as the rows of one table.
class Gatherer {
 public:
  void add_list(const json::value& list) {
    list.is_object() ? add_named(list.get_object()) : add_items(list.get_array());
  }

  Result<Source> source() {
    if (!names_.empty()) {
      shape_ = Shape::records;
      Cells& header = *rows_.emplace(rows_.begin());
      for (const auto& [name, column] : names_) header[column] = name;
    }
    CellWriter writer;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (const auto& [column, cell] : rows_[row]) {
        if (const auto written = writer.write(row, column, cell); !written) return written.error();
      }
    }
    return Source{.text = writer.take_text(), .shape = shape_};
  }

 private:
  using Cells = std::map<std::size_t, std::string_view>;

  static std::string_view text_of(const json::value& value) {
    return value.is_string() ? std::string_view(value.get_string()) : "";
  }

  /// Judging a key is slow. Names repeat in every entry, so keys that keep being new are words.
  ColumnName kind_of(const Member& member) {
    constexpr std::size_t most_names = 2'000;
    if (kinds_.size() == most_names && !kinds_.contains(member.key())) return ColumnName::unknown;
    const auto [known, is_new] = kinds_.try_emplace(member.key());
    if (is_new) {
      const bool is_label = member.key() == "title" || member.key() == "name";
      known->second = is_label ? ColumnName::aside : column_name(member.key());
    }
    return known->second;
  }

  bool names_words(const Member& member) { return kind_of(member) >= ColumnName::likely_words; }

  bool has_word(const json::object& object) {
    return std::ranges::any_of(
        object, [&](const Member& member) { return member.value().is_string() && names_words(member); });
  }

  bool has_only_known_names(const json::object& object) {
    return std::ranges::all_of(object,
                               [&](const Member& member) { return kind_of(member) != ColumnName::unknown; });
  }

  /// The members that may hold entries: those named for words, or else all but `tags` and the like.
  std::vector<const Member*> lists_in(const json::object& object) {
    std::vector<const Member*> named;
    std::vector<const Member*> others;
    for (const Member& member : object) {
      if (!member.value().is_structured()) continue;
      if (names_words(member)) named.push_back(&member);
      if (kind_of(member) != ColumnName::aside) others.push_back(&member);
    }
    return named.empty() ? others : named;
  }

  void add_items(const json::array& items) {
    for (const json::value& item : items) {
      if (item.is_object()) {
        add_object(item.get_object());
      } else if (item.is_array()) {
        add_cells(item.get_array());
      } else {
        rows_.push_back({{0, text_of(item)}});
      }
    }
  }

  /// An array's object is one entry, unless it only labels a list: `{"title": "Ponds", "items": […]}`.
  void add_object(const json::object& object) {
    const auto lists = lists_in(object);
    const bool has_only_labels = std::ranges::all_of(object, [&](const Member& member) {
      return !member.value().is_string() || kind_of(member) == ColumnName::aside;
    });
    if (lists.empty() || has_word(object) || !(has_only_labels || names_words(*lists.front())))
      return add_record(object);
    for (const Member* list : lists) add_list(list->value());
  }

  /// Any other object holds lists by name, or what is known of each word by the word.
  void add_named(const json::object& object) {
    if (has_word(object) && has_only_known_names(object)) return add_record(object);
    const auto is_about_its_key = [&](const Member& member) {
      const json::object* facts = member.value().if_object();
      return facts && !facts->empty() && lists_in(*facts).empty() && has_only_known_names(*facts);
    };
    if (std::ranges::all_of(object, is_about_its_key)) {
      for (const Member& member : object) {
        const json::object& facts = member.value().get_object();
        add_record(facts, has_word(facts) ? "" : std::string_view(member.key()));
      }
      return;
    }
    const auto lists = lists_in(object);
    for (const Member* list : lists) add_list(list->value());
    if (!lists.empty()) return;
    shape_ = Shape::pairs;
    for (const Member& member : object) rows_.push_back({{0, member.key()}, {1, text_of(member.value())}});
  }

  void add_record(const json::object& object, std::string_view word = "") {
    Cells& cells = rows_.emplace_back();
    const auto add = [&](std::string_view name, std::string_view cell) {
      if (cell.empty() || (names_.size() == max_columns && !names_.contains(name))) return;
      cells[names_.try_emplace(name, names_.size()).first->second] = cell;
    };
    add("word", word);
    for (const Member& member : object) add(member.key(), text_of(member.value()));
  }

  void add_cells(const json::array& array) {
    if (std::ranges::any_of(array, &json::value::is_object)) return add_items(array);
    // Anything but plain pairs is judged as a spreadsheet would be.
    const auto is_name = [](const json::value& cell) {
      return column_name(text_of(cell)) != ColumnName::unknown;
    };
    const bool is_header = rows_.empty() && std::ranges::all_of(array, is_name);
    shape_ = array.size() == 2 && !is_header && shape_ != Shape::cells ? Shape::pairs : Shape::cells;
    Cells& cells = rows_.emplace_back();
    for (const json::value& cell : array) cells.emplace(cells.size(), text_of(cell));
  }

  std::vector<Cells> rows_;
  std::map<std::string_view, std::size_t> names_;  ///< The column of each key.
  std::map<std::string_view, ColumnName> kinds_;
  Shape shape_ = Shape::items;
};

/// Less the comments above it, and the fence that comes with it from a chat or a README.
std::u32string_view bare(std::u32string_view text) {
  const auto skip_to = [&](std::size_t at) { text.remove_prefix(std::min(at, text.size())); };
  constexpr std::u32string_view blanks = U"\uFEFF \t\r\n";
  for (skip_to(text.find_first_not_of(blanks)); text.starts_with(U"//") || text.starts_with(U"```");
       skip_to(text.find_first_not_of(blanks))) {
    skip_to(text.find_first_of(U"\r\n"));
  }
  return text.substr(0, text.find_last_not_of(U"` \t\r\n") + 1);
}

std::ptrdiff_t line_ends_in(std::u32string_view text) {
  return std::ranges::count(plain_characters(text), '\n');
}

}  // namespace

std::optional<Result<Source>> read_json_list(std::u32string_view file) {
  const std::u32string_view text = bare(file);
  if (!text.starts_with(U'[') && !text.starts_with(U'{')) return std::nullopt;
  const std::string utf8 = text::encode(text);
  json::parse_options lenient;
  lenient.allow_comments = lenient.allow_trailing_commas = true;
  boost::system::error_code error;
  json::parser parser({}, lenient);
  const std::size_t bytes_read = parser.write(utf8, error);
  if (error) {
    const std::size_t inner = utf8.find_first_not_of(" \t\r\n", 1);
    const bool is_nested = inner != std::string::npos && (utf8[inner] == '{' || utf8[inner] == '[');
    if (utf8.starts_with('[') && !is_nested) return std::nullopt;
    const auto line = 1 + line_ends_in({file.begin(), text.begin()}) +
                      line_ends_in(text::decode(utf8.substr(0, bytes_read)));
    return Refusal{Fault::no_words, "list_is_json", {{"line", line}, {"cause", error.message()}}};
  }
  const json::value document = parser.release();
  Gatherer gatherer;
  gatherer.add_list(document);
  return gatherer.source();
}

}  // namespace wordrace::word_file
