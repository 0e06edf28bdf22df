#include "wordrace/lobby/settings.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <fmt/core.h>

#include "wordrace/lobby/spellings.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::lobby {
namespace {

struct Range {
  std::string_view name;
  int Settings::* setting;
  int min;
  int max;
};

constexpr std::array ranges{
    Range{"rounds", &Settings::rounds, 1, 20},
    Range{"round_seconds", &Settings::round_seconds, 10, 600},
    Range{"pause_seconds", &Settings::pause_seconds, 0, 60},
    Range{"word_length", &Settings::word_length, scoring::min_word_length, scoring::max_word_length},
    Range{"max_guesses", &Settings::max_guesses, 3, 12},
    Range{"max_players", &Settings::max_players, 2, 200},
};

/// What the value should have been, if it was not taken.
using Wanted = std::optional<std::string>;

Wanted assign(std::string_view name, int& setting, const SettingValue& value) {
  const Range& range = *std::ranges::find(ranges, name, &Range::name);
  const auto* number = std::get_if<std::int64_t>(&value);
  if (!number || *number < range.min || *number > range.max) {
    return fmt::format("a whole number from {} to {}", range.min, range.max);
  }
  setting = static_cast<int>(*number);
  return std::nullopt;
}

Wanted assign(std::string_view /*name*/, bool& setting, const SettingValue& value) {
  if (!std::holds_alternative<bool>(value)) return "true or false";
  setting = std::get<bool>(value);
  return std::nullopt;
}

template <class Enum>
Wanted assign(std::string_view /*name*/, Enum& setting, const SettingValue& value) {
  std::string choices;
  bool taken = false;
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>([&](auto choice) {
    choices += fmt::format("{}\"{}\"", choices.empty() ? "" : " or ", choice.name);
    if (value != SettingValue(std::string(choice.name))) return;
    setting = choice.value;
    taken = true;
  });
  return taken ? Wanted() : choices;
}

}  // namespace

bool is_in_range(const Settings& settings) {
  return std::ranges::all_of(ranges, [&](const Range& range) {
    return settings.*range.setting >= range.min && settings.*range.setting <= range.max;
  });
}

Result<Settings> patched(Settings settings, const SettingsPatch& patch) {
  using Fields = boost::describe::describe_members<Settings, boost::describe::mod_public>;
  for (const auto& change : patch) {
    const std::string& name = change.first;
    bool known = false;
    Wanted wanted;
    boost::mp11::mp_for_each<Fields>([&](auto field) {
      if (name != field.name) return;
      known = true;
      wanted = assign(name, settings.*field.pointer, change.second);
    });
    if (!known)
      return Refusal{Fault::bad_setting, fmt::format("There is no setting \"{}\".", text::excerpt(name))};
    if (wanted) return Refusal{Fault::bad_setting, fmt::format("{} must be {}.", name, *wanted)};
  }
  return settings;
}

}  // namespace wordrace::lobby
