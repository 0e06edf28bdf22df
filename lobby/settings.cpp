#include <algorithm>

#include "wordrace/base/number.hpp"
#include "wordrace/lobby/decide.hpp"
#include "wordrace/lobby/spellings.hpp"
#include "wordrace/scoring/unicode.hpp"

namespace wordrace::lobby {
namespace {

Result<Done> assign(std::string_view name, int& setting, const json::value& value) {
  const SettingRange& range = *std::ranges::find(setting_ranges, name, &SettingRange::name);
  const auto number = whole_number(value);
  if (!number || *number < range.min || *number > range.max)
    return out_of_range(Fault::bad_setting, name, range.min, range.max);
  setting = *number;
  return Done{};
}

Result<Done> assign(std::string_view name, bool& setting, const json::value& value) {
  if (!value.is_bool()) return Refusal{Fault::bad_setting, "not_a_flag", {{"name", name}}};
  setting = value.get_bool();
  return Done{};
}

/// Whether it is a language is for `check_language` to say.
Result<Done> assign(std::string_view /*name*/, std::string& setting, const json::value& value) {
  setting = value.is_string() ? std::string_view(value.get_string()) : "";
  return Done{};
}

template <class Choice>
Result<Done> assign(std::string_view name, Choice& setting, const json::value& value) {
  const auto chosen = read_choice<Choice>(value);
  if (!chosen)
    return Refusal{Fault::bad_setting, "not_a_choice", {{"name", name}, {"choices", choices_of<Choice>()}}};
  setting = *chosen;
  return Done{};
}

}  // namespace

bool is_in_range(const Settings& settings) {
  return std::ranges::all_of(setting_ranges, [&](const SettingRange& range) {
    return settings.*range.setting >= range.min && settings.*range.setting <= range.max;
  });
}

Settings with_door_of(Settings settings, const Settings& other) {
  settings.locked = other.locked;
  settings.max_players = other.max_players;
  return settings;
}

Result<Done> check_language(const Settings& settings, const scoring::Languages& languages) {
  if (!languages.has(settings.language))
    return Refusal{Fault::bad_setting, "not_a_choice", {{"name", "language"}, {"choices", languages.tags()}}};
  return offers_length(languages.get(settings.language, scoring::Accents::usual), Fault::bad_setting,
                       "word_length", settings.word_length);
}

Result<Settings> patched(Settings settings, const SettingsPatch& patch) {
  using Fields = boost::describe::describe_members<Settings, boost::describe::mod_public>;
  for (const auto& change : patch) {
    Result<Done> taken =
        Refusal{Fault::bad_setting, "no_such_setting", {{"name", text::excerpt(change.key())}}};
    boost::mp11::mp_for_each<Fields>([&](auto field) {
      if (change.key() == field.name) taken = assign(field.name, settings.*field.pointer, change.value());
    });
    if (change.key() == "teams" && (!taken || settings.teams == 1))
      return Refusal{Fault::bad_setting, "bad_teams"};
    if (!taken) return taken.error();
  }
  return settings;
}

}  // namespace wordrace::lobby
