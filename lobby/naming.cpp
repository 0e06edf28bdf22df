// What players may be called.
#include "wordrace/lobby/names.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

/// The names in use, other than that of `except`.
NameSet names_in(const Lobby& lobby, PlayerId except) {
  NameSet names;
  for (const Player& player : lobby.players) {
    if (player.id != except) names.add(player.name);
  }
  if (lobby.purpose != Purpose::challenge) return names;
  for (const Run& run : lobby.challenge->runs) names.add(run.name);
  return names;
}

/// Everyone sees a new name at once, so whoever has solved the round, or may peek, could give its answer away
/// by one.
Result<Done> check_spoiler(const Context& context, PlayerId renamed, std::string_view name) {
  const Lobby& lobby = context.lobby;
  const Player& actor = *lobby.find(context.actor);
  if (lobby.phase != Phase::playing || !(actor.board.solved() || lobby.may_peek(actor))) return Done{};
  if (renamed == context.actor) {
    return Refusal{Fault::wrong_phase, "rename_after_solving"};
  }
  // A host must still be able to replace a rude name.
  if (text::fold(name).find(text::fold(lobby.round.puzzle.answer)) != std::string::npos) {
    return Refusal{Fault::wrong_phase, "name_tells_answer"};
  }
  return Done{};
}

}  // namespace

Result<std::string> free_name(const Context& context, const std::optional<std::string>& typed,
                              PlayerId except) {
  if (!typed)
    return generate_name(context.random, names_in(context.lobby, except), context.lobby.settings.language);
  auto name = clean_name(*typed);
  if (name && is_indecent_name(context, context.lobby.settings, *name))
    return Refusal{Fault::bad_name, "name_rude"};
  if (name && names_in(context.lobby, except).has_one_like(*name)) {
    return Refusal{Fault::name_taken, "name_taken"};
  }
  return name;
}

Result<Renamed> rename(const Context& context, PlayerId player, const std::string& typed) {
  const Lobby& lobby = context.lobby;
  if (const auto allowed = may_manage(context, player); !allowed) return allowed.error();
  const bool by_host = player != context.actor;
  if (!by_host && context.actor != lobby.host &&
      (lobby.settings.generated_names || lobby.find(context.actor)->name_locked)) {
    return Refusal{Fault::not_host, "name_locked"};
  }
  const auto name = free_name(context, typed, player);
  if (!name) return name.error();
  if (const auto fine = check_spoiler(context, player, *name); !fine) return fine.error();
  return Renamed{player, *name, by_host};
}

Records replace_names(const Context& context, const Settings& new_settings) {
  const Settings& old = context.lobby.settings;
  const bool ends_typed_names = new_settings.generated_names && !old.generated_names;
  const bool is_stricter =
      new_settings.family_friendly && (!old.family_friendly || new_settings.language != old.language);
  if (!ends_typed_names && !is_stricter) return {};
  NameSet taken = names_in(context.lobby, nobody);
  Records records;
  for (const Player& player : context.lobby.players) {
    if (is_generated(player.name)) continue;
    if ((!ends_typed_names || player.name_locked) && !is_indecent_name(context, new_settings, player.name))
      continue;
    const std::string name = generate_name(context.random, taken, new_settings.language);
    taken.add(name);
    records.emplace_back(Renamed{player.id, name});
  }
  return records;
}

}  // namespace wordrace::lobby
