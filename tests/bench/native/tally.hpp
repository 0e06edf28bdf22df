#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "net.hpp"

namespace bench {

/// Counts durations in buckets under 1% wide, cheaply enough for millions a second.
class Histogram {
 public:
  void add(Clock::duration duration) {
    const auto ns = static_cast<std::uint64_t>(std::chrono::nanoseconds(duration).count());
    const std::uint64_t shift = std::max<std::uint64_t>(std::bit_width(ns), kept_bits) - kept_bits;
    ++buckets_[(shift << kept_bits) + (ns >> shift)];
    ++count_;
  }

  std::uint64_t count() const { return count_; }

  double quantile_ms(double fraction) const {
    std::uint64_t seen = 0;
    for (std::size_t index = 0; index < buckets_.size(); ++index) {
      seen += buckets_[index];
      if (seen == 0 || static_cast<double>(seen) < fraction * static_cast<double>(count_)) continue;
      const std::size_t upper_edge_ns = (index % (1U << kept_bits) + 1) << (index >> kept_bits);
      return static_cast<double>(upper_edge_ns) / 1e6;
    }
    return 0;
  }

 private:
  static constexpr std::uint64_t kept_bits = 8;

  std::array<std::uint64_t, std::size_t{64} << kept_bits> buckets_{};
  std::uint64_t count_ = 0;
};

/// What happened during one command. Both delays start when the guess was due, not when it was sent.
struct Tally {
  Histogram replies;
  Histogram deliveries;  // Of guesses alone: the other events are checked, but earn no credit.
  std::size_t guesses_due = 0;
  std::size_t other_deliveries = 0;
  std::size_t streams_opened = 0;
  std::size_t keystrokes = 0;
  std::size_t typing_deliveries = 0;
  std::size_t rounds_ended = 0;
  std::size_t recap_bytes = 0;
  std::size_t stream_bytes = 0;
};

}  // namespace bench
