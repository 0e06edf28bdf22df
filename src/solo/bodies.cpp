#include "bodies.hpp"

#include <array>

#include <boost/json.hpp>
#include <fmt/chrono.h>

#include "2048/text.hpp"

namespace wordrace::solo {
namespace {

using boost::json::array;
using boost::json::object;
using boost::json::serialize;
using boost::json::value_from;

std::tm in_utc(Time time) { return fmt::gmtime(std::chrono::system_clock::to_time_t(time)); }
std::string iso_time(Time time) { return fmt::format("{:%FT%T}.{:03}Z", in_utc(time), unix_ms(time) % 1000); }

}  // namespace

std::string iso_date(Time time) { return fmt::format("{:%F}", in_utc(time)); }

std::string jotto_body(const jotto::Game& game, std::string_view token) {
  object stats{
      {"puzzleUuid", game.uuid},         {"puzzleIndex", game.index},
      {"puzzleLength", length_of(game)}, {"maximumTurns", max_turns(game)},
      {"gameOver", is_over(game)},       {"turnsRemaining", max_turns(game) - std::ssize(game.guesses)},
      {"victory", is_won(game)}};
  if (is_over(game)) stats["puzzleWord"] = game.spelling.value_or(game.word);
  if (game.language) stats["language"] = *game.language;
  if (game.day) stats["day"] = *game.day;
  if (game.real_words) stats["realWords"] = true;
  array turns;
  for (const std::string& guess : game.guesses) {
    turns.push_back(object{{"guess", guess}, {"result", marks(game, guess)}});
  }
  return serialize(object{{"stats", std::move(stats)}, {"turnsTaken", std::move(turns)}, {"token", token}});
}

std::string jotto_error(unsigned status, std::string_view message, std::string_view detail, Time now) {
  return serialize(object{{"timestamp", iso_time(now)},
                          {"status", "error"},
                          {"message", message},
                          {"detailedMessage", detail},
                          {"code", status}});
}

std::string tuffle_body(const tuffle::Game& game) {
  static constexpr std::array statuses{"active", "win", "lose"};
  static constexpr std::array slips{"", "Not enough letters!", "Not a valid guess!"};
  array words = value_from(game.guesses).as_array();
  if (game.row) words.emplace_back(*game.row);
  return serialize(object{{"answer", game.answer},
                          {"guessedWords", std::move(words)},
                          {"boardColors", value_from(board_colours(game))},
                          {"letterColors", letter_colours(game)},
                          {"gameStatus", statuses.at(static_cast<std::size_t>(status(game)))},
                          {"errorMessage", slips.at(static_cast<std::size_t>(game.slip))}});
}

std::string tuffle_error(std::string_view message) { return serialize(object{{"errorMessage", message}}); }

std::string twenty48_body(const twenty48::Game& game, std::string_view id) {
  object body{
      {"grid", value_from(game.grid)}, {"score", game.score}, {"points", game.points}, {"moved", game.moved},
      {"over", is_lost(game)},         {"won", game.won},     {"session_id", id},      {"zen", saying(game)}};
  if (const auto message = verdict(game)) body["message"] = *message;
  return serialize(body);
}

std::string twenty48_error(std::string_view message) { return serialize(object{{"message", message}}); }

}  // namespace wordrace::solo
