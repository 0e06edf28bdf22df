#include "news.hpp"

#include <fmt/core.h>

#include "wordrace/base/number.hpp"
#include "wordrace/base/take_until.hpp"

namespace wordrace::redis {
namespace {

/// Redis holds a copy of a message for each subscriber, so a larger entry is left for them to read.
constexpr std::size_t largest_carried_entry = 16 * limits::kib;

constexpr char number_mark = '#';
constexpr char entry_mark = '+';
constexpr char text_mark = ':';

}  // namespace

std::string hint_for(std::string_view origin, const store::Append& append) {
  const auto [number, stamp] = append.entry.position;
  if (append.deletes() || append.entry.data.size() > largest_carried_entry)
    return fmt::format("{}{}{}", origin, number_mark, number);
  return fmt::format("{}{}{} {} {} {} ", origin, entry_mark, number, stamp, append.after.stamp,
                     append.checkpoint ? append.checkpoint->size() : 0);
}

std::string message_for(std::string_view origin, std::string_view text) {
  return fmt::format("{}{}{}", origin, text_mark, text);
}

void deliver(std::string_view message, std::string_view own_origin, store::Watcher& watcher) {
  if (message.size() <= own_origin.size() || message.starts_with(own_origin)) return;
  const char mark = message[own_origin.size()];
  message.remove_prefix(own_origin.size() + 1);
  if (mark == text_mark) return watcher.on_message(message);

  const auto next_number = [&] { return parse_number<std::int64_t>(take_until(message, ' ')).value_or(0); };
  const std::int64_t number = next_number();
  if (mark != entry_mark) return watcher.on_appended(number);
  store::Announcement news;
  news.entry.position = {number, next_number()};
  news.after = {number - 1, next_number()};
  news.checkpoint_bytes = static_cast<std::size_t>(next_number());
  news.entry.data = message;
  watcher.on_entry(news);
}

}  // namespace wordrace::redis
