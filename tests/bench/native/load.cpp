// bench_load PORT[,PORT...] game|relay WORDS: the load generator. It takes one command a line on standard
// input and answers each with a line of JSON. See `Load::obey` for the commands.
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include <sys/prctl.h>

#include "crowd.hpp"
#include "wire.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t connections = 256;
constexpr std::size_t flat_out_guesses = 128;  // In flight at once.
constexpr std::size_t opening_streams = 128;   // Likewise.
constexpr auto command_time = 60s;

std::vector<std::string> five_letter_words(const std::string& path) {
  std::vector<std::string> words;
  std::ifstream file(path);
  for (std::string word; file >> word;) {
    if (word.size() == 5) words.push_back(word);
  }
  if (words.empty()) fail("no five-letter words", path);
  return words;
}

Ports ports_in(const std::string& list) {
  Ports ports;
  std::istringstream items(list);
  for (std::string port; std::getline(items, port, ',');)
    ports.push_back(static_cast<std::uint16_t>(number(port)));
  return ports;
}

Time from_now(double seconds) { return Clock::now() + std::chrono::round<Clock::duration>(Seconds(seconds)); }

class Load {
 public:
  Load(const Ports& ports, bool is_relay, const std::string& words)
      : requests_(poller_, ports, connections),
        venue_{poller_, ports, is_relay, requests_, five_letter_words(words)} {
    await_replies();
  }

  void obey(const std::string& line) {
    std::istringstream words(line);
    std::string command;
    std::array<double, 3> values{};
    std::string watch_id;
    words >> command;
    if (command == "crowd") words >> watch_id;
    words >> values[0] >> values[1] >> values[2];
    const auto count = [&](std::size_t index) { return static_cast<std::size_t>(values.at(index)); };
    venue_.tally = {};
    began_ = Clock::now();
    end_window();

    if (command == "seat") return seat(count(0), count(1), count(2) != 0);
    if (command == "advance") return advance(count(0), count(1));
    if (command == "age") return age(count(0));
    if (command == "listen") return listen(count(0));
    if (command == "watch") return watch(count(0));
    if (command == "rush") return rush(count(0), values[1]);
    if (command == "drop") return games_.front().drop_spectators();
    if (command == "play") return play(values[0], values[1], values[2]);
    if (command == "live") return live(values[0], values[1]);
    if (command == "flood") return flood(values[0], values[1]);
    if (command == "crowd") return void(crowd_.emplace(venue_, watch_id, count(0)));
    if (command == "attend") return attend();
    if (command == "follow") return follow(values[0]);
    if (command == "connect") return connect(count(0));
    if (command == "recap") return recap(count(0));
    fail("no such command", line);
  }

