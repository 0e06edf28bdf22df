#include "peers.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace wordrace::rooms {
namespace {

using namespace std::chrono_literals;

constexpr Millis news_interval = 1s;
/// A third of the time that makes a player away, so one lost message does no harm.
constexpr Millis heartbeat_interval = 10s;

// A message is one of these words, then a frame or some numbers.
constexpr std::string_view relay_word = "relay ";
constexpr std::string_view present_word = "present ";
constexpr std::string_view crowd_word = "crowd ";

}  // namespace

void Peers::relay(std::string_view frame) {
  if (store_.is_shared()) store_.publish(code_, std::string(relay_word).append(frame));
}

void Peers::report_crowd(std::uint64_t node, const lobby::CrowdCount& count) {
  if (!store_.is_shared()) return;
  store_.publish(code_, fmt::format("{}{} {} {} {} {}", crowd_word, node, count.game, count.round,
                                    count.playing, fmt::join(count.solved_by_row, " ")));
}

Time Peers::report_presence(Time now) {
  if (!store_.is_shared()) return Time::max();
  const Time due = reported_at_ + (room_.presence.has_news() ? news_interval : heartbeat_interval);
  if (now < due) return due;
  std::string message(present_word);
  for (const lobby::PlayerId player : room_.presence.take_news(store_.now()))
    message += std::to_string(player) + ' ';
  if (message != present_word) store_.publish(code_, message);
  reported_at_ = now;
  return now + heartbeat_interval;
}

void Peers::on_appended(std::int64_t number) {
  room_.log.hear_of(number);
  room_.wake();
}

void Peers::on_entry(const store::Announcement& news) {
  room_.log.hear(news);
  room_.wake();
}

void Peers::on_message(std::string_view message) {
  if (message.starts_with(relay_word)) {
    room_.audience.relay(message.substr(relay_word.size()), store_.now());
    room_.wake();
  } else if (message.starts_with(present_word)) {
    std::istringstream ids(std::string(message.substr(present_word.size())));
    for (lobby::PlayerId player = lobby::nobody; ids >> player;)
      room_.presence.heard_of(player, store_.now());
    room_.wake();
  } else if (message.starts_with(crowd_word) && room_.hear_crowd) {
    std::istringstream numbers(std::string(message.substr(crowd_word.size())));
    std::uint64_t node = 0;
    lobby::CrowdCount count;
    numbers >> node >> count.game >> count.round >> count.playing;
    for (std::int64_t& solved : count.solved_by_row) numbers >> solved;
    room_.hear_crowd(node, count);
  }
}

void Peers::on_gap() {
  room_.log.doubt();
  room_.presence.start_afresh(room_.lobby, store_.now());
  room_.wake();
}

}  // namespace wordrace::rooms
