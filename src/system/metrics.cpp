#include "wordrace/system/metrics.hpp"

#include <array>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace wordrace::metrics {

struct Metrics::Instruments {
  prometheus::Registry registry;

  // Each array is in the order of its enum.
  std::array<prometheus::Gauge*, 3> gauges{
      gauge("wordrace_lobbies", "Lobbies that this process holds in memory."),
      gauge("wordrace_players", "Seats in those lobbies."),
      gauge("wordrace_streams", "Open event streams."),
  };
  std::array<prometheus::Counter*, 4> counters{
      &family("wordrace_guesses_total", "Guesses accepted from people.").Add({}),
      &family("wordrace_dropped_streams_total", "Streams closed for falling behind.").Add({}),
      &family("wordrace_snapshots_total", "Snapshots encoded.").Add({}),
      &family("wordrace_recaps_total", "Recaps worked out.").Add({}),
  };
  std::array<prometheus::Histogram*, 2> latencies{
      histogram("wordrace_commit_seconds", "From deciding a move to the store's answer."),
      histogram("wordrace_request_seconds", "From a whole request to its response."),
  };
  prometheus::Family<prometheus::Counter>& refusals =
      family("wordrace_refusals_total", "Refused requests, by code.");

  prometheus::Gauge* gauge(const std::string& name, const std::string& help) {
    return &prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Family<prometheus::Counter>& family(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Histogram* histogram(const std::string& name, const std::string& help) {
    const prometheus::Histogram::BucketBoundaries seconds{0.0001, 0.00025, 0.001, 0.0025, 0.01,
                                                          0.025,  0.1,     0.5,   2};
    return &prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
  }
};

Metrics::Metrics() : instruments_(std::make_unique<Instruments>()) {}
Metrics::~Metrics() = default;

void Metrics::add(Gauge gauge, std::int64_t change) {
  instruments_->gauges[static_cast<std::size_t>(gauge)]->Increment(static_cast<double>(change));
}

void Metrics::count(Counter counter) {
  instruments_->counters[static_cast<std::size_t>(counter)]->Increment();
}

void Metrics::count_refusal(std::string_view code) {
  instruments_->refusals.Add({{"code", std::string(code)}}).Increment();
}

void Metrics::observe(Latency latency, Clock::time_point since) {
  const std::chrono::duration<double> taken = Clock::now() - since;
  instruments_->latencies[static_cast<std::size_t>(latency)]->Observe(taken.count());
}

std::string Metrics::render() const {
  return prometheus::TextSerializer().Serialize(instruments_->registry.Collect());
}

}  // namespace wordrace::metrics
