#include "recaps.hpp"

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/view.hpp"

namespace wordrace::rooms {

struct Recaps::Cached {
  const lobby::RecapSource source;
  std::optional<lobby::Recap> recap;
  std::vector<std::string> names;
  SharedText json;  // Of `recap` with `names`; null when either has changed.
  std::vector<Reply> waiting;

  void answer() {
    if (!json) json = std::make_shared<const std::string>(view::recap(source, *recap, names));
    for (const Reply& reply : std::exchange(waiting, {})) reply(json);
  }
};

void Recaps::get(const lobby::Lobby& lobby, int round, std::uint64_t client, Reply reply) {
  const lobby::RecapSource source = lobby::recap_source(lobby, round);
  by_round_.resize(lobby.game().rounds.size());
  std::shared_ptr<Cached>& cached = by_round_.at(static_cast<std::size_t>(round - 1));
  if (!cached || cached->source != source) {
    const auto fresh = std::make_shared<Cached>(Cached{source});
    if (const auto refusal = work_out(fresh, client)) return reply(*refusal);
    cached = fresh;
  }
  if (auto names = view::names_in(lobby, *source.round); names != cached->names) {
    cached->names = std::move(names);
    cached->json.reset();
  }
  cached->waiting.push_back(std::move(reply));
  if (cached->recap) cached->answer();
}

std::optional<Refusal> Recaps::work_out(const std::shared_ptr<Cached>& cached, std::uint64_t client) {
  const std::size_t cost =
      16 * limits::kib + (cached->source.list ? cached->source.list->text().size() / 4 : 0);
  const auto work = [cached, &loop = loop_, &tools = tools_] {
    loop.post([cached, recap = lobby::recap_of(cached->source, tools.languages), &tools] {
      tools.metrics.count(metrics::Counter::recaps);
      cached->recap = recap;
      cached->answer();
    });
  };
  return tools_.background.offer({client, FairQueue::Kind::recap, cost, work});
}

}  // namespace wordrace::rooms
