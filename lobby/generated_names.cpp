// Names such as "Brisk Otter", from each catalogue's names.json.
#include <algorithm>
#include <map>

#include "wordrace/base/embedded.hpp"
#include "wordrace/base/json.hpp"
#include "wordrace/lobby/names.hpp"

namespace wordrace::lobby {
namespace {

/// What goes around an animal, and the animals that it agrees with.
struct NamePattern {
  std::string before;
  std::string after;
  std::shared_ptr<const std::vector<std::string>> animals;

  bool makes(std::string_view name) const {
    if (!name.starts_with(before)) return false;
    name.remove_prefix(before.size());
    return name.ends_with(after) &&
           std::ranges::count(*animals, name.substr(0, name.size() - after.size())) > 0;
  }
};

using PatternsByLanguage = std::map<std::string_view, std::vector<NamePattern>>;

PatternsByLanguage read_name_patterns() {
  using Texts = std::vector<std::string>;
  PatternsByLanguage all;
  for (const EmbeddedFile& file : name_files()) {
    const json::value groups = json::parse(file.bytes);
    for (const json::value& group : groups.as_array()) {
      const auto animals = std::make_shared<const Texts>(json::value_to<Texts>(group.at("animals")));
      for (const std::string& pattern : json::value_to<Texts>(group.at("patterns"))) {
        const std::size_t gap = pattern.find('*');
        all[file.folder()].push_back({pattern.substr(0, gap), pattern.substr(gap + 1), animals});
      }
    }
  }
  return all;
}

const PatternsByLanguage& name_patterns() {
  static const PatternsByLanguage patterns = read_name_patterns();
  return patterns;
}

}  // namespace

std::string generate_name(Random& random, const NameSet& taken, std::string_view language) {
  const auto& patterns = name_patterns().at(name_patterns().contains(language) ? language : "en");
  // Each language has over twice as many names as a challenge has runs, so this ends quickly.
  while (true) {
    const NamePattern& pattern = random.pick(patterns);
    std::string name = pattern.before + random.pick(*pattern.animals) + pattern.after;
    if (!taken.has_one_like(name)) return name;
  }
}

bool is_generated(std::string_view name) {
  return std::ranges::any_of(name_patterns(), [&](const auto& language) {
    return std::ranges::any_of(language.second, [&](const NamePattern& each) { return each.makes(name); });
  });
}

}  // namespace wordrace::lobby
