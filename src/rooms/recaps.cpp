#include "wordrace/rooms/recaps.hpp"

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/view.hpp"

namespace wordrace::rooms {

struct Recaps::Entry {
  const lobby::RecapSource source;
  std::optional<lobby::Recap> recap;
  std::vector<std::string> names;
  Json json;  // Of `recap` with `names`; null when either has changed.
  std::vector<Reply> waiting;

  void answer() {
    if (!json) json = std::make_shared<const std::string>(view::recap(source, *recap, names));
    for (const Reply& reply : std::exchange(waiting, {})) reply(json);
  }
};

void Recaps::get(const lobby::Lobby& lobby, int round, std::uint64_t client, Reply reply) {
  const lobby::RecapSource source = lobby::recap_source(lobby, round);
  entries_.resize(lobby.ended_rounds.size());
  std::shared_ptr<Entry>& entry = entries_.at(static_cast<std::size_t>(round - 1));
  if (!entry || entry->source != source) {
    const auto fresh = std::make_shared<Entry>(Entry{source});
    if (const auto refusal = work_out(fresh, client)) return reply(*refusal);
    entry = fresh;
  }
  if (auto names = view::names_in(lobby, *source.round); names != entry->names) {
    entry->names = std::move(names);
    entry->json.reset();
  }
  entry->waiting.push_back(std::move(reply));
  if (entry->recap) entry->answer();
}

std::optional<Refusal> Recaps::work_out(const std::shared_ptr<Entry>& entry, std::uint64_t client) {
  const std::size_t cost =
      16 * limits::kib + (entry->source.list ? entry->source.list->text().size() / 4 : 0);
  const auto work = [entry, &loop = loop_, &services = services_] {
    loop.post([entry, recap = lobby::recap_of(entry->source, services.dictionary), &services] {
      services.metrics.count(metrics::Counter::recaps);
      entry->recap = recap;
      entry->answer();
    });
  };
  return services_.background.offer({client, FairQueue::Kind::recap, cost, work});
}

}  // namespace wordrace::rooms
