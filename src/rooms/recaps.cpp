#include "wordrace/rooms/recaps.hpp"

#include "wordrace/view/view.hpp"

namespace wordrace::rooms {

struct Recaps::Entry {
  const lobby::RecapSource source;
  const std::vector<std::string> names;
  std::string json;  // Touched on the background loop alone.
};

void Recaps::get(const lobby::Lobby& lobby, int round, const Services& services,
                 std::function<void(const std::string&)> done) {
  const lobby::RecapSource source = lobby::recap_source(lobby, round);
  const auto names = view::names_in(lobby, *source.round);
  entries_.resize(lobby.ended_rounds.size());
  std::shared_ptr<Entry>& entry = entries_.at(static_cast<std::size_t>(round - 1));
  if (!entry || entry->source != source || entry->names != names)
    entry = std::make_shared<Entry>(Entry{source, names, {}});
  services.background.post([entry, &services, done = std::move(done)] {
    if (entry->json.empty()) {
      entry->json =
          view::recap(entry->source, lobby::recap_of(entry->source, services.dictionary), entry->names);
      services.metrics.count(metrics::Counter::recaps);
    }
    done(entry->json);
  });
}

}  // namespace wordrace::rooms
