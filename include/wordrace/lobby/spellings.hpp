#pragma once

#include <algorithm>

#include "wordrace/base/json.hpp"
#include "wordrace/lobby/records.hpp"

// Settings and enumerators are spelled on the wire and in the store as they are here.

namespace wordrace::scoring {
BOOST_DESCRIBE_ENUM(Vocabulary, everyday, easy)
BOOST_DESCRIBE_ENUM(Accents, usual, exact, ignored)
BOOST_DESCRIBE_ENUM(Scheme, timed, guesses)

inline void tag_invoke(json::value_from_tag, json::value& to, Colours from) { to = from.str(); }
}  // namespace wordrace::scoring

namespace wordrace::lobby {
BOOST_DESCRIBE_ENUM(LateJoin, next_round, now)
BOOST_DESCRIBE_ENUM(ClueTime, off, at_start, halfway)
BOOST_DESCRIBE_ENUM(Phase, waiting, countdown, playing, finished)
BOOST_DESCRIBE_ENUM(BotLevel, easy, medium, hard)
BOOST_DESCRIBE_ENUM(Departure, left, removed, replaced, idle)
BOOST_DESCRIBE_ENUM(CrowdWord, off, own_word, same_word)
BOOST_DESCRIBE_ENUM(Purpose, hosted, quick_match, attempt, challenge)
BOOST_DESCRIBE_ENUM(Feat, only_solver, solved_all, first_to_solve, fewest_guesses, fastest_solve, last_row,
                    one_letter_off, greens, took_part)
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (rounds, round_seconds, pause_seconds, word_length, max_guesses, max_players, hard_mode,
                       any_guess, vocabulary, scoring, mode, late_join, random_opener, generated_names,
                       locked, language, accents, clues, family_friendly, keep, teams, peek, crowd))
BOOST_DESCRIBE_STRUCT(WordReport, (), (round, word, played, solved, mean_guesses, common_misses))
BOOST_DESCRIBE_STRUCT(Highlight, (), (player, kind, value, word))
BOOST_DESCRIBE_STRUCT(Health, (), (player, health))
BOOST_DESCRIBE_STRUCT(Clock, (), (paused, ends_at, remaining_ms))

/// The names of an enumeration's values, or of the modes, in their order.
template <class Choice>
std::vector<std::string> choices_of() {
  if constexpr (std::is_enum_v<Choice>) {
    std::vector<std::string> names;
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Choice>>(
        [&](auto choice) { names.emplace_back(choice.name); });
    return names;
  } else {
    return mode_names();
  }
}

template <class Choice>
std::optional<Choice> read_choice(const json::value& name) {
  const auto choices = choices_of<Choice>();
  const auto found =
      name.is_string() ? std::ranges::find(choices, std::string_view(name.get_string())) : choices.end();
  if (found == choices.end()) return std::nullopt;
  return Choice{static_cast<std::uint8_t>(found - choices.begin())};
}

inline void tag_invoke(json::value_from_tag, json::value& to, ModeId from) { to = mode_names()[from.index]; }
inline ModeId tag_invoke(json::value_to_tag<ModeId>, const json::value& from) {
  return read_choice<ModeId>(from).value();
}

}  // namespace wordrace::lobby
