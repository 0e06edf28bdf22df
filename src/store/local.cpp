#include "wordrace/store/local.hpp"

#include <algorithm>
#include <ctime>

#include <spdlog/spdlog.h>

namespace wordrace::store {
namespace {

using namespace std::chrono_literals;

constexpr Millis upkeep_interval = 2s;
constexpr Millis complaint_interval = 10s;
constexpr std::size_t max_group = 256;

/// Writing more than this would hold a game's loop for milliseconds.
constexpr std::size_t large_write_bytes = 256 * limits::kib;

enum class Kind : std::uint8_t { read, write, large_write, upkeep };

/// Such a job goes alone, on the upkeep loop.
bool is_slow(Kind kind) { return kind == Kind::large_write || kind == Kind::upkeep; }
bool writes(Kind kind) { return kind == Kind::write || kind == Kind::large_write; }

}  // namespace

struct LocalBackend::Job {
  Job(Loop& loop, Kind kind) : loop(loop), kind(kind) {}
  virtual ~Job() = default;
  virtual void run(Database& database, Time now) = 0;
  virtual void reply() = 0;

  Loop& loop;
  Kind kind;
  bool succeeded = false;

  template <class T, class Work>
  static std::shared_ptr<Job> make(Loop& loop, Kind kind, Work work, Reply<T> reply) {
    struct Call final : Job {
      Call(Loop& loop, Kind kind, Work work, Reply<T> done)
          : Job(loop, kind), work(std::move(work)), done(std::move(done)) {}
      void run(Database& database, Time now) override { result = work(database, now); }
      void reply() override try {
        std::exchange(done, {})(succeeded ? Result<T>(std::move(result)) : unavailable());
      } catch (const std::exception& error) {
        // The rest of its group still wait for theirs.
        spdlog::error("A reply from the store failed: {}", error.what());
      }

      Work work;
      Reply<T> done;
      T result{};
    };
    return std::make_shared<Call>(loop, kind, std::move(work), std::move(reply));
  }
};

class LocalBackend::Connection final : public Store {
 public:
  Connection(LocalBackend& backend, Loop& loop) : backend_(backend), loop_(loop) {}

  Loop& loop() override { return loop_; }
  Time now() override { return backend_.clock_(); }

  void append(Append append, Reply<Written> reply) override {
    const std::size_t bytes = append.entry.data.size() + (append.checkpoint ? append.checkpoint->size() : 0);
    call(bytes > large_write_bytes ? Kind::large_write : Kind::write, std::move(reply),
         [append = std::move(append)](Database& database, Time now) { return database.append(append, now); });
  }

  void read(std::string log, Position after, Reply<Tail> reply) override {
    call(Kind::read, std::move(reply),
         [=](Database& database, Time now) { return database.read(log, after, now); });
  }

  void keep(std::string log, Millis lifetime, Reply<bool> reply) override {
    call(Kind::write, std::move(reply),
         [=](Database& database, Time now) { return database.keep(log, lifetime, now); });
  }

  void list(std::string from, Reply<Listing> reply) override {
    call(Kind::read, std::move(reply),
         [=](Database& database, Time now) { return database.list(from, now); });
  }

  void get(Key key, Reply<std::optional<std::string>> reply) override {
    call(Kind::read, std::move(reply), [=](Database& database, Time now) { return database.get(key, now); });
  }

  void put(Put put, Reply<Written> reply) override {
    call(Kind::write, std::move(reply),
         [put = std::move(put)](Database& database, Time now) { return database.put(put, now); });
  }

  void total(std::string budget, Reply<std::int64_t> reply) override {
    call(Kind::read, std::move(reply), [=](Database& database, Time) { return database.total(budget); });
  }

  void increment(std::string counter, Reply<std::int64_t> reply) override {
    call(Kind::write, std::move(reply),
         [=](Database& database, Time) { return database.increment(counter); });
  }

  void check_health(Reply<Done> reply) override {
    call(Kind::write, std::move(reply), [](Database& database, Time now) {
      database.check_room(now);
      return Done{};
    });
  }

 private:
  template <class T, class Work>
  void call(Kind kind, Reply<T> reply, Work work) {
    backend_.submit(Job::make(loop_, kind, std::move(work), std::move(reply)));
  }

