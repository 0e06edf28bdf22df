// What every store must do alike.
#include "wordrace/store/redis.hpp"

#include "stores.hpp"

TYPE_TO_STRING(wordrace::store::MemoryRig);
TYPE_TO_STRING(wordrace::store::SqliteRig);
TYPE_TO_STRING(wordrace::store::RedisRig);

namespace wordrace::store {
namespace {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

/// Stamps are as large as real ones, which a Lua number cannot hold.
Position at(std::int64_t number) { return {number, number == 0 ? 0 : 9'000'000'000'000'000'000 + number}; }

Append entry(const std::string& log, std::int64_t number, Millis lifetime = 1h) {
  return {log,
          at(number - 1),
          {at(number), "entry " + std::to_string(number)},
          std::nullopt,
          number == 1 ? std::optional(lifetime) : std::nullopt};
}

Texts data_of(const Tail& tail) {
  Texts data;
  if (tail.checkpoint) data.push_back(tail.checkpoint->data);
  for (const Entry& each : tail.entries) data.push_back(each.data);
  return data;
}

#define EVERY_STORE MemoryRig, SqliteRig, RedisRig

TEST_CASE_TEMPLATE("a log takes an entry only at the end that the writer expects", Rig, EVERY_STORE) {
  Rig rig;
  CHECK(rig.append(entry("a", 2)) == Written::conflict);
  CHECK(rig.append(entry("a", 1)) == Written::done);
  CHECK(rig.append(entry("a", 1)) == Written::conflict);
  Append from_another_past = entry("a", 2);
  ++from_another_past.after.stamp;
  CHECK(rig.append(from_another_past) == Written::conflict);
  CHECK(rig.append(entry("a", 2)) == Written::done);
  CHECK(data_of(rig.read("a")) == Texts{"entry 1", "entry 2"});
  CHECK(rig.read("a").entries.back().position == at(2));
  CHECK(data_of(rig.read("b")).empty());
}

TEST_CASE_TEMPLATE("a reader gets what it missed, or starts over from the checkpoint", Rig, EVERY_STORE) {
  Rig rig;
  for (std::int64_t number = 1; number <= 302; ++number) {
    Append append = entry("a", number);
    if (number == 300) append.checkpoint = "state 300";
    REQUIRE(rig.append(append) == Written::done);
  }
  CHECK(rig.read("a", at(300)).continues);
  CHECK(data_of(rig.read("a", at(301))) == Texts{"entry 302"});
  CHECK(rig.read("a", at(302)).continues);
  for (const Position lost : {Position{}, at(1), at(303), Position{301, 5}}) {
    const Tail tail = rig.read("a", lost);
    CHECK_FALSE(tail.continues);
    CHECK(data_of(tail) == Texts{"state 300", "entry 301", "entry 302"});
    CHECK(tail.checkpoint->position == at(300));
  }
}

TEST_CASE_TEMPLATE("a log expires unless it is kept, and frees its name and its place", Rig, EVERY_STORE) {
  Rig rig;
  Append brief = entry("brief", 1, 1s);
  brief.checkpoint = "old state";
  rig.append(entry("kept", 1, 1s));
  CHECK(rig.keep("kept", 1h));
  CHECK(rig.keep("kept", -1s));
  rig.append(brief);
  CHECK(rig.append(entry("third", 1)) == Written::full);
  rig.let_pass(1100ms);
  CHECK(data_of(rig.read("kept")) == Texts{"entry 1"});
  CHECK_FALSE(rig.keep("brief", 1h));
  CHECK(data_of(rig.read("brief")).empty());
  CHECK(rig.append(entry("brief", 1)) == Written::done);
  CHECK(data_of(rig.read("brief")) == Texts{"entry 1"});
}

TEST_CASE_TEMPLATE("a log's charge counts against its payer and the total, until it is replaced or expires",
                   Rig, EVERY_STORE) {
  Rig rig;
  const auto charge = [&](Append append, const char* payer, std::int64_t amount,
                          const char* budget = "bytes") {
    append.charge = Charge{budget, payer, amount, 10, 15};
    return rig.append(append);
  };
  CHECK(charge(entry("a", 1, 1s), "ana", 11) == Written::payer_full);
  CHECK(data_of(rig.read("a")).empty());
  CHECK(charge(entry("a", 1, 1s), "ana", 6) == Written::done);
  CHECK(charge(entry("b", 1), "ana", 5) == Written::payer_full);
  CHECK(charge(entry("b", 1), "ben", 10) == Written::full);
  CHECK(charge(entry("b", 1), "ana", 10, "other") == Written::done);
  CHECK(charge(entry("b", 2), "ben", 9) == Written::done);
  CHECK(charge(entry("b", 3), "ben", 8) == Written::done);
  CHECK(charge(entry("b", 4), "ana", 8) == Written::payer_full);
  rig.let_pass(1100ms);
  CHECK(charge(entry("b", 4), "ana", 10) == Written::done);
  CHECK(charge(entry("a", 1), "ben", 5) == Written::done);
}

TEST_CASE_TEMPLATE("an entry can lengthen or shorten its log's life, or delete it with its charges", Rig,
                   EVERY_STORE) {
  Rig rig;
  const auto append = [&](const char* log, std::int64_t number, Millis lifetime,
                          std::optional<Charge> charge = {}) {
    Append next = entry(log, number);
    next.lifetime = lifetime;
    next.checkpoint = "state";
    next.charge = std::move(charge);
    return rig.append(next);
  };
  const Charge kept{"kept", "ana", 1, 1};
  CHECK(append("a", 1, 1s, kept) == Written::done);
  CHECK(append("a", 2, 1h) == Written::done);
  CHECK(append("b", 1, 1h, kept) == Written::payer_full);
  CHECK(append("a", 3, 1h, Charge{.budget = "other", .payer = "ana", .amount = 1, .frees = "kept"}) ==
        Written::done);
  CHECK(append("b", 1, 1h, kept) == Written::done);
  CHECK(append("b", 2, 1s) == Written::done);
  rig.let_pass(1100ms);
  CHECK_FALSE(rig.read("b").checkpoint);

  CHECK(append("a", 4, 1h, kept) == Written::done);
  CHECK(append("a", 4, 0s) == Written::conflict);
  CHECK(append("a", 5, 0s) == Written::done);
  CHECK_FALSE(rig.read("a").checkpoint);
  CHECK_FALSE(rig.keep("a", 1h));
  CHECK(append("b", 1, 1h, kept) == Written::done);
}

TEST_CASE_TEMPLATE("a reply that throws keeps no other from being made", Rig, EVERY_STORE) {
  Rig rig;
  rig.store->increment("n", [](const auto&) { throw std::logic_error("a bug in one caller"); });
  CHECK(rig.increment("n") == 2);
}

TEST_CASE_TEMPLATE("a value changes only from what the writer saw, within its space's capacity", Rig,
                   EVERY_STORE) {
  Rig rig;
  const Key key{"games", "one"};
  const std::string bytes("a\0\xFF", 3);
  CHECK(rig.put({key, "", "x"}) == Written::conflict);
  CHECK(rig.put({key, std::nullopt, ""}) == Written::done);
  CHECK(rig.put({key, std::nullopt, "x"}) == Written::conflict);
  CHECK(rig.put({{"games", "two"}, std::nullopt, "x", 1s}) == Written::done);
  CHECK(rig.put({{"games", "three"}, std::nullopt, "x"}) == Written::full);
  CHECK(rig.put({{"other", "three"}, std::nullopt, "x"}) == Written::done);
  CHECK(rig.put({key, "", bytes}) == Written::done);
  rig.let_pass(1100ms);
  CHECK(rig.get(key) == bytes);
  CHECK_FALSE(rig.get({"games", "two"}));
}

TEST_CASE_TEMPLATE("calls take effect and are answered in the order made", Rig, EVERY_STORE) {
  Rig rig;
  std::vector<std::int64_t> counts;
  for (int call = 0; call < 600; ++call)
    rig.store->increment("n", [&](auto count) { counts.push_back(*count); });
  rig.run_until([&] { return counts.size() == 600; });
  CHECK(std::ranges::is_sorted(counts));
  CHECK(counts.back() == 600);
  CHECK(rig.increment("another") == 1);
}

TEST_CASE("a SQLite transaction that fails leaves no trace, in the file or in memory") {
  SqliteRig rig;
  const auto database = open_sqlite(rig.folder() / "another.sqlite");
  const Time now(1h);
  database->transact([&] { database->append(entry("a", 1), now); });
  const auto half_done = [&] {
    database->append(entry("a", 2), now);
    database->append(entry("b", 1), now);
    throw DatabaseError("the disk is full");
  };
  CHECK_THROWS_AS(database->transact(half_done), DatabaseError);
  CHECK(database->append(entry("a", 2), now) == Written::done);
  CHECK(database->append(entry("b", 1), now) == Written::done);
}

TEST_CASE("nodes on one Redis hear of each other's entries and messages, and not of their own") {
  struct Ear final : Watcher {
    void on_appended(std::int64_t number) override { heard.push_back(std::to_string(number)); }
    void on_message(std::string_view message) override { heard.emplace_back(message); }
    void on_gap() override { heard.emplace_back("gap"); }
    Texts heard;
  } ear;
  RedisRig rig;
  const auto other = rig.another_node();
  other->watch("a", &ear);
  rig.run_until([&] { return !ear.heard.empty(); });
  other->publish("a", "own");
  rig.ask<std::int64_t>([&](auto reply) { other->increment("n", reply); });
  rig.append(entry("b", 1));
  rig.append(entry("a", 1));
  rig.store->publish("a", "hello");
  rig.run_until([&] { return ear.heard.back() == "hello"; });
  CHECK(std::ranges::count(ear.heard, "own") == 0);
  CHECK(std::ranges::count(ear.heard, "1") == 1);
}

TEST_CASE("an announcement on Redis carries its entry, unless that is large") {
  struct Ear final : Watcher {
    void on_appended(std::int64_t number) override { numbers.push_back(number); }
    void on_entry(const Announcement& news) override { carried.push_back(news); }
    void on_message(std::string_view /*message*/) override {}
    void on_gap() override { is_subscribed = true; }
    std::vector<std::int64_t> numbers;
    std::vector<Announcement> carried;
    bool is_subscribed = false;
  } ear;
  RedisRig rig;
  rig.append(entry("a", 1));
  const auto other = rig.another_node();
  other->watch("a", &ear);
  rig.run_until([&] { return ear.is_subscribed; });
  Append small = entry("a", 2);
  small.checkpoint = "state";
  Append large = entry("a", 3);
  large.entry.data.resize(20 * limits::kib, 'x');
  rig.append(small);
  rig.append(large);
  rig.run_until([&] { return !ear.numbers.empty(); });
  CHECK(ear.numbers == std::vector<std::int64_t>{3});
  REQUIRE(ear.carried.size() == 1);
  CHECK(ear.carried[0].after == at(1));
  CHECK(ear.carried[0].entry.position == at(2));
  CHECK(ear.carried[0].entry.data == "entry 2");
  CHECK(ear.carried[0].checkpoint_bytes == 5);
}

TEST_CASE("checks on Redis say which logs still end where they did") {
  RedisRig rig;
  rig.append(entry("a", 1));
  rig.append(entry("a", 2));
  std::vector<bool> answers;
  for (const auto& [log, end] : {std::pair("a", at(2)), {"a", at(1)}, {"gone", at(1)}})
    rig.store->check(log, end, [&](const Result<bool>& holds) { answers.push_back(*holds); });
  rig.run_until([&] { return answers.size() == 3; });
  CHECK(answers == std::vector{true, false, false});
}

TEST_CASE("a Redis URL gives credentials and a database, and is described without the credentials") {
  const auto location = redis::Location::parse("redis://me:p%40ss@[::1]:7000/2");
  CHECK(location->user == "me");
  CHECK(location->password == "p@ss");
  CHECK(location->describe() == "redis://[::1]:7000/2");
  CHECK(redis::Location::parse("rediss://:p@cache")->describe() == "rediss://cache:6379/0");
  CHECK(redis::Location::parse("redis://secret@cache")->password == "secret");
  for (const char* url :
       {"redis://", "redis://h:0", "redis://h:99999", "redis://h/x", "redisx://h", "redis://a b"}) {
    CHECK_FALSE(redis::Location::parse(url));
  }
}

}  // namespace
}  // namespace wordrace::store
