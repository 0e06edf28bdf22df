#pragma once

#include <deque>
#include <random>
#include <string>
#include <vector>

#include "requests.hpp"
#include "stream.hpp"

namespace bench {

/// What all games share.
struct Venue {
  const Poller& poller;
  Ports ports;
  /// A relay knows no rules: it is handed each guess's event ready-made, and passes it on.
  bool is_relay;
  Requests& requests;
  std::vector<std::string> words;
  std::mt19937 random;
  Tally tally;
  /// Whether the end of a round reaches a relay too, and each player then fetches its recap.
  bool is_lifelike = false;

  const std::string& any_word() { return words[random() % words.size()]; }
};

/// One lobby, whose players guess in turn, round after round and game after game.
class Game {
 public:
  static constexpr std::size_t rows = 6;

  /// Creates the lobby, fills it and starts it. That is done once all requests have been answered.
  Game(Venue& venue, std::size_t serial, std::size_t players, bool with_crowd);

  /// Gives a new lobby a past of so many games, with no guess in them.
  void skip_games(std::size_t games);
  /// Has the next free player guess, as soon as there is one.
  void guess(Time due);
  /// For a relay, which keeps no game: goes on as if so many guesses had been made.
  void pretend(std::size_t guesses);
  /// The `typist`th of those still guessing has so many tiles filled.
  void type(std::size_t typist, std::size_t filled);
  void open_player_stream(std::size_t player);
  void open_spectator_stream();
  void drop_spectators() { spectators_.clear(); }

  const std::string& code() const { return code_; }
  std::size_t size() const { return size_; }
  std::size_t guesses() const { return guesses_; }
  std::size_t owed_deliveries() const;

 private:
  struct Player {
    std::size_t id;
    std::string token;
    std::size_t rows = 0;
    bool finished = false;
    bool waiting = false;
  };

  std::string route(std::string_view name) const;
  void seat(std::string_view reply);
  void start(const std::function<void()>& then = {});
  void send_due_guesses();
  void send_guess(Player& player, Time due);
  std::string guess_request(const Player& player);
  void finish_round();
  void follow_round();
  void open_stream(std::deque<Stream>& streams, std::string_view token);

  Venue& venue_;
  std::size_t size_;
  std::string code_;
  std::vector<Player> players_;
  std::size_t game_ = 0;
  std::size_t round_ = 0;  // None between games.
  std::size_t turn_ = 0;
  std::size_t guesses_ = 0;
  std::deque<Time> due_;
  Transcript transcript_;
  std::deque<Stream> player_streams_;
  std::deque<Stream> spectators_;
};

}  // namespace bench
