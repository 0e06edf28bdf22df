// Real rooms on fake loops, a fake clock and a failing store, with invariants checked at every step.
//
//   simulation [STEPS [FIRST_SEED]]
//
// Each seed is one lobby's life on one to three nodes, and plays out the same way every time. A life that
// ends early, as a quick match's or an attempt's does, is followed by another. With no arguments it goes on
// until every kind of thing that it counts has happened, and fails if one never does.
#include <list>

#include <spdlog/sinks/ringbuffer_sink.h>
#include <spdlog/spdlog.h>

#include "wordrace/languages/built_in.hpp"
#include "wordrace/rooms/rooms.hpp"

#include "flaky_store.hpp"
#include "onlooker.hpp"
#include "openings.hpp"
#include "require.hpp"
#include "whims.hpp"

namespace wordrace::simulation {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t steps_per_seed = 2'000;

/// Thrown when a quick match is deleted or has expired.
struct LobbyGone {};

/// How often each kind of thing happened, to show that a run reached them all.
using Counts = std::map<std::string, std::int64_t>;

/// What shows in a stored entry that such a thing happened.
constexpr auto signs = std::to_array<std::pair<const char*, std::string_view>>({
    {"clues", R"("clue":")"},
    {"ended rounds", "round_ended"},
    {"ended rounds with teams", "team_standings"},
    {"words of a battle", "puzzle_dealt"},
    {"seats with help", R"("help":)"},
    {"hosts named", "is_rightful"},
    {"strangers who idled", R"("idle")"},
    {"rounds added to a challenge", "run_extended"},
});

struct Node {
  explicit Node(World& world)
      : store(world, loop), rooms({languages::built_in(), world.random, metrics, background}) {}
  ~Node() { loop.abandon_tasks(); }

  metrics::Metrics metrics;
  testing::FakeLoop loop;
  rooms::FairQueue background{loop};
  FlakyStore store;
  rooms::Rooms rooms;
  int unanswered = 0;
};

class Simulation {
 public:
  Simulation(std::uint64_t seed, std::uint64_t life, Counts& counts)
      : world_{SeededRandom(seed + (life << 32U)), seed % 3 != 0}, counts_(counts) {
    world_.on_committed = std::bind_front(&Simulation::take, this);
    while (nodes_.size() <= seed % 3) nodes_.push_back(std::make_unique<Node>(world_));
    for (auto& [room, command] : opening(seed, world_.now, world_.random)) {
      nodes_[0]->rooms.visit(
          nodes_[0]->store, room,
          {.command = std::move(command),
           .on_done = [](rooms::RoomAccess&, const rooms::Outcome&) {},
           .on_refused = [](const Refusal&) { throw Violation{"a lobby can be opened"}; }});
      nodes_[0]->loop.run();
    }
  }

  bool has_nothing_to_come() const {
    return history_.lobby().challenge && history_.lobby().phase == lobby::Phase::finished;
  }

