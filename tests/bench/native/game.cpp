#include "game.hpp"

#include <algorithm>
#include <array>

#include "wire.hpp"

namespace bench {
namespace {

using std::to_string;

constexpr std::size_t rounds = 20;
/// With no pause and a distant deadline, the replies alone tell when the next round has begun.
std::string new_lobby(bool with_crowd) {
  return std::string(R"({"settings":{"rounds":20,"max_guesses":6,"round_seconds":600,"pause_seconds":0,)")
      .append(with_crowd ? R"("crowd":"own_word",)" : "")
      .append(R"("max_players":200}})");
}

constexpr std::string_view relayed_colours = "BYBBG";
constexpr std::size_t relayed_token_bytes = 48;
/// About what wordrace's `round_ended` and `round_started` hold in a lobby of ten.
constexpr std::array<std::size_t, 2> relayed_round_bytes{3400, 90};

}  // namespace

Game::Game(Venue& venue, std::size_t serial, std::size_t players, bool with_crowd)
    : venue_(venue), size_(players) {
  if (!venue_.is_relay) {
    venue_.requests.send(post("/api/v1/lobbies", "", new_lobby(with_crowd)),
                         [this](auto reply) { seat(reply); });
    return;
  }
  code_ = to_string(100'000 + serial);
  while (players_.size() < size_)
    players_.push_back({players_.size() + 1, std::string(relayed_token_bytes, 'x')});
  start();
}

std::string Game::route(std::string_view name) const {
  return std::string("/api/v1/lobbies/").append(code_).append("/").append(name);
}

void Game::seat(std::string_view reply) {
  code_ = after(reply, R"("code":")", "\"");
  players_.push_back(
      {number(after(reply, R"("player":)", ",")), std::string(after(reply, R"("token":")", "\""))});
  if (players_.size() == size_) return start();
  venue_.requests.send(post(route("players"), "", "{}"), [this](auto next) { seat(next); });
}

void Game::start(const std::function<void()>& then) {
  const auto begin = [this, then](std::string_view) {
    ++game_;
    round_ = 1;
    if (then) then();
    send_due_guesses();
  };
  round_ = 0;
  if (venue_.is_relay) return begin("");
  venue_.requests.send(post(route("start"), players_.front().token, "{}"), begin);
}

void Game::skip_games(std::size_t games) {
  constexpr std::size_t usual_rounds = 5;
  if (games == 0) return;
  const bool is_last = round_++ == usual_rounds;
  venue_.requests.send(post(route(is_last ? "stop" : "skip"), players_.front().token, "{}"), [=, this](auto) {
    if (!is_last) return skip_games(games);
    start([=, this] { skip_games(games - 1); });
  });
}

void Game::guess(Time due) {
  ++guesses_;
  ++venue_.tally.guesses_due;
  due_.push_back(due);
  send_due_guesses();
}

void Game::pretend(std::size_t guesses) {
  for (; guesses_ < guesses; ++guesses_) {
    Player& player = players_[turn_++ % size_];
    player.finished = ++player.rows == rows;
  }
}

void Game::type(std::size_t typist, std::size_t filled) {
  const auto is_guessing = [&] {
    return players_[typist % size_].rows < rows && !players_[typist % size_].finished;
  };
  for (std::size_t asked = 0; asked < size_ && !is_guessing(); ++asked) ++typist;
  const Player& player = players_[typist % size_];
  const std::string count = R"("filled":)" + to_string(filled) + "}";
  ++venue_.tally.keystrokes;
  venue_.requests.send(venue_.is_relay ? post("/pub?id=" + code_, player.token,
                                              R"({"player":)" + to_string(player.id) + "," + count)
                                       : post(route("typing"), player.token, "{" + count),
                       [](std::string_view) {});
}

void Game::send_due_guesses() {
  for (std::size_t asked = 0; round_ > 0 && !due_.empty() && asked < size_; ++asked) {
    Player& player = players_[turn_++ % size_];
    if (player.finished || player.waiting) continue;
    send_guess(player, due_.front());
    due_.pop_front();
  }
}

std::string Game::guess_request(const Player& player) {
  const std::string row = R"(,"row":)" + to_string(player.rows);
  if (venue_.is_relay) {
    std::string event = R"({"player":)" + to_string(player.id) + row;
    event.append(R"(,"colours":")").append(relayed_colours);
    event.append(R"(","solved":false,"points":0,"rank":null,"elapsed_ms":1234})");
    return post("/pub?id=" + code_, player.token, event);
  }
  const std::string& word = venue_.any_word();
  return post(route("guesses"), player.token,
              R"({"word":")" + word + R"(","game":)" + to_string(game_) + R"(,"round":)" + to_string(round_) +
                  row + "}");
}

void Game::send_guess(Player& player, Time due) {
  player.waiting = true;
  ++player.rows;
  const bool is_watched = !player_streams_.empty();
  if (is_watched) transcript_.expect(player.id, player.rows, due);

  venue_.requests.send(guess_request(player), [this, &player, due, is_watched](std::string_view reply) {
    venue_.tally.replies.add(Clock::now() - due);
    const std::string_view colours = venue_.is_relay ? relayed_colours : after(reply, R"("colours":")", "\"");
    if (is_watched) transcript_.confirm(player.id, player.rows, colours);
    player.waiting = false;
    player.finished = player.rows == rows || colours == "GGGGG";
    if (std::ranges::all_of(players_, &Player::finished)) finish_round();
    send_due_guesses();
  });
}

void Game::finish_round() {
  for (Player& player : players_) {
    player.rows = 0;
    player.finished = false;
  }
  if (venue_.is_lifelike) follow_round();
  if (++round_ > rounds) start();
}

void Game::follow_round() {
  ++venue_.tally.rounds_ended;
  if (venue_.is_relay) {
    for (const std::size_t bytes : relayed_round_bytes)
      venue_.requests.send(post("/pub?id=" + code_, "", std::string(bytes, 'x')), [](std::string_view) {});
  }
  for (std::size_t asked = 0; asked < size_; ++asked) {
    venue_.requests.send(
        get(venue_.is_relay ? "/recap" : route("rounds/" + to_string(round_))),
        [&tally = venue_.tally](std::string_view recap) { tally.recap_bytes += recap.size(); });
  }
}

void Game::open_player_stream(std::size_t player) { open_stream(player_streams_, players_[player].token); }

void Game::open_spectator_stream() { open_stream(spectators_, ""); }

void Game::open_stream(std::deque<Stream>& streams, std::string_view token) {
  std::string target = venue_.is_relay ? "/sub?id=" + code_ : route("events");
  if (!venue_.is_relay && !token.empty()) target.append("?token=").append(token);
  streams.emplace_back(venue_.poller, venue_.ports[streams.size() % venue_.ports.size()], target,
                       venue_.is_relay, transcript_, venue_.tally);
}

std::size_t Game::owed_deliveries() const {
  std::size_t owed = 0;
  for (const Stream& stream : player_streams_) owed += stream.owed();
  for (const Stream& stream : spectators_) owed += stream.owed();
  return owed;
}

}  // namespace bench
