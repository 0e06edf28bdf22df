#pragma once

#include <doctest/doctest.h>

#include "wordrace/http/sentences.hpp"
#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/decide.hpp"

namespace wordrace::lobby {

using namespace std::chrono_literals;

inline constexpr PlayerId ana = creator;

/// A lobby with no server around it. The creator, Ana, is seated, and rounds start without a countdown.
struct Table {
  explicit Table(SettingsPatch settings = {}, bool host_plays = true) {
    settings.insert({{"pause_seconds", 0}, {"round_seconds", 60}});
    must(nobody, Create{"K7MQ2X", "watch", settings, {1, "Ana"}, host_plays});
  }

  /// Decides and applies a command, then whatever it makes due.
  Result<Decision> send(PlayerId actor, const Command& command) {
    auto decision = take(actor, command);
    wait(0s);
    return decision;
  }

  Decision must(PlayerId actor, const Command& command) {
    const auto decision = send(actor, command);
    REQUIRE_MESSAGE(decision, http::english(decision.error()));
    return *decision;
  }

  /// The command must be refused; says how.
  Fault refusal(PlayerId actor, const Command& command) {
    const auto decision = send(actor, command);
    REQUIRE_FALSE(decision);
    return decision.error().fault;
  }

  /// Lets time pass, meeting each deadline as it comes.
  void wait(Millis time) {
    const Time until = now + time;
    for (auto due = next_deadline(lobby, tick); due && *due <= until; due = next_deadline(lobby, tick)) {
      now = std::max(now, *due);
      REQUIRE_FALSE(take(nobody, tick)->records.empty());
    }
    now = until;
  }

  PlayerId join(const std::string& name) { return must(nobody, Join{random.next(), name}).seated; }
  void toggle_away(PlayerId player) {
    must(nobody, ChangePresence{{{player, (*this)[player].away_since ? std::nullopt : std::optional(now)}}});
  }
  void use_words(std::vector<std::string> words) {
    must(ana, ChangeWords{std::make_shared<HostList>(std::move(words))});
  }
  void start() { must(ana, Start{}); }
  Guessed guess(PlayerId player, const std::string& word) { return *must(player, Guess{word}).guess; }
  Guessed solve(PlayerId player) { return guess(player, (*this)[player].board.puzzle.answer); }
  Guessed miss(PlayerId player) { return guess(player, "xylyl"); }
  const Player& operator[](PlayerId player) const { return *lobby.find(player); }

  Lobby lobby;
  Time now{1'800'000'000'000ms};
  Tick tick;
  SeededRandom random{1};

 private:
  Result<Decision> take(PlayerId actor, const Command& command) {
    auto decision = decide({lobby, actor, now, random, languages::built_in()}, command);
    if (decision) {
      for (const Record& record : decision->records) apply(lobby, record);
    }
    return decision;
  }
};

}  // namespace wordrace::lobby
