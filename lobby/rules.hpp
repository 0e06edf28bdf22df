#pragma once

#include "wordrace/lobby/decide.hpp"

/// The rule for each command, and what the rules share.
namespace wordrace::lobby {

/// A deadline that has always passed.
inline constexpr Time at_once{};

// decide.cpp
bool has_moved_on(const Lobby& lobby, const Seen& seen);

// seats.cpp
Result<Decision> rule(const Context& context, const Create& create);
Result<Decision> rule(const Context& context, const Join& join);
Result<Decision> rule(const Context& context, const AddBot& add);
Result<Decision> rule(const Context& context, const Remove& remove);
Result<Decision> rule(const Context& context, const ChangePresence& change);
/// Seats a newcomer under the name that they wish, or a generated one.
Result<Decision> admit(const Context& context, Player player, const Join& wishes);
/// The same in a lobby that `opened` makes.
Result<Decision> open_for(const Context& context, const Opened& opened, Player player, const Join& wishes);
/// Players manage their own seat; the host manages all but those of the creator and the rightful host.
Result<Done> may_manage(const Context& context, PlayerId player);
/// A kept room has seats for people who are not there tonight. They get no board, and lose no game.
bool sits_out(const Context& context, const Player& player);

// naming.cpp
/// A typed name checked, or a generated one. The name of `except` counts as free.
Result<std::string> free_name(const Context& context, const std::optional<std::string>& typed,
                              PlayerId except);
Result<Renamed> rename(const Context& context, PlayerId player, const std::string& typed);
/// Gives a generated name to everyone whose own the `new_settings` rule out.
Records replace_names(const Context& context, const Settings& new_settings);

// seat_options.cpp
Result<Decision> rule(const Context& context, const ChangeSeat& change);
Result<Decision> rule(const Context& context, DealTeams deal);
Result<Done> check_face(const std::optional<std::string>& face);
Result<SeatOptions> options_of_newcomer(const Lobby& lobby, const std::optional<std::string>& face,
                                        bool playing);
/// Into so many teams, or out of them for 0.
Records deal_teams(const Context& context, int teams);

// host_role.cpp
Result<Decision> rule(const Context& context, HandOver hand_over);
Result<Decision> rule(const Context& context, Delete deletion);
Result<Decision> rule(const Context& context, Close close);
/// The creator, or the host whom they named; not one who only stands in.
inline bool owns(const Lobby& lobby, PlayerId player) {
  return player == creator || player == lobby.rightful_host;
}
/// Who should be host, with `leaving` gone.
std::optional<PlayerId> next_host(const Lobby& lobby, PlayerId leaving = nobody);
std::optional<Time> handover_time(const Lobby& lobby);

// strangers.cpp
/// Bots make up this number, and give way to people.
inline constexpr int fewest_among_strangers = 4;
Result<Decision> rule(const Context& context, const JoinStrangers& join);
/// When a lobby that runs itself next does what a host would.
std::optional<Time> self_running_time(const Lobby& lobby);
Decision run_itself(const Context& context);

// attempts.cpp
Result<Decision> rule(const Context& context, const OpenChallenge& open);
Result<Decision> rule(const Context& context, const BeginRun& begin);
Result<Decision> rule(const Context& context, const ExtendRun& extend);
Result<Decision> rule(const Context& context, const Attempt& attempt);
RoundStarted next_stage(const Context& context);
/// What an attempt's challenge is told of the round that is ending.
ExtendRun round_played(const Lobby& attempt);

// crowd.cpp
std::optional<std::string> draw_crowd_answer(const Context& context, const RoundStarted& round);

// hosting.cpp
Result<Decision> rule(const Context& context, const ChangeSettings& change);
Result<Decision> rule(const Context& context, const ChangeWords& change);
Result<Decision> rule(const Context& context, Start start);
Result<Decision> rule(const Context& context, Pause pause);
Result<Decision> rule(const Context& context, Resume resume);
Result<Decision> rule(const Context& context, Skip skip);
Result<Decision> rule(const Context& context, Stop stop);

// guesses.cpp
Result<Decision> rule(const Context& context, const Guess& guess);
/// A `Guessed`, and all that follows from it.
Records play(const Context& context, const Player& player, const scoring::Word& word, Millis elapsed);

// decency.cpp
bool is_indecent_name(const Context& context, const Settings& settings, std::string_view name);
bool is_indecent_guess(const Context& context, const scoring::Word& guess);

// rounds.cpp
Millis lead_in(const Settings& settings);
/// The next round, or the game's end if too few are left to play it.
Records after_countdown(const Context& context);
enum class Ending : std::uint8_t { played_out, skipped, stopped };
Records end_round(const Context& context, Ending ending);

// answers.cpp
/// The tiles whose letters `help` gives away, the first for less of it. They go by the answer alone, so
/// helped players have nothing to pool.
std::vector<std::size_t> tiles_to_give(const scoring::Language& language, const scoring::Word& answer,
                                       int help);
Puzzle puzzle_of(const Context& context, std::string answer, int help);
/// A puzzle by the lobby's settings, with an answer that has not come up lately.
RoundStarted draw_round(const Context& context);

// deadlines.cpp
Result<Decision> rule(const Context& context, Tick tick);

}  // namespace wordrace::lobby
