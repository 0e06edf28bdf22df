#include "stores.hpp"

#include <array>
#include <csignal>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "wordrace/store/redis.hpp"
#include "wordrace/system/crypto.hpp"

namespace wordrace::store {
namespace {

using namespace std::chrono_literals;

constexpr Capacity small{.logs = 2, .values_per_space = 2};

std::uint16_t free_port(net::IoLoop& loop) {
  const net::TcpSocket probe(loop.get_executor(), {net::asio::ip::address_v4::loopback(), 0});
  return probe.local_endpoint().port();
}

}  // namespace

void StoreRig::run_until(const std::function<bool()>& condition) {
  const auto give_up = std::chrono::steady_clock::now() + 30s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > give_up) FAIL("the store never got there");
    loop.restart();
    loop.run_one_for(10ms);
  }
}

LocalRig::LocalRig()
    : folder_(std::filesystem::temp_directory_path() / ("wordrace-" + crypto::random_hex(8))) {
  std::filesystem::create_directory(folder_);
}

LocalRig::~LocalRig() {
  backend_.reset();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void LocalRig::open(std::unique_ptr<Database> database) {
  database_ = database.get();
  store = backend_.emplace(std::move(database), [this] { return now_; }, loop).connect(loop);
}

MemoryRig::MemoryRig() { open(open_memory(small)); }

SqliteRig::SqliteRig() { open(open_sqlite(folder_ / "store.sqlite", small)); }

RedisRig::RedisRig() : port_(free_port(loop)) {
  const std::string port = std::to_string(port_);
  const auto arguments =
      std::to_array<const char*>({"redis-server", "--bind", "127.0.0.1", "--port", port.c_str(), "--save", "",
                                  "--logfile", "/dev/null", "--requirepass", "p@ss word", nullptr});
  REQUIRE_MESSAGE(posix_spawnp(&server_, arguments[0], nullptr, nullptr, const_cast<char**>(arguments.data()),
                               environ) == 0,
                  "these tests need redis-server on the PATH");
  store = another_node();
}

RedisRig::~RedisRig() {
  ::kill(server_, SIGKILL);
  ::waitpid(server_, nullptr, 0);
}

std::unique_ptr<Store> RedisRig::another_node() {
  const auto location =
      redis::Location::parse("redis://:p%40ss%20word@127.0.0.1:" + std::to_string(port_) + "/3");
  auto node = redis::connect(loop, *location, small);
  for (std::optional<bool> answered; answered != true;) {
    answered.reset();
    node->get({"server", "health"}, [&](const auto& result) { answered = static_cast<bool>(result); });
    run_until([&] { return answered.has_value(); });
  }
  return node;
}

void RedisRig::let_pass(Millis time) {
  const Time until = store->now() + time;
  run_until([&] { return store->now() > until; });
}

}  // namespace wordrace::store
