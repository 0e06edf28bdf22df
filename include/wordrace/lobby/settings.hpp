#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "wordrace/scoring/language.hpp"
#include "wordrace/scoring/points.hpp"

namespace wordrace::lobby {

/// A line of the table in lobby/modes/modes.cpp.
struct ModeId {
  std::size_t index = 0;

  bool operator==(const ModeId&) const = default;
};

/// By `ModeId`.
const std::vector<std::string>& mode_names();

enum class LateJoin : std::uint8_t { next_round, now };

enum class ClueTime : std::uint8_t { off, at_start, halfway };

enum class CrowdWord : std::uint8_t { off, own_word, same_word };

inline constexpr int max_rows = 12;

struct Settings {
  int rounds = 5;
  int round_seconds = 90;
  int pause_seconds = 10;
  int word_length = 5;
  int max_guesses = 6;
  int max_players = 50;
  bool hard_mode = false;
  bool any_guess = false;
  scoring::Vocabulary vocabulary = scoring::Vocabulary::everyday;
  scoring::Scheme scoring = scoring::Scheme::timed;
  ModeId mode;
  LateJoin late_join = LateJoin::next_round;
  bool random_opener = false;
  bool generated_names = false;
  bool locked = false;
  std::string language = "en";
  scoring::Accents accents = scoring::Accents::usual;
  ClueTime clues = ClueTime::off;
  bool family_friendly = false;
  bool keep = false;
  int teams = 0;
  bool peek = false;
  CrowdWord crowd = CrowdWord::off;

  Millis round_length() const { return std::chrono::seconds(round_seconds); }
  Millis pause_length() const { return std::chrono::seconds(pause_seconds); }

  bool operator==(const Settings&) const = default;
};

struct SettingRange {
  std::string_view name;
  int Settings::* setting;
  int min;
  int max;
};

inline constexpr std::array setting_ranges{
    SettingRange{"rounds", &Settings::rounds, 1, 20},
    SettingRange{"round_seconds", &Settings::round_seconds, 10, 600},
    SettingRange{"pause_seconds", &Settings::pause_seconds, 0, 60},
    SettingRange{"word_length", &Settings::word_length, scoring::min_word_length, scoring::max_word_length},
    SettingRange{"max_guesses", &Settings::max_guesses, 3, max_rows},
    SettingRange{"max_players", &Settings::max_players, 2, 200},
    SettingRange{"teams", &Settings::teams, 0, 6},
};

bool is_in_range(const Settings& settings);
/// `settings` with those that say who may join taken from `other`.
Settings with_door_of(Settings settings, const Settings& other);

/// What is set for one seat. All of it is public.
struct SeatOptions {
  std::optional<int> team;  ///< From 1.
  int help = 0;             ///< So many extra rows and given letters.
  bool hard_mode = false;
  std::optional<std::string> face;
  bool ready = false;

  bool operator==(const SeatOptions&) const = default;
};

inline constexpr int max_help = 2;
inline constexpr auto faces =
    std::to_array<std::string_view>({"🦊", "🐼", "🐸", "🐙", "🦉", "🐯", "🐨", "🦄", "🐧", "🐢", "🐝", "🦋",
                                     "🐳", "🦁", "🐰", "🐶", "🐱", "🐵", "🦖", "🤖", "👻", "👽", "🌵", "🍄"});

/// `accents` holds only for a host's list.
inline const scoring::Language& language_of(const Settings& settings, bool has_list,
                                            const scoring::Languages& languages) {
  return languages.get(settings.language, has_list ? settings.accents : scoring::Accents::usual);
}

}  // namespace wordrace::lobby