  void step() {
    std::unique_ptr<Node>& node = nodes_[world_.random.below(nodes_.size())];
    const std::size_t roll = world_.random.below(1000);
    if (roll < 30) {
      guess_in_crowd(*node);
    } else if (roll < 650) {
      send(*node, random_visit(history_.lobby(), world_.random));
    } else if (roll < 690) {
      open_stream(*node);
    } else if (roll < 790) {
      disturb_a_stream();
    } else if (roll < 980) {
      pass_time(Millis(world_.random.below(roll < 970 ? 3'000 : 200'000)));
    } else if (roll == 980 && history_.lobby().settings.keep && world_.failures_per_thousand == 0) {
      pass_time(7h);
    } else if (roll < 985) {
      world_.now += Millis(world_.random.below(120'000)) - 60s;
      ++counts_["clock jumps"];
    } else if (roll < 995) {
      world_.failures_per_thousand = world_.chance(600) ? 0 : world_.random.below(400);
    } else {
      node.reset();
      node = std::make_unique<Node>(world_);
      ++counts_["crashes"];
    }
    // Nodes get on unevenly, so their work interleaves and conflicts.
    for (const auto& each : nodes_) {
      for (std::size_t tasks = world_.random.below(12); tasks > 0 && each->loop.run_one();) --tasks;
    }
    read_streams();
  }

  /// With the faults over, everything must come right by itself.
  void settle() {
    world_.failures_per_thousand = 0;
    world_.now += 10min;  // Past any backward jump.
    for (Onlooker& onlooker : onlookers_) onlooker.socket->make_room(std::numeric_limits<std::size_t>::max());
    std::int64_t settled_seq = 0;
    for (int second = 0; second < 10; ++second) {
      if (second == 5) settled_seq = history_.lobby().seq;
      pass_time(1s);
      for (const auto& node : nodes_) {
        for (int tasks = 0; node->loop.run_one(); ++tasks) require(tasks < 100'000, "a room comes to rest");
      }
    }
    read_streams();
    for (const auto& node : nodes_) require(node->unanswered == 0, "every request is answered");
    for (const Onlooker& onlooker : onlookers_)
      require(onlooker.seq() >= settled_seq, "every open stream catches up");
    const lobby::Lobby& lobby = history_.lobby();
    const auto may_host = [](const lobby::Player& seat) {
      return seat.is_present_person() && !seat.is_program;
    };
    require(lobby.host || runs_itself() || std::ranges::none_of(lobby.players, may_host), "there is a host");
  }

 private:
  bool runs_itself() const { return history_.lobby().purpose == lobby::Purpose::quick_match; }

  void take(const store::Append& append) {
    if (runs_itself() && (append.lifetime == Millis{0} || append.entry.position.number == 1))
      throw LobbyGone{};
    append.log == code ? history_.take(append) : history_.take_for_challenge(append);
    for (const auto& [what, sign] : signs)
      counts_[what] += append.entry.data.find(sign) != std::string::npos ? 1 : 0;
    counts_["checkpoints"] += append.checkpoint ? 1 : 0;
  }

  void guess_in_crowd(Node& node) {
    const auto guess = [this](rooms::RoomAccess& room, const rooms::Outcome&) {
      const lobby::Lobby& live = room.lobby();
      history_.check_live_state(live);
      const auto row =
          lobby::guess_in_crowd({live, lobby::nobody, room.now(), world_.random, languages::built_in()},
                                std::nullopt, live.round.crowd_answer.value_or("cat"));
      counts_["guesses of the crowd"] += row ? 1 : 0;
      if (!row) return;
      require(row->board.solved, "the crowd's word solves its board");
      history_.note_crowd_board(row->board);
      room.count_in_crowd(row->board);
    };
    node.rooms.visit(node.store, code,
                     {.on_done = guess, .on_refused = [](const Refusal&) {}, .glances = true});
  }

  void send(Node& node, rooms::Visit visit) {
    const auto* guess = visit.command ? std::get_if<lobby::Guess>(&*visit.command) : nullptr;
    const auto* skip = visit.command ? std::get_if<lobby::Skip>(&*visit.command) : nullptr;
    ++node.unanswered;
    visit.on_refused = [this, &node](const Refusal& refusal) {
      --node.unanswered;
      if (refusal.fault == Fault::lobby_not_found && runs_itself()) throw LobbyGone{};
      require(refusal.fault != Fault::lobby_not_found, "the lobby is never lost");
      counts_["store failures"] += refusal.fault == Fault::store_unavailable ? 1 : 0;
    };
    visit.on_done = [this, &node, then = std::move(visit.on_done), round = guess ? *guess->round : 0,
                     skipped = skip ? std::optional(skip->seen) : std::nullopt,
                     seq_when_sent = history_.lobby().seq](rooms::RoomAccess& room,
                                                           const rooms::Outcome& outcome) {
      --node.unanswered;
      const lobby::Lobby& live = room.lobby();
      require(live.seq >= seq_when_sent, "no answer is older than its request");
      history_.check_live_state(live);
      // The next round has begun, or this one has ended, and no more.
      require(!skipped ||
                  live.round.number ==
                      *skipped->round + (skipped->phase == lobby::Phase::countdown && live.in_game() ? 1 : 0),
              "a control acts on the state that its user saw");
      if (outcome.decision.guess) {
        history_.check_acknowledged(live, round, *outcome.decision.guess);
        ++counts_["guesses"];
      }
      if (then) then(room, outcome);
    };
    node.rooms.visit(node.store, code, std::move(visit));
  }

  void open_stream(Node& node) {
    const auto seat = random_visit(history_.lobby(), world_.random).seat;
    send(node, {seat, std::nullopt, [this, seat](rooms::RoomAccess& room, const rooms::Outcome& outcome) {
                  if (onlookers_.size() < 5)
                    room.stream_for(seat, true).start(onlookers_.emplace_back(outcome.visitor).socket, "");
                }});
  }

  void disturb_a_stream() {
    if (onlookers_.empty()) return;
    const auto& socket =
        std::next(onlookers_.begin(), static_cast<int>(world_.random.below(onlookers_.size())))->socket;
    if (world_.chance(150)) return socket->hang_up();
    socket->make_room(world_.chance(300) ? world_.random.below(300)
                                         : std::numeric_limits<std::size_t>::max());
  }

  void pass_time(Millis time) {
    world_.now += time;
    for (const auto& node : nodes_) node->loop.advance(time);
  }

  void read_streams() {
    for (Onlooker& onlooker : onlookers_) counts_["events read"] += onlooker.read(history_);
    onlookers_.remove_if([](const Onlooker& onlooker) { return onlooker.socket->closed; });
  }

  World world_;
  Counts& counts_;
  History history_;
  std::list<Onlooker> onlookers_;
  std::vector<std::unique_ptr<Node>> nodes_;
};

bool run_seed(std::uint64_t seed, Counts& counts) {
  const auto errors = std::make_shared<spdlog::sinks::ringbuffer_sink_st>(1);
  spdlog::set_default_logger(std::make_shared<spdlog::logger>("simulation", errors));
  spdlog::set_level(spdlog::level::err);
  std::int64_t step = 0;
  try {
    std::uint64_t life = 0;
    std::optional<Simulation> simulation;
    for (; step <= steps_per_seed; ++step) {
      if (!simulation) simulation.emplace(seed, life++, counts);
      try {
        const bool is_last = step == steps_per_seed || simulation->has_nothing_to_come();
        is_last ? simulation->settle() : simulation->step();
        if (is_last) simulation.reset();
      } catch (const LobbyGone&) {
        ++counts["quick matches that emptied"];
        simulation.reset();
      }
      if (const auto logged = errors->last_formatted(); !logged.empty())
        throw Violation{"no room fails: " + logged[0]};
    }
    return true;
  } catch (const Violation& violation) {
    fmt::print("Seed {}, step {}, broke: {}\nRepeat it with: simulation {} {}\n", seed, step, violation.what,
               steps_per_seed, seed);
    return false;
  }
}

}  // namespace
}  // namespace wordrace::simulation

int main(int argc, char** argv) try {
  using namespace wordrace::simulation;
  const bool must_reach_all = argc == 1;
  const std::int64_t wanted = must_reach_all ? 5 * steps_per_seed : std::stoll(argv[1]);
  std::uint64_t seed = argc > 2 ? std::stoull(argv[2]) : 1;
  Counts counts;
  const auto lacks_a_kind = [&] {
    return must_reach_all && std::ranges::any_of(counts, [](const auto& kind) { return kind.second == 0; });
  };
  std::int64_t steps = 0;
  for (; steps < wanted || (lacks_a_kind() && steps < 6 * wanted); steps += steps_per_seed) {
    if (!run_seed(seed++, counts)) return 1;
  }
  fmt::print("{} steps held every invariant, through\n", steps);
  for (const auto& [what, count] : counts) fmt::print("{:>10} {}\n", count, what);
  return lacks_a_kind() ? 1 : 0;
} catch (...) {
  return 2;
}
