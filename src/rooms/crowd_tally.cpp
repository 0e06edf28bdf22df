#include "crowd_tally.hpp"

#include <algorithm>

namespace wordrace::rooms {
namespace {

constexpr Millis interval = std::chrono::seconds(1);
constexpr int tellings = 5;

}  // namespace

void CrowdTally::move_on_to(int game, int round) {
  if (std::pair(game, round) <= round_) return;
  round_ = {game, round};
  own_ = {game, round};
  peers_.clear();
}

void CrowdTally::note(const lobby::CrowdBoard& board) {
  move_on_to(board.game, board.round);
  if (std::pair(board.game, board.round) != round_ || (board.rows > 1 && !board.solved)) return;
  if (board.rows == 1) ++own_.playing;
  if (board.solved) ++own_.solved_by_row.at(static_cast<std::size_t>(board.rows - 1));
  times_to_tell_peers_ = tellings;
  is_total_news_ = true;
}

void CrowdTally::hear(std::uint64_t node, const lobby::CrowdCount& count) {
  move_on_to(count.game, count.round);
  if (std::pair(count.game, count.round) != round_) return;
  // A node that is new to us may not have heard from us either.
  if (!peers_.contains(node)) times_to_tell_peers_ = tellings;
  if (std::exchange(peers_[node], count) != count) is_total_news_ = true;
}

Time CrowdTally::due_at() const {
  return is_total_news_ || times_to_tell_peers_ > 0 ? told_at_ + interval : Time::max();
}

CrowdTally::News CrowdTally::take_due(Time now) {
  News news;
  if (now < due_at()) return news;
  told_at_ = now;
  if (times_to_tell_peers_ > 0) {
    --times_to_tell_peers_;
    news.for_peers = own_;
  }
  if (!std::exchange(is_total_news_, false)) return news;
  lobby::CrowdCount& total = news.for_streams.emplace(own_);
  for (const auto& [node, count] : peers_) {
    total.playing += count.playing;
    std::ranges::transform(total.solved_by_row, count.solved_by_row, total.solved_by_row.begin(),
                           std::plus{});
  }
  return news;
}

}  // namespace wordrace::rooms