  void report(std::ostream& out) const {
    const Tally& tally = venue_.tally;
    out << R"({"code":")" << (games_.empty() ? "" : games_.front().code()) << '"';
    const auto field = [&](std::string_view name, auto value) { out << ",\"" << name << "\":" << value; };
    field("guesses", tally.replies.count());
    field("deliveries", tally.deliveries.count());
    field("otherDeliveries", tally.other_deliveries);
    field("undelivered", owed_deliveries());
    field("keystrokes", tally.keystrokes);
    field("typingDeliveries", tally.typing_deliveries);
    field("roundsEnded", tally.rounds_ended);
    field("recapBytes", tally.recap_bytes);
    field("streamBytes", tally.stream_bytes);
    field("windowSeconds", window_.count());
    field("windowDeliveries", window_deliveries_);
    field("delayP50", tally.deliveries.quantile_ms(0.5));
    field("delayP99", tally.deliveries.quantile_ms(0.99));
    field("replyP50", tally.replies.quantile_ms(0.5));
    field("replyP99", tally.replies.quantile_ms(0.99));
    field("replyMax", tally.replies.quantile_ms(1));
    out << "}\n" << std::flush;
  }

 private:
  void seat(std::size_t lobbies, std::size_t players, bool with_crowd) {
    for (std::size_t made = 0; made < lobbies; ++made)
      games_.emplace_back(venue_, games_.size(), players, with_crowd);
    await_replies();
  }

  /// Plays each lobby on until it has had between `least` and `most` guesses, so that they are out of step.
  void advance(std::size_t least, std::size_t most) {
    for (Game& game : games_) {
      const std::size_t wanted = std::uniform_int_distribution(least, most)(venue_.random);
      if (venue_.is_relay) game.pretend(wanted);
      while (game.guesses() < wanted) game.guess(began_);
    }
    await_replies();
  }

  void age(std::size_t past_games) {
    for (Game& game : games_) game.skip_games(past_games);
    await_replies();
  }

  /// Opens a stream for each player of the first `lobbies`.
  void listen(std::size_t lobbies) {
    std::size_t begun = 0;
    for (std::size_t index = 0; index < lobbies; ++index) {
      for (std::size_t player = 0; player < games_.at(index).size(); ++player) {
        await_streams(begun++, opening_streams);
        games_[index].open_player_stream(player);
      }
    }
    await_streams(begun, 0);
  }

  /// Adds spectators to the first lobby, a few at a time.
  void watch(std::size_t spectators) {
    for (std::size_t begun = 0; begun < spectators; ++begun) {
      await_streams(begun, opening_streams);
      games_.front().open_spectator_stream();
    }
    await_streams(spectators, 0);
  }

  /// Adds them all at once, while the game goes on. The window ends with the last snapshot.
  void rush(std::size_t spectators, double rate) {
    for (std::size_t begun = 0; begun < spectators; ++begun) games_.front().open_spectator_stream();
    guess_until(began_ + command_time, rate, [&] { return venue_.tally.streams_opened == spectators; });
    await_streams(spectators, 0);
    settle(10);
  }

  void play(double rate, double seconds, double settle_seconds) {
    guess_until(from_now(seconds), rate, [] { return false; });
    settle(settle_seconds);
  }

  /// Open loop: words are begun at random, `rate` a second. Each is typed a key at a time and then guessed.
  /// Those under way at the end are left unfinished.
  void live(double rate, double seconds) {
    constexpr std::size_t letters = 5;
    struct Word {
      Game* game;
      std::size_t typist;
      std::size_t typed = 0;
    };
    venue_.is_lifelike = true;
    std::exponential_distribution<double> word_gap(rate);
    std::uniform_int_distribution<int> key_gap_us(120'000, 400'000);
    std::multimap<Time, Word> next_keys;
    const Time end = from_now(seconds);
    // Some are begun before the window, so that it is in full swing from its start.
    for (Time due = began_ - 2s; due < end;
         due += std::chrono::round<Clock::duration>(Seconds(word_gap(venue_.random))))
      next_keys.emplace(due, Word{&any_game(), venue_.random()});
    while (Clock::now() < end && !next_keys.empty()) {
      auto key = next_keys.extract(next_keys.begin());
      while (Clock::now() < std::min(key.key(), end)) poller_.poll(std::min(key.key(), end));
      auto& [game, typist, typed] = key.mapped();
      ++typed;
      if (key.key() >= began_) typed > letters ? game->guess(key.key()) : game->type(typist, typed);
      key.key() += std::chrono::microseconds(key_gap_us(venue_.random));
      if (typed <= letters) next_keys.insert(std::move(key));
    }
    settle(10);
    // For typing that a server holds back.
    for (const Time last = from_now(0.4); Clock::now() < last;) poller_.poll(last);
  }

  /// Closed loop: a new guess for each reply.
  void flood(double seconds, double settle_seconds) {
    const Tally& tally = venue_.tally;
    for (const Time end = from_now(seconds); Clock::now() < end; poller_.poll(end)) {
      while (tally.guesses_due - tally.replies.count() < flat_out_guesses) any_game().guess(Clock::now());
    }
    settle(settle_seconds);
  }

  void attend() {
    for (std::size_t begun = 0; begun < crowd_.value().size(); ++begun) {
      await_streams(begun, opening_streams);
      crowd_->open_stream();
    }
    await_streams(crowd_->size(), 0);
  }

  /// Reads the crowd's streams while other generators play.
  void follow(double seconds) {
    for (const Time end = from_now(seconds); Clock::now() < end;) poller_.poll(end);
    settle(10);
  }

  void connect(std::size_t own_connections) {
    crowd_.value().connect(own_connections);
    await_replies();
  }

  /// The window ends with the last reply.
  void recap(std::size_t round) {
    crowd_.value().ask_for_recap(round, began_);
    await_replies();
    end_window();
  }

  /// Open loop: guesses fall due at random, `rate` a second, however the server is doing.
  template <class Condition>
  void guess_until(Time end, double rate, Condition is_done) {
    std::exponential_distribution<double> gap(rate);
    Time due = began_;
    while (Clock::now() < end && !is_done()) {
      for (; due <= Clock::now(); due += std::chrono::round<Clock::duration>(Seconds(gap(venue_.random)))) {
        crowd_ ? crowd_->guess(due) : any_game().guess(due);
      }
      poller_.poll(std::min(due, end));
    }
  }

  /// Ends the window, then waits a while for what is still under way.
  void settle(double seconds) {
    end_window();
    const Time limit = from_now(seconds);
    while (Clock::now() < limit && (!all_answered() || owed_deliveries() > 0)) {
      for (const Time look = Clock::now() + 10ms; Clock::now() < look;) poller_.poll(look);
    }
  }

  void end_window() {
    window_ = Clock::now() - began_;
    window_deliveries_ = venue_.tally.deliveries.count();
  }

  void await_replies() {
    while (!all_answered()) poll_in_time();
  }

  bool all_answered() const { return requests_.all_answered() && (!crowd_ || crowd_->all_answered()); }

  void await_streams(std::size_t begun, std::size_t still_opening) {
    while (begun - venue_.tally.streams_opened > still_opening) poll_in_time();
  }

  void poll_in_time() {
    if (Clock::now() > began_ + command_time) throw std::runtime_error("the server is too slow to go on");
    poller_.poll(began_ + command_time);
  }

  Game& any_game() { return games_[venue_.random() % games_.size()]; }

  std::size_t owed_deliveries() const {
    std::size_t owed = crowd_ ? crowd_->owed_deliveries() : 0;
    for (const Game& game : games_) owed += game.owed_deliveries();
    return owed;
  }

  Poller poller_;
  Requests requests_;
  Venue venue_;
  std::deque<Game> games_;
  std::optional<Crowd> crowd_;
  Time began_ = Clock::now();
  Seconds window_{};
  std::uint64_t window_deliveries_ = 0;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  if (argc != 4) throw std::runtime_error("usage: bench_load PORT[,PORT...] game|relay WORDS");
  bench::raise_descriptor_limit();
  ::prctl(PR_SET_TIMERSLACK, 1);  // By default a sleep may run 50 µs over, which would count as delay.
  bench::Load load(bench::ports_in(argv[1]), std::string_view(argv[2]) == "relay", argv[3]);
  for (std::string line; std::getline(std::cin, line);) {
    load.obey(line);
    load.report(std::cout);
  }
} catch (const std::exception& error) {
  std::cerr << "bench_load: " << error.what() << '\n';
  return 1;
}
