#pragma once

#include <chrono>
#include <cstddef>

/// Every bound on what clients may ask of the server. docs/hosting.md lists them for hosts.
namespace wordrace::limits {

using namespace std::chrono_literals;

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

// Requests.
inline constexpr std::size_t header_bytes = 16 * kib;
inline constexpr std::size_t header_count = 200;  // with different names
inline constexpr std::size_t json_body_bytes = 16 * kib;
inline constexpr std::size_t word_list_bytes = 256 * kib;
inline constexpr auto request_time = 10s;  // from a request's first byte, or from connecting
inline constexpr auto response_time = 30s;
inline constexpr auto keep_alive_time = 150s;  // outlasts a proxy's idle connections (Caddy: 2 minutes)

// Connections.
inline constexpr std::size_t connections = 100'000;
inline constexpr std::size_t spare_descriptors = 32;  // kept from clients, for the store and the listeners
inline constexpr std::size_t connections_per_address = 4'000;
inline constexpr auto unacknowledged_time = 45s;  // after which a peer counts as vanished

// Streams.
inline constexpr std::size_t stream_backlog_bytes = 512 * kib;  // shared by all of a lobby's streams
inline constexpr std::size_t stream_socket_bytes = 128 * kib;   // the kernel's buffer for one stream
inline constexpr int typing_players = 12;                       // in a larger lobby typing is not relayed

// What is held.
inline constexpr std::size_t lobbies = 50'000;
inline constexpr std::size_t lobbies_per_address = 2'000;
inline constexpr std::size_t kept_lobbies = 20'000;
inline constexpr std::size_t kept_lobbies_per_address = 50;
inline constexpr std::size_t past_games = 100;        // in a lobby's series
inline constexpr std::size_t past_standings = 5'000;  // in those games together
inline constexpr std::size_t series_rows = 250;
inline constexpr std::size_t quick_lobbies = 5'000;  // in each language
inline constexpr int quick_seats = 10;
inline constexpr std::size_t challenges = 10'000;
inline constexpr std::size_t challenges_per_address = 200;
inline constexpr std::size_t challenge_runs = 500;
inline constexpr std::size_t challenge_ghosts = 20;
inline constexpr std::size_t challenge_list_bytes = 16 * kib;
inline constexpr std::size_t list_bytes = 256 * mib;
inline constexpr std::size_t list_bytes_per_address = 8 * mib;
inline constexpr std::size_t least_list_bytes = 16 * kib;            // what a shorter list counts as
inline constexpr std::size_t slow_work_bytes = 64 * mib;             // waiting for the background thread
inline constexpr std::size_t slow_work_bytes_per_address = 2 * mib;  // of each kind
inline constexpr std::size_t left_boards_per_round = 50;  // after which latecomers wait for the next round
inline constexpr std::size_t solo_games = 20'000;         // of each kind
inline constexpr std::size_t waiting_requests_per_lobby = 16'384;
inline constexpr auto lobby_wait_time = 5s;  // for a move that keeps losing the race to other nodes
inline constexpr std::size_t rate_limit_keys = 200'000;
inline constexpr auto lobby_idle_time = 2h;
inline constexpr auto kept_lobby_idle_time = 180 * 24h;
inline constexpr auto quick_lobby_idle_time = 3min;
inline constexpr auto challenge_open_time = 90 * 24h;
inline constexpr auto challenge_results_time = 30 * 24h;  // after it closes
inline constexpr auto tuffle_idle_time = 96h;
inline constexpr auto twenty48_idle_time = 5min;
inline constexpr std::size_t waiting_moves_per_solo_game = 1'000;
inline constexpr int solo_write_attempts = 100;  // for a move that keeps losing the race to other nodes
inline constexpr auto store_answer_time = 2s;
inline constexpr std::size_t abuse_reports = 200;
inline constexpr auto abuse_report_time = 30 * 24h;
inline constexpr std::size_t listed_lobbies = 50;  // on a page of the operator's list
inline constexpr std::size_t languages = 200;
inline constexpr std::size_t language_file_bytes = 64 * mib;

/// A token bucket: `burst` at once, then one more each `interval`.
struct Rate {
  int burst;
  std::chrono::milliseconds interval;
};

// Per seat.
inline constexpr Rate moves{.burst = 300, .interval = 50ms};
inline constexpr Rate typing{.burst = 30, .interval = 60ms};
inline constexpr Rate reactions{.burst = 10, .interval = 500ms};
inline constexpr Rate word_lists{.burst = 20, .interval = 5s};

// Per address (an IPv6 /64 is one address), with room for a school behind it.
inline constexpr Rate new_lobbies{.burst = 60, .interval = 4s};
inline constexpr Rate joins{.burst = 600, .interval = 200ms};
inline constexpr Rate wrong_codes{.burst = 120, .interval = 1s};
inline constexpr Rate wrong_passwords{.burst = 30, .interval = 10s};
inline constexpr Rate wrong_admin_tokens{.burst = 10, .interval = 10s};
inline constexpr Rate new_abuse_reports{.burst = 10, .interval = 60s};
inline constexpr Rate reads{.burst = 3'000, .interval = 3ms};
inline constexpr Rate challenge_reads{.burst = 1'000, .interval = 50ms};
inline constexpr Rate all_seats{.burst = 30'000, .interval = 1ms};
inline constexpr Rate all_word_lists{.burst = 200, .interval = 500ms};
inline constexpr Rate solo_starts{.burst = 300, .interval = 1s};
inline constexpr Rate tuffle_starts{.burst = 600, .interval = 60s};  // as its games are kept for days
inline constexpr Rate solo_moves{.burst = 2'000, .interval = 5ms};

}  // namespace wordrace::limits
