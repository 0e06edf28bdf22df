#include "audience.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace wordrace::rooms {
namespace {

constexpr Millis ping_after = std::chrono::seconds(15);
constexpr std::string_view end_of_frame = "\n\n";

}  // namespace

std::string frame_of(const view::Event& event) { return stream::frame(event.name, event.data); }

Audience::Audience(const lobby::Lobby& lobby, Loop& loop, const RoomTools& tools,
                   std::function<void(lobby::PlayerId)> on_stream_lost)
    : lobby_(lobby),
      tools_(tools),
      feed_(std::make_shared<stream::Feed>(
          loop, tools.metrics,
          [lost = std::move(on_stream_lost)](stream::Reader reader) { lost(reader.player); })) {}

const std::shared_ptr<const std::string>& Audience::snapshot_body() {
  if (!snapshot_body_) {
    snapshot_body_ =
        std::make_shared<const std::string>(fmt::format("{}{}", view::snapshot_body(lobby_), end_of_frame));
    tools_.metrics.count(metrics::Counter::snapshots);
  }
  return snapshot_body_;
}

const std::shared_ptr<const std::string>& Audience::past_games() {
  if (!past_games_) past_games_ = std::make_shared<const std::string>(view::past_games(lobby_));
  return past_games_;
}

stream::Greeting Audience::greeting(std::string_view preamble, view::Viewer viewer, Time now) {
  return {fmt::format("{}event: snapshot\nid: {}\ndata: {}", preamble, lobby_.seq,
                      view::snapshot_head(lobby_, viewer, now)),
          snapshot_body()};
}

void Audience::admit(std::shared_ptr<stream::Socket> socket, std::string_view preamble, view::Viewer viewer,
                     Time now) {
  if (empty()) last_sent_ = now;
  feed_->add(std::move(socket), {viewer.player, viewer.knows_code}, greeting(preamble, viewer, now));
}

void Audience::announce(const lobby::Record& record, Time now) {
  snapshot_body_.reset();
  if (std::holds_alternative<lobby::GameEnded>(record) || std::holds_alternative<lobby::Renamed>(record))
    past_games_.reset();
  if (empty()) return;
  const view::Event event = view::event(lobby_, record);
  relay(stream::frame(event.name, event.data, lobby_.seq), now);
  if (const auto* left = std::get_if<lobby::Left>(&record)) dismiss(left->player);
}

void Audience::start_over(Time now) {
  snapshot_body_.reset();
  past_games_.reset();
  if (empty()) return;
  feed_->greet_again(
      [&](stream::Reader reader) { return greeting("", {reader.player, reader.knows_code}, now); });
}

void Audience::relay(std::string_view frame, Time now) {
  if (empty()) return;
  if (frame.starts_with("event: typing\n") && !tools_.typing_pace->take_turn(now)) {
    typing_due_ = std::min(typing_due_, TypingPace::end_of_wait(now));
    return feed_->hold(frame);
  }
  last_sent_ = now;
  typing_due_ = Time::max();
  feed_->publish(frame);
}

Time Audience::send_due(Time now) {
  if (empty()) return Time::max();
  last_sent_ = std::min(last_sent_, now);  // The clock may have been set back.
  if (now >= typing_due_) relay("", now);
  if (now >= last_sent_ + ping_after) relay(frame_of(view::ping(now)), now);
  return std::min(typing_due_, last_sent_ + ping_after);
}

void Audience::dismiss(lobby::PlayerId player) {
  feed_->dismiss([&](stream::Reader reader) { return reader.player == player; },
                 frame_of(view::closed("removed")));
}

void Audience::dismiss_all(std::string_view reason) {
  feed_->dismiss([](stream::Reader) { return true; }, frame_of(view::closed(reason)));
}

}  // namespace wordrace::rooms
