#pragma once

#include <boost/describe.hpp>

#include "wordrace/lobby/records.hpp"

// Settings and enumerators are spelled on the wire and in the store as they are here.

namespace wordrace::scoring {
BOOST_DESCRIBE_ENUM(Vocabulary, everyday, easy)
BOOST_DESCRIBE_ENUM(Scheme, timed, guesses)
}  // namespace wordrace::scoring

namespace wordrace::lobby {
BOOST_DESCRIBE_ENUM(Mode, race, knockout)
BOOST_DESCRIBE_ENUM(LateJoin, next_round, now)
BOOST_DESCRIBE_ENUM(Phase, waiting, countdown, playing, finished)
BOOST_DESCRIBE_ENUM(BotLevel, easy, medium, hard)
BOOST_DESCRIBE_ENUM(Departure, left, removed, replaced)
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (rounds, round_seconds, pause_seconds, word_length, max_guesses, max_players, hard_mode,
                       any_guess, vocabulary, scoring, mode, late_join, random_opener, generated_names,
                       locked))
BOOST_DESCRIBE_STRUCT(Clock, (), (paused, ends_at, remaining_ms))
}  // namespace wordrace::lobby
