#include "jotto/options.hpp"

#include <fmt/format.h>

#include "wordrace/base/number.hpp"

#include "bodies.hpp"

namespace wordrace::solo::jotto {
namespace {

using std::chrono::days;
using std::chrono::sys_days;

Result<int> read_number(std::string_view name, std::string_view text, int least, int most) {
  const auto number = parse_number<int>(text);
  if (number && *number >= least && *number <= most) return *number;
  return Refusal{Fault::bad_request,
                 fmt::format("{} must be a whole number from {} to {}.", name, least, most)};
}

Result<bool> read_flag(const http::Request& request, std::string_view name) {
  const std::string_view text = request.parameter(name).value_or("false");
  if (text == "true" || text == "false") return text == "true";
  return Refusal{Fault::bad_request, fmt::format("{} must be true or false.", name)};
}

/// Every time zone's date is within a day of UTC's.
Result<sys_days> read_day(std::optional<std::string_view> text, Time now) {
  const sys_days today = std::chrono::floor<days>(now);
  if (!text) return today;
  const sys_days yesterday = today - days(1);
  const sys_days tomorrow = today + days(1);
  for (const sys_days day : {yesterday, today, tomorrow}) {
    if (*text == iso_date(day)) return day;
  }
  return Refusal{Fault::bad_request, fmt::format("day must be within a day of UTC's date: {}, {} or {}.",
                                                 iso_date(yesterday), iso_date(today), iso_date(tomorrow))};
}

}  // namespace

Result<Wishes> read_wishes(const http::Request& request, Time now) {
  Wishes wishes;
  if (const auto text = request.parameter("letters")) {
    const auto letters = read_number("letters", *text, scoring::min_word_length, scoring::max_word_length);
    if (!letters) return letters.error();
    wishes.letters = *letters;
  }
  if (const auto text = request.parameter("turns")) {
    const auto turns = read_number("turns", *text, fewest_turns, most_turns);
    if (!turns) return turns.error();
    wishes.turns = *turns;
  }
  if (request.parameter("language").value_or("en") != "en") {
    return Refusal{Fault::bad_request, "language must be en: this server has only English words."};
  }

  const auto real_words = read_flag(request, "realWords");
  if (!real_words) return real_words.error();
  wishes.real_words = *real_words;

  const auto daily = read_flag(request, "daily");
  if (!daily) return daily.error();
  if (*daily) {
    const auto day = read_day(request.parameter("day"), now);
    if (!day) return day.error();
    wishes.day = *day;
  } else if (request.parameter("day")) {
    return Refusal{Fault::bad_request, "day needs daily=true."};
  }
  return wishes;
}

}  // namespace wordrace::solo::jotto
