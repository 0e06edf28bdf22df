// What `family_friendly` keeps off the screens: what is rude in the lobby's language or in English.
#include "wordrace/scoring/decency.hpp"

#include <functional>

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

bool in_either_language(const Context& context, const Settings& settings, const auto& is_rude) {
  const scoring::Language& own = language_of(settings, false, context.languages);
  const scoring::Language& english = context.languages.english();
  return is_rude(own) || (&own != &english && is_rude(english));
}

}  // namespace

bool is_indecent_name(const Context& context, const Settings& settings, std::string_view name) {
  return settings.family_friendly &&
         in_either_language(context, settings, std::bind_front(scoring::is_rude_name, name));
}

bool is_indecent_guess(const Context& context, const scoring::Word& guess) {
  const Settings& settings = context.lobby.settings;
  // The French "retard" is an everyday word, whatever it is in English. A host's list is not asked, as a mask
  // would then tell what is on it.
  if (!settings.family_friendly || context.language().is_answer(guess)) return false;
  return in_either_language(
      context, settings, std::bind_front(scoring::is_rude_guess, guess, context.language().accepts(guess)));
}

}  // namespace wordrace::lobby
