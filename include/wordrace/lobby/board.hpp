#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordrace/lobby/settings.hpp"

namespace wordrace::lobby {

/// What a board is dealt.
struct Puzzle {
  std::string answer;
  int rows = 0;
  bool hard_mode = false;
  std::vector<std::size_t> given;  ///< The tiles, from 0, whose letters its player is told.

  int length() const { return scoring::Word(answer).length(); }
  /// This being the puzzle with all the letters that help could give.
  Puzzle for_seat(const SeatOptions& seat) const;
};

struct Row {
  std::string word;
  scoring::Colours colours;
  Millis elapsed{0};
  bool is_masked = false;  ///< A rude word, which only its player sees.

  /// The word as others see it.
  std::string_view shown() const {
    return is_masked ? std::string_view("************", colours.size()) : word;
  }
};

/// One player's go at one word.
struct Board {
  Puzzle puzzle;
  std::vector<Row> rows;
  std::optional<int> rank;  ///< Set once solved.
  scoring::Points points;
  int number = 0;      ///< In its player's own run of words, from 1; 0 for the word that everyone has.
  Millis dealt_at{0};  ///< Into the round.

  bool solved() const { return rank.has_value(); }
  bool finished() const { return solved() || std::ssize(rows) >= puzzle.rows; }
  std::optional<Millis> solved_after() const;
  std::vector<scoring::Clue> clues(const scoring::Language& language) const;
};

}  // namespace wordrace::lobby
