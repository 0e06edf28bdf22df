#include "wordrace/languages/built_in.hpp"

#include <deque>
#include <fstream>
#include <mutex>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "wordrace/base/embedded.hpp"
#include "wordrace/base/limits.hpp"

namespace wordrace::languages {
namespace {

namespace fs = std::filesystem;
using scoring::Accents;
using scoring::Language;

/// `read` gives the bytes of a file of the folder, if it has that file.
Language::Files files_from(const auto& read) {
  const auto needed = [&](const std::string& name) {
    const std::optional<std::string_view> bytes = read(name);
    if (!bytes) throw std::runtime_error(name + " is missing");
    return *bytes;
  };
  return {needed("language.json"),       needed("guesses.dawg"),        needed("everyday.txt"),
          read("easy.txt").value_or(""), read("rude.txt").value_or(""), read("definitions.txt").value_or("")};
}

class Shelf final : public scoring::Languages {
 public:
  Shelf() {
    for (const EmbeddedFile& file : language_files()) {
      if (file.name.ends_with("/language.json")) add_built_in(std::string(file.folder()));
    }
  }

  void add_folder(const fs::path& folder) try {
    if (tags_.size() >= limits::languages)
      throw std::runtime_error(fmt::format("a server can have at most {} languages", limits::languages));
    const Language::Files files =
        files_from([&](const std::string& name) { return read_file(folder / name); });
    const Language language(files);
    language.check();
    const std::string& tag = language.alphabet().tag;
    if (has(tag)) throw std::runtime_error("there is already a language with the tag " + tag);
    tags_.push_back(tag);
    entries_.emplace_back().files = files;
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("cannot use the language in {}: {}", folder.string(), error.what()));
  }

  const std::vector<std::string>& tags() const override { return tags_; }

  const Language& get(std::string_view tag, Accents accents) const override {
    const Entry& entry = entry_of(tag);
    Loaded& loaded = entry.by_accents.at(static_cast<std::size_t>(accents));
    std::call_once(loaded.once, [&] { loaded.language = std::make_unique<Language>(entry.files, accents); });
    return *loaded.language;
  }

  Language glance_at(std::string_view tag) const override {
    const Language::Files& files = entry_of(tag).files;
    return Language({files.description, files.guesses, files.everyday});
  }

 private:
  struct Loaded {
    std::once_flag once;
    std::unique_ptr<Language> language;
  };

  struct Entry {
    Language::Files files;
    mutable std::array<Loaded, 3> by_accents;
  };

  const Entry& entry_of(std::string_view tag) const {
    const auto found = std::ranges::find(tags_, tag);
    return entries_[found == tags_.end() ? 0 : static_cast<std::size_t>(found - tags_.begin())];
  }

  void add_built_in(const std::string& tag) {
    tags_.push_back(tag);
    entries_.emplace_back().files = files_from([&](const std::string& name) {
      const auto files = language_files();
      const auto found = std::ranges::find(files, tag + '/' + name, &EmbeddedFile::name);
      return found == files.end() ? std::nullopt : std::optional(found->bytes);
    });
  }

  std::optional<std::string_view> read_file(const fs::path& path) {
    if (!fs::exists(path)) return std::nullopt;
    if (fs::file_size(path) > limits::language_file_bytes)
      throw std::runtime_error(fmt::format("{} is larger than {} MiB", path.filename().string(),
                                           limits::language_file_bytes / limits::mib));
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error(path.filename().string() + " cannot be read");
    const std::string_view bytes = read_files_.emplace_back((std::ostringstream() << file.rdbuf()).str());
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return bytes.substr(
        path.extension() != ".dawg" && bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  }

  std::vector<std::string> tags_;
  std::deque<Entry> entries_;  // In the order of the tags.
  std::deque<std::string> read_files_;
};

}  // namespace

const scoring::Languages& built_in() {
  static const Shelf shelf;
  return shelf;
}

std::unique_ptr<scoring::Languages> load(const std::optional<fs::path>& more) {
  auto shelf = std::make_unique<Shelf>();
  if (!more) return shelf;
  std::set<fs::path> folders;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(*more, error)) {
    if (entry.is_directory() && !entry.path().filename().string().starts_with('.'))
      folders.insert(entry.path());
  }
  if (error || folders.empty()) {
    throw std::runtime_error(
        fmt::format("cannot load languages from {}: {}", more->string(),
                    error ? error.message() : "it must hold a folder for each language"));
  }
  for (const fs::path& folder : folders) shelf->add_folder(folder);
  return shelf;
}

}  // namespace wordrace::languages
