#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace wordrace::metrics {

enum class Gauge : std::uint8_t { lobbies, players, streams };
enum class Counter : std::uint8_t { guesses, dropped_streams, snapshots, recaps };
enum class Latency : std::uint8_t { commit, request };

using Clock = std::chrono::steady_clock;

/// What the server counts. Any thread may use it.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  void add(Gauge gauge, std::int64_t change);
  void count(Counter counter);
  void count_refusal(std::string_view code);
  void observe(Latency latency, Clock::time_point since);

  /// In Prometheus' text format.
  std::string render() const;

 private:
  struct Instruments;
  std::unique_ptr<Instruments> instruments_;
};

}  // namespace wordrace::metrics