  LocalBackend& backend_;
  Loop& loop_;
};

LocalBackend::LocalBackend(std::unique_ptr<Database> database, std::function<Time()> clock, Loop& upkeep_loop)
    : database_(std::move(database)),
      clock_(std::move(clock)),
      upkeep_loop_(upkeep_loop),
      upkeep_timer_(upkeep_loop.make_timer([this] { start_upkeep(); })) {
  upkeep_loop.post([this] { upkeep_timer_->set(upkeep_interval); });
}

LocalBackend::~LocalBackend() = default;

std::unique_ptr<Store> LocalBackend::connect(Loop& loop) { return std::make_unique<Connection>(*this, loop); }

void LocalBackend::submit(std::shared_ptr<Job> job) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(job));
  if (!std::exchange(turn_taken_, true)) give_turn(*waiting_.front());
}

void LocalBackend::give_turn(const Job& job) {
  Loop& loop = is_slow(job.kind) ? upkeep_loop_ : job.loop;
  loop.post([this, &loop] { take_turn(loop); });
}

void LocalBackend::take_turn(Loop& here) {
  const Jobs jobs = next_group();
  run(jobs);
  // Replies for other loops are posted before the turn passes on, and so stay in order.
  for (const auto& job : jobs) {
    if (&job->loop != &here) job->loop.post([job] { job->reply(); });
  }
  {
    const std::lock_guard lock(mutex_);
    turn_taken_ = !waiting_.empty();
    if (turn_taken_) give_turn(*waiting_.front());
  }
  for (const auto& job : jobs) {
    if (&job->loop == &here) job->reply();
  }
}

LocalBackend::Jobs LocalBackend::next_group() {
  const std::lock_guard lock(mutex_);
  Jobs jobs;
  do {
    jobs.push_back(std::move(waiting_.front()));
    waiting_.pop_front();
  } while (!waiting_.empty() && jobs.size() < max_group && !is_slow(jobs.front()->kind) &&
           !is_slow(waiting_.front()->kind));
  return jobs;
}

void LocalBackend::run(const Jobs& jobs) {
  const Time now = clock_();
  const auto run_all = [&] {
    for (const auto& job : jobs) job->run(*database_, now);
  };
  const bool any_writes = std::ranges::any_of(jobs, [](const auto& job) { return writes(job->kind); });
  const bool committed = any_writes && attempt([&] { database_->transact(run_all); });
  for (const auto& job : jobs) {
    // A full disk fails the group's writes, but need not fail its reads.
    job->succeeded = committed || (!writes(job->kind) && attempt([&] { job->run(*database_, now); }));
  }
}

bool LocalBackend::attempt(const Task& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    const Time now = clock_();
    if (!complained_at_ || now - *complained_at_ >= complaint_interval) {
      spdlog::error("The store failed: {}", error.what());
      complained_at_ = now;
    }
    return false;
  }
}

void LocalBackend::start_upkeep() {
  database_->prepare_to_settle();
  const auto settle = [](Database& database, Time) {
    database.settle();
    return Done{};
  };
  submit(Job::make<Done>(upkeep_loop_, Kind::upkeep, settle, [](const Result<Done>&) {}));
  sweep();
}

/// Each step queues anew, so moves wait for one step at most.
void LocalBackend::sweep() {
  submit(Job::make<bool>(
      upkeep_loop_, Kind::upkeep, [](Database& database, Time now) { return database.sweep(now); },
      [this](const Result<bool>& more) {
        if (more && *more) return sweep();
        upkeep_timer_->set(upkeep_interval);
      }));
}

Time steady_wall_time() {
  // Unlike `steady_clock`, this clock runs on while the machine sleeps.
  timespec since_boot{};
  ::clock_gettime(CLOCK_BOOTTIME, &since_boot);
  const auto uptime = std::chrono::seconds(since_boot.tv_sec) + std::chrono::nanoseconds(since_boot.tv_nsec);
  static const auto booted_at = std::chrono::system_clock::now() - uptime;
  return std::chrono::floor<Millis>(booted_at + uptime);
}

}  // namespace wordrace::store
