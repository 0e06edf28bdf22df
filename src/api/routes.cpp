#include "handlers.hpp"

namespace wordrace::api {

// NOLINTNEXTLINE(readability-function-size): one table is the point.
http::Router make_router(Backend& backend, solo::SoloGames& solo_games) {
  using enum http::beast::verb;
  const auto with = [](auto& context, auto* handler) { return std::bind_front(handler, std::ref(context)); };
  const std::vector<http::Route> routes{
      {post, "/api/v1/lobbies/{code}/guesses", with(backend, guess)},
      {post, "/api/v1/lobbies/{code}/typing", with(backend, typing)},
      {post, "/api/v1/lobbies/{code}/reactions", with(backend, react)},
      {post, "/api/v1/lobbies/{code}/phrases", with(backend, say_phrase)},
      {patch, "/api/v1/lobbies/{code}/settings", with(backend, change_settings)},
      {post, "/api/v1/lobbies/{code}/start", with(backend, start)},
      {post, "/api/v1/lobbies/{code}/pause", with(backend, pause)},
      {post, "/api/v1/lobbies/{code}/resume", with(backend, resume)},
      {post, "/api/v1/lobbies/{code}/skip", with(backend, skip)},
      {post, "/api/v1/lobbies/{code}/stop", with(backend, stop)},

      {post, "/api/v1/lobbies", with(backend, create_lobby)},
      {post, "/api/v1/lobbies/{code}/players", with(backend, join)},
      {post, "/api/v1/lobbies/{code}/bots", with(backend, add_bot)},
      {patch, "/api/v1/lobbies/{code}/players/{id}", with(backend, change_seat)},
      {delete_, "/api/v1/lobbies/{code}/players/{id}", with(backend, remove_player)},
      {post, "/api/v1/lobbies/{code}/teams", with(backend, deal_teams)},
      {put, "/api/v1/lobbies/{code}/host", with(backend, hand_over)},

      {get, "/api/v1/lobbies/{code}", with(backend, snapshot)},
      {delete_, "/api/v1/lobbies/{code}", with(backend, delete_lobby)},
      {get, "/api/v1/lobbies/{code}/events", with(backend, events)},
      {get, "/api/v1/lobbies/{code}/rounds/{n}", with(backend, recap)},
      {get, "/api/v1/lobbies/{code}/results.csv", with(backend, results)},
      {get, "/api/v1/lobbies/{code}/games", with(backend, past_games)},
      {get, "/api/v1/lobbies/{code}/games/{n}/results.csv", with(backend, past_results)},
      {get, "/api/v1/lobbies/{code}/report", with(backend, report_json)},
      {get, "/api/v1/lobbies/{code}/report.csv", with(backend, report_csv)},
      {get, "/api/v1/watch/{watch}", with(backend, snapshot)},
      {get, "/api/v1/watch/{watch}/events", with(backend, events)},
      {get, "/api/v1/watch/{watch}/rounds/{n}", with(backend, recap)},

      {post, "/api/v1/watch/{watch}/guesses", with(backend, crowd_guess)},
      {post, "/api/v1/quick-match", with(backend, quick_match)},
      {get, "/api/v1/quick-match", with(backend, count_strangers)},
      {post, "/api/v1/lobbies/{code}/challenges", with(backend, challenge_from_lobby)},
      {post, "/api/v1/challenges", with(backend, challenge_from_solo)},
      {post, "/api/v1/challenges/{id}/attempts", with(backend, attempt)},
      {get, "/api/v1/challenges/{id}", with(backend, challenge_table)},
      {get, "/api/v1/challenges/{id}/rounds/{n}", with(backend, challenge_recap)},
      {get, "/api/v1/challenges/{id}/results.csv", with(backend, challenge_results)},
      {get, "/api/v1/challenges/{id}/report", with(backend, challenge_report)},
      {get, "/api/v1/challenges/{id}/report.csv", with(backend, challenge_report_csv)},

      {put, "/api/v1/lobbies/{code}/words", with(backend, put_words), limits::word_list_bytes},
      {get, "/api/v1/lobbies/{code}/words", with(backend, get_words)},
      {delete_, "/api/v1/lobbies/{code}/words", with(backend, delete_words)},
      {get, "/api/v1/lobbies/{code}/invite", with(backend, invite)},
      {get, "/api/v1/lobbies/{code}/qr.svg", with(backend, qr_code)},
      {get, "/api/v1/languages", with(backend, list_languages)},
      {get, "/api/v1/languages/{tag}/answers", with(backend, list_answers)},
      {get, "/api/v1/limits", with(backend, client_limits)},
      {get, "/healthz", with(backend, health)},

      {post, "/api/v1/lobbies/{code}/abuse-reports", with(backend, report_abuse)},
      {post, "/api/v1/challenges/{id}/abuse-reports", with(backend, report_abuse)},
      {get, "/admin", with(backend, admin_page)},
      {get, "/admin/lobbies", with(backend, list_lobbies)},
      {get, "/admin/lobbies/{code}", with(backend, find_lobby)},
      {delete_, "/admin/lobbies/{code}", with(backend, close_lobby)},
      {get, "/admin/abuse-reports", with(backend, list_abuse_reports)},
      {delete_, "/admin/abuse-reports/{code}", with(backend, dismiss_abuse_reports)},

      {get, "/", with(backend, page)},
      {get, "/play", with(backend, page)},
      {get, "/solo", with(backend, page)},
      {get, "/join/{code}", with(backend, page)},
      {get, "/challenge/{id}", with(backend, page)},
      {get, "/tv/{code}", with(backend, page)},
      {get, "/watch/{watch}", with(backend, page)},
      {get, "/static/*", with(backend, client_file)},
      {get, "/app.webmanifest", with(backend, manifest)},
      {get, "/robots.txt", with(backend, robots)},
      {get, "/openapi.json", with(backend, api_description)},

      {post, "/api/game/jotto", with(solo_games, solo::jotto_start)},
      {put, "/api/game/jotto/guess/{guess}", with(solo_games, solo::jotto_guess)},
      {put, "/api/game/jotto/guess", with(solo_games, solo::jotto_guess)},  // Enter on an empty row.

      {get, "/tuffle/game", with(solo_games, solo::tuffle_read)},
      {get, "/tuffle/wordle_key_pressed/*", with(solo_games, solo::tuffle_letter)},
      {get, "/tuffle/delete_pressed", with(solo_games, solo::tuffle_delete)},
      {get, "/tuffle/enter_pressed", with(solo_games, solo::tuffle_enter)},
      {get, "/tuffle/new_game", with(solo_games, solo::tuffle_restart)},

      {get, "/hi/start", with(solo_games, solo::twenty48_start)},
      {get, "/hi/start/json", with(solo_games, solo::twenty48_start)},
      {get, "/hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}",
       with(solo_games, solo::twenty48_start)},
      {get, "/hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}/json",
       with(solo_games, solo::twenty48_start)},
      {get, "/hi/state/{id}", with(solo_games, solo::twenty48_read)},
      {get, "/hi/state/{id}/json", with(solo_games, solo::twenty48_read)},
      {get, "/hi/state/{id}/move/{move}", with(solo_games, solo::twenty48_move)},
      {get, "/hi/state/{id}/move/{move}/json", with(solo_games, solo::twenty48_move)},
      {get, "/hi", with(solo_games, solo::twenty48_greeting)},
      {get, "/hi/json", with(solo_games, solo::twenty48_greeting)},
      {get, "/start/*", with(solo_games, solo::twenty48_greeting)},
      {get, "/state/*", with(solo_games, solo::twenty48_greeting)},
  };
  return http::Router(routes, with(backend, page_text));
}

}  // namespace wordrace::api
