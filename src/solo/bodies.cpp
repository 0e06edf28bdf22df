#include "bodies.hpp"

#include <array>

#include <boost/json.hpp>
#include <fmt/format.h>

#include "2048/text.hpp"

namespace wordrace::solo {
namespace {

using boost::json::array;
using boost::json::object;
using boost::json::serialize;

template <class Items>
array array_of(const Items& items) {
  array all(items.begin(), items.end());
  return all;
}

std::string iso_time(Time time) {
  const std::chrono::hh_mm_ss clock(time - std::chrono::floor<std::chrono::days>(time));
  return fmt::format("{}T{:02}:{:02}:{:02}.{:03}Z", iso_date(time), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count(), clock.subseconds().count());
}

}  // namespace

std::string iso_date(Time time) {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string jotto_body(const jotto::Game& game, std::string_view token) {
  object stats{
      {"puzzleUuid", game.uuid},          {"puzzleIndex", game.index},
      {"puzzleLength", game.word.size()}, {"maximumTurns", max_turns(game)},
      {"gameOver", is_over(game)},        {"turnsRemaining", max_turns(game) - std::ssize(game.guesses)},
      {"victory", is_won(game)}};
  if (is_over(game)) stats["puzzleWord"] = game.word;
  if (game.day) stats["day"] = *game.day;
  if (game.real_words) stats["realWords"] = true;
  array turns;
  for (const std::string& guess : game.guesses) {
    turns.push_back(object{{"guess", guess}, {"result", marks(game, guess)}});
  }
  return serialize(object{{"stats", std::move(stats)}, {"turnsTaken", std::move(turns)}, {"token", token}});
}

std::string jotto_error(int status, std::string_view message, std::string_view detail, Time now) {
  return serialize(object{{"timestamp", iso_time(now)},
                          {"status", "error"},
                          {"message", message},
                          {"detailedMessage", detail},
                          {"code", status}});
}

std::string tuffle_body(const tuffle::Game& game) {
  static constexpr std::array statuses{"active", "win", "lose"};
  static constexpr std::array slips{"", "Not enough letters!", "Not a valid guess!"};
  array words = array_of(game.guesses);
  if (game.row) words.emplace_back(*game.row);
  return serialize(object{{"answer", game.answer},
                          {"guessedWords", std::move(words)},
                          {"boardColors", array_of(board_colours(game))},
                          {"letterColors", letter_colours(game)},
                          {"gameStatus", statuses.at(static_cast<std::size_t>(status(game)))},
                          {"errorMessage", slips.at(static_cast<std::size_t>(game.slip))}});
}

std::string tuffle_error(std::string_view message) { return serialize(object{{"errorMessage", message}}); }

std::string twenty48_body(const twenty48::Game& game, std::string_view id) {
  array grid;
  for (const auto& row : game.grid) grid.push_back(array_of(row));
  object body{{"grid", std::move(grid)}, {"score", game.score},   {"points", game.points},
              {"moved", game.moved},     {"over", is_lost(game)}, {"won", game.won},
              {"session_id", id},        {"zen", saying(game)}};
  if (const auto message = verdict(game)) body["message"] = *message;
  return serialize(body);
}

std::string twenty48_error(std::string_view message) { return serialize(object{{"message", message}}); }

}  // namespace wordrace::solo
