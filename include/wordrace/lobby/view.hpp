#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "wordrace/lobby/crowd.hpp"
#include "wordrace/lobby/recap.hpp"
#include "wordrace/lobby/records.hpp"

/// The only way from a lobby to a client. Everything is JSON unless its name says otherwise.
namespace wordrace::view {

struct Viewer {
  lobby::PlayerId player = lobby::nobody;
  bool knows_code = true;  ///< False for someone who came by the watch link.
};

/// A snapshot is a viewer's own short head followed by a body that all viewers share.
std::string snapshot_head(const lobby::Lobby& lobby, Viewer viewer, Time now);
std::string snapshot_body(const lobby::Lobby& lobby);

struct Event {
  std::string_view name;
  std::string data;
};

/// What everyone learns of `record`, which `lobby` has just taken.
Event event(const lobby::Lobby& lobby, const lobby::Record& record);

Event ping(Time now);
Event typing(lobby::PlayerId player, int filled);
Event reaction(lobby::PlayerId player, std::string_view emoji);
Event phrase(lobby::PlayerId player, std::string_view phrase);
Event crowd(const lobby::CrowdCount& count, int rows);
Event closed(std::string_view reason);

std::string player(const lobby::Player& player);
std::string settings(const lobby::Settings& settings);
/// For the guesser alone: it has the letters.
std::string own_guess(const lobby::Guessed& guessed, const std::optional<std::string>& answer);
/// For the host who supplied it alone: it has the answers.
std::string own_list(const lobby::Lobby& lobby);

/// The present names of the round's players, board by board.
std::vector<std::string> names_in(const lobby::Lobby& lobby, const lobby::EndedRound& round);
std::string recap(const lobby::RecapSource& source, const lobby::Recap& recap,
                  const std::vector<std::string>& names);

/// The latest game's standings with each ended round's points, for a spreadsheet.
std::string results_csv(const lobby::Lobby& lobby);
std::string results_csv(const lobby::Lobby& lobby, const lobby::Scoresheet& game);
std::string past_games(const lobby::Lobby& lobby);

/// `game` is what `as_game` makes of it. It has no word.
std::string challenge(const lobby::Lobby& challenge, const lobby::GameRecord& game, const lobby::Run* own);

/// What kind of lobby it is, and the names in it. It has no word.
std::string for_operator(const lobby::Lobby& lobby);

std::string report(const std::vector<lobby::WordReport>& words);
std::string report_csv(const std::vector<lobby::WordReport>& words);

}  // namespace wordrace::view
