#pragma once

#include "wordrace/api/routes.hpp"

namespace wordrace::api {

using http::Answer;
using http::json_response;
using http::Request;
using http::Response;

using Handler = Answer(Backend& backend, const Request& request);

// seats.cpp
Handler create_lobby, join, add_bot, rename_player, remove_player;
// game.cpp
Handler guess, typing, react, change_settings, start, pause, resume, skip, stop;
// views.cpp
Handler snapshot, events, recap, results, report_json, report_csv;
// word_lists.cpp
Handler put_words, get_words, delete_words;
// invites.cpp
Handler invite, qr_code;
// server_facts.cpp
Handler health, client_limits;
// languages.cpp
Handler list_languages, list_answers;
// pages.cpp
Handler page, client_file;
std::string lost_page(const Request& request);

inline constexpr auto reactions =
    std::to_array<std::string_view>({"👍", "👏", "😂", "😮", "😭", "🔥", "🎉", "🤔", "❤️"});

}  // namespace wordrace::api
