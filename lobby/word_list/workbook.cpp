#include "workbook.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <pugixml.hpp>
#include <zip.h>

#include "wordrace/base/limits.hpp"
#include "wordrace/base/take_until.hpp"
#include "wordrace/lobby/word_file.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "articles.hpp"
#include "cleaning.hpp"

namespace wordrace::word_file {
namespace {

using Node = pugi::xml_node;

constexpr std::size_t max_sheets = 50;
constexpr const char* workbook_part = "xl/workbook.xml";

Refusal damaged_workbook(std::string_view part) {
  return {Fault::no_words, "workbook_damaged", {{"part", text::excerpt(part)}}};
}

/// Some writers give every name a namespace's prefix.
bool is_named(const auto& node, std::string_view name) {
  const std::string_view full = node.name();
  return full.substr(full.find(':') + 1) == name;
}

Node child(Node parent, std::string_view name) {
  return parent.find_child([&](Node node) { return is_named(node, name); });
}

/// The zip file's parts, as XML. It counts the bytes that come out, whatever size the headers claim.
class Package {
 public:
  explicit Package(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) zip_source_free(source);
  }

  bool has(const char* name) const { return zip_ && zip_name_locate(zip_.get(), name, 0) >= 0; }

  Result<pugi::xml_document> read(const std::string& name) {
    zip_stat_t facts;
    // The format allows no other method, and others cost more to unpack.
    if (zip_stat(zip_.get(), name.c_str(), 0, &facts) != 0 ||
        (facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE)) {
      return damaged_workbook(name);
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), facts.index, 0),
                                                                  zip_fclose);
    if (!file) return damaged_workbook(name);
    std::string xml;
    std::array<char, 16 * limits::kib> chunk{};
    while (const zip_int64_t size = zip_fread(file.get(), chunk.data(), chunk.size())) {
      if (size < 0) return damaged_workbook(name);
      unpacked_ += static_cast<std::size_t>(size);
      if (unpacked_ > max_unpacked_mib * limits::mib)
        return Refusal{Fault::no_words, "workbook_too_large", {{"mib", max_unpacked_mib}}};
      xml.append(chunk.data(), static_cast<std::size_t>(size));
    }
    pugi::xml_document document;
    constexpr unsigned options = pugi::parse_default | pugi::parse_ws_pcdata_single;
    if (!document.load_buffer(xml.data(), xml.size(), options)) return damaged_workbook(name);
    return document;
  }

 private:
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::size_t unpacked_ = 0;
};

/// A string's own text and that of its styled runs, but not its phonetic guide.
std::string text_of(Node string) {
  std::string text;
  for (const Node part : string) {
    if (is_named(part, "t")) text += part.text().get();
    if (is_named(part, "r")) text += child(part, "t").text().get();
  }
  boost::replace_all(text, "_x000D_", " ");  // Excel's carriage return.
  return text;
}

/// What the workbook's other parts refer to.
struct Index {
  std::map<std::string, std::string> parts;  ///< By the id of their relationship.
  std::vector<std::string> strings;
};

Result<Index> read_index(Package& package) {
  const auto relationships = package.read("xl/_rels/workbook.xml.rels");
  if (!relationships) return relationships.error();
  Index index;
  std::string strings_part;
  for (const Node link : relationships->document_element()) {
    const std::string target = link.attribute("Target").value();
    const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
    index.parts[link.attribute("Id").value()] = part;
    if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) strings_part = part;
  }
  if (strings_part.empty()) return index;
  const auto strings = package.read(strings_part);
  if (!strings) return strings.error();
  for (const Node string : strings->document_element()) {
    if (is_named(string, "si")) index.strings.push_back(text_of(string));
  }
  return index;
}

/// Nothing if the cell refers to a string that is not there.
std::optional<std::string> value_of(Node cell, const Index& index) {
  const std::string_view type = cell.attribute("t").value();
  if (type == "inlineStr") return text_of(child(cell, "is"));
  const pugi::xml_text value = child(cell, "v").text();
  if (value.empty()) return "";
  if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";  // What becomes of the word `true`.
  if (type != "s") return value.get();
  return value.as_uint() < index.strings.size() ? std::optional(index.strings[value.as_uint()])
                                                : std::nullopt;
}

/// From 1, for a reference such as `AB12`; 0 if there is none.
std::size_t column_of(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : reference.substr(0, 3)) {
    if (letter >= 'A' && letter <= 'Z') column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
  }
  return column;
}

/// Empty rows and cells are left out of the file, so each one says where it stands.
Result<Done> write_sheet(Package& package, const std::string& part, const Index& index, CellWriter& writer) {
  const auto sheet = package.read(part);
  if (!sheet) return sheet.error();
  std::size_t line = 0;
  for (const Node row : child(sheet->document_element(), "sheetData")) {
    line = std::max<std::size_t>(line + 1, row.attribute("r").as_uint());
    std::size_t column = 0;
    for (const Node cell : row) {
      column = std::max(column + 1, column_of(cell.attribute("r").value()));
      const auto value = value_of(cell, index);
      if (!value) return damaged_workbook(part);
      if (const auto written = writer.write(line - 1, column - 1, *value); !written) return written;
    }
  }
  return Done{};
}

/// Two cells near the top with a word each, which a cover or a sheet of instructions lacks.
bool has_words(std::string_view text) {
  text = text.substr(0, 16 * limits::kib);
  int words = 0;
  while (!text.empty() && words < 2) {
    for (std::string_view row = take_until(text, '\n'); !row.empty() && words < 2;)
      words += is_word(without_article(take_until(row, '\t'), "")) ? 1 : 0;
  }
  return words == 2;
}

}  // namespace

Result<Source> read_workbook(std::string_view bytes) {
  Package package(bytes);
  if (!package.has(workbook_part)) return Refusal{Fault::no_words, "file_is_archive"};
  const auto workbook = package.read(workbook_part);
  if (!workbook) return workbook.error();
  auto index = read_index(package);
  if (!index) return index.error();

  CellWriter writer;
  std::size_t tried = 0;
  std::optional<Source> first_with_text;
  for (const Node sheet : child(workbook->document_element(), "sheets")) {
    if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
    if (++tried > max_sheets) break;
    const auto id = sheet.find_attribute([](pugi::xml_attribute each) { return is_named(each, "id"); });
    const auto written = write_sheet(package, index->parts[id.value()], *index, writer);
    if (!written) return written.error();
    // A single column may hold whole lines that were pasted into it.
    const auto shape = writer.has_columns() ? Source::Shape::cells : Source::Shape::text;
    Source source{.text = writer.take_text(),
                  .shape = shape,
                  .sheet_name = text::excerpt(sheet.attribute("name").value())};
    if (has_words(source.text)) return source;
    if (!first_with_text && has_letter(source.text)) first_with_text = std::move(source);
  }
  if (first_with_text) return *first_with_text;
  return Refusal{Fault::no_words, "workbook_is_empty"};
}

}  // namespace wordrace::word_file
