#include "jotto/options.hpp"

#include "wordrace/base/number.hpp"

#include "bodies.hpp"

namespace wordrace::solo::jotto {
namespace {

using std::chrono::days;
using std::chrono::sys_days;

Result<bool> read_flag(const http::Request& request, std::string_view name) {
  const std::string_view text = request.parameter(name).value_or("false");
  if (text == "true" || text == "false") return text == "true";
  return Refusal{Fault::bad_request, "not_a_flag", {{"name", name}}};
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
  return Refusal{
      Fault::bad_request,
      "day_out_of_reach",
      {{"yesterday", iso_date(yesterday)}, {"today", iso_date(today)}, {"tomorrow", iso_date(tomorrow)}}};
}

}  // namespace

Result<Options> read_options(const http::Request& request, Time now, const scoring::Languages& languages) {
  Options options;
  if (const auto text = request.parameter("letters")) {
    const auto letters = read_number("letters", *text, scoring::min_word_length, scoring::max_word_length);
    if (!letters) return letters.error();
    options.letters = *letters;
  }
  if (const auto text = request.parameter("turns")) {
    const auto turns = read_number("turns", *text, fewest_turns, most_turns);
    if (!turns) return turns.error();
    options.turns = *turns;
  }
  const std::string_view tag = request.parameter("language").value_or("en");
  if (!languages.has(tag))
    return Refusal{Fault::bad_request, "not_a_choice", {{"name", "language"}, {"choices", languages.tags()}}};
  options.language = &languages.get(tag, scoring::Accents::usual);
  if (const auto fine = offers_length(*options.language, Fault::bad_request, "letters", options.letters);
      !fine)
    return fine.error();

  const auto real_words = read_flag(request, "realWords");
  if (!real_words) return real_words.error();
  options.real_words = *real_words;

  const auto daily = read_flag(request, "daily");
  if (!daily) return daily.error();
  if (*daily) {
    const auto day = read_day(request.parameter("day"), now);
    if (!day) return day.error();
    options.day = *day;
  } else if (request.parameter("day")) {
    return Refusal{Fault::bad_request, "day_without_daily"};
  }
  return options;
}

}  // namespace wordrace::solo::jotto
