#pragma once

#include "wordrace/api/routes.hpp"

namespace wordrace::api {

using http::Answer;
using http::json_response;
using http::Request;
using http::Response;

using Handler = Answer(Backend& backend, const Request& request);

// seats.cpp
Handler create_lobby, join, add_bot, change_seat, remove_player, deal_teams, hand_over, delete_lobby;
// game.cpp
Handler guess, typing, react, say_phrase, change_settings, start, pause, resume, skip, stop;
// quick_match.cpp
Handler quick_match, count_strangers;
// challenges.cpp
Handler challenge_from_lobby, challenge_from_solo, attempt, challenge_table, challenge_recap,
    challenge_results, challenge_report, challenge_report_csv;
// crowd.cpp
Handler crowd_guess;
// views.cpp
Handler snapshot, events, recap, results, past_games, past_results, report_json, report_csv;
Response spreadsheet(std::string_view name, std::string csv);
// word_lists.cpp
Handler put_words, get_words, delete_words;
// invites.cpp
Handler invite, qr_code;
/// Where the pages are, as a guest would reach them, without a final slash.
Result<std::string> base_url(const Reach& reach, const Request& request);
/// The same under a sub-path that is not the request's `prefix` parameter.
Result<std::string> base_url(const Reach& reach, const Request& request, std::string_view prefix);
// server_facts.cpp
Handler health, client_limits;
// languages.cpp
Handler list_languages, list_answers;
// pages.cpp
Handler page, manifest, robots;
/// For any address. At a wrong one its script sees so, and offers a way on.
std::string page_text(const Backend& backend, const Request& request);
// files.cpp
Handler client_file, api_description;
// admin.cpp
Handler admin_page, list_lobbies, find_lobby, close_lobby, list_abuse_reports, dismiss_abuse_reports;
// abuse_reports.cpp
Handler report_abuse;

inline constexpr auto reactions =
    std::to_array<std::string_view>({"👍", "👏", "😂", "😮", "😭", "🔥", "🎉", "🤔", "❤️"});
/// Clients have the words, in their own language.
inline constexpr auto phrases = std::to_array<std::string_view>(
    {"hello", "good_luck", "nice_one", "so_close", "too_fast", "one_moment", "well_played", "thanks"});

}  // namespace wordrace::api
