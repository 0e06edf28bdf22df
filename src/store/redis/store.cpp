#include <algorithm>
#include <map>

#include <spdlog/spdlog.h>

#include "wordrace/base/number.hpp"
#include "wordrace/system/crypto.hpp"

#include "connection.hpp"
#include "news.hpp"
#include "scripts.hpp"

namespace wordrace::redis {
namespace {

using std::to_string;
using store::Reply;
using store::Written;
using Arguments = std::vector<std::string>;

constexpr Millis complaint_interval = std::chrono::seconds(10);
constexpr Millis check_gathering_time{250};
constexpr std::size_t most_checks_at_once = 500;  // Redis serves nobody else meanwhile.
constexpr std::string_view log_prefix = "wordrace:log:";

std::string key_of_log(std::string_view log) { return std::string(log_prefix).append(log); }

std::string key_of(const store::Key& key) { return fmt::format("wordrace:item:{}:{}", key.space, key.name); }

std::string id_of(store::Position position) { return fmt::format("{}-0", position.number); }

std::int64_t integer_of(const redisReply& reply) {
  return reply.type == REDIS_REPLY_INTEGER ? reply.integer : std::stoll(std::string(text_of(reply)));
}

std::string_view error_of(const redisReply* reply) {
  return reply && reply->type == REDIS_REPLY_ERROR ? text_of(*reply) : "";
}

/// Why Redis refused `command` at the start, for the host to read.
std::string lacking(std::string_view command, std::string_view error) {
  if (error.starts_with("MOVED") || error.starts_with("CROSSSLOT") || error.starts_with("CLUSTERDOWN"))
    return "it is a Redis Cluster, and wordrace needs a single Redis";
  if (error.starts_with("ERR unknown command"))
    return fmt::format("it has no {}; wordrace needs Redis 7.0 or later with all its commands", command);
  if (error.starts_with("NOPERM")) {
    return fmt::format(
        "its ACL forbids {} on wordrace's keys or channels; grant ~wordrace:* &wordrace:* +@all -@dangerous",
        command);
  }
  return fmt::format("it refused {}: {}", command, error.substr(0, error.find_first_of("'`")));
}

Written written_of(const redisReply& reply) { return static_cast<Written>(reply.integer); }

store::Tail tail_of(const redisReply& reply) {
  const std::string_view beginning = text_of(*reply.element[0]);
  store::Tail tail{.continues = beginning == "continues"};
  for (std::size_t at = 1; at + 2 < reply.elements; at += 3) {
    store::Entry entry{{integer_of(*reply.element[at]), integer_of(*reply.element[at + 1])},
                       std::string(text_of(*reply.element[at + 2]))};
    if (at == 1 && beginning == "checkpoint") {
      tail.checkpoint = std::move(entry);
    } else {
      tail.entries.push_back(std::move(entry));
    }
  }
  return tail;
}

/// From the reply to a ZSCAN, which has a score after each member.
store::Listing listing_of(const redisReply& reply) {
  store::Listing listing;
  if (const std::string_view cursor = text_of(*reply.element[0]); cursor != "0") listing.next = cursor;
  const redisReply& members = *reply.element[1];
  for (std::size_t at = 0; at < members.elements; at += 2)
    listing.logs.emplace_back(text_of(*members.element[at]).substr(log_prefix.size()));
  return listing;
}

std::chrono::nanoseconds steady_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

class RedisStore final : public store::Store {
 public:
  RedisStore(net::IoLoop& loop, const Location& location, store::Capacity capacity)
      : loop_(loop),
        capacity_(capacity),
        // Channels, unlike keys, are shared by all of a server's databases.
        channel_prefix_(fmt::format("wordrace:{}:", location.database)),
        checker_(loop.make_timer([this] { send_checks(); })),
        commands_(loop, location,
                  {.on_open = [this] { prepare(); }, .on_heartbeat = [this] { read_time(); }}),
        news_(loop, location,
              {.on_open = [this] { subscribe_to_all(); },
               .on_heartbeat = [this] { news_.send({"PING"}, [](const redisReply*) {}); },
               .on_message = [this](std::string_view channel,
                                    std::string_view message) { hear(channel, message); }}) {}

  Loop& loop() override { return loop_; }
  Time now() override { return Time(std::chrono::floor<Millis>(steady_time() + clock_offset_)); }
  bool is_shared() const override { return true; }

  void append(store::Append append, Reply<Written> reply) override {
    const auto [number, stamp] = append.entry.position;
    std::string hint = hint_for(origin_, append);
    if (append.after.number > 0 && !append.checkpoint && !append.lifetime && !append.charge) {
      return run(
          {key_of_log(append.log)},
          {"extend", id_of(append.after), to_string(append.after.stamp), id_of(append.entry.position),
           to_string(stamp), std::move(append.entry.data), channel_prefix_ + append.log, std::move(hint)},
          answer(std::move(reply), written_of));
    }
    Arguments arguments{"append",
                        to_string(append.after.number),
                        to_string(append.after.stamp),
                        to_string(number),
                        to_string(stamp),
                        std::move(append.entry.data),
                        std::move(append.checkpoint).value_or(""),
                        append.lifetime ? to_string(append.lifetime->count()) : "",
                        to_string(capacity_.logs),
                        channel_prefix_ + append.log,
                        std::move(hint)};
    if (const auto& charge = append.charge) {
      const auto limit = [](std::optional<std::int64_t> most) { return most ? to_string(*most) : ""; };
      arguments.insert(arguments.end(),
                       {charge->budget, charge->payer, to_string(charge->amount), limit(charge->payer_limit),
                        limit(charge->total_limit), charge->frees});
    }
    run_on_log(append.log, std::move(arguments), answer(std::move(reply), written_of));
  }

  void read(std::string log, store::Position after, Reply<store::Tail> reply) override {
    run_on_log(log, {"read", to_string(after.number), to_string(after.stamp)},
               answer(std::move(reply), tail_of));
  }

  void keep(std::string log, Millis lifetime, Reply<bool> reply) override {
    run_on_log(log, {"keep", to_string(lifetime.count())},
               answer(std::move(reply), [](const redisReply& kept) { return kept.integer == 1; }));
  }

  void list(std::string from, Reply<store::Listing> reply) override {
    commands_.send({"ZSCAN", "wordrace:logs", to_string(parse_number<std::uint64_t>(from).value_or(0)),
                    "COUNT", to_string(limits::listed_lobbies)},
                   answer(std::move(reply), listing_of));
  }

  void get(store::Key key, Reply<std::optional<std::string>> reply) override {
    commands_.send({"GET", key_of(key)}, answer(std::move(reply), [](const redisReply& value) {
                     return value.type == REDIS_REPLY_NIL ? std::nullopt
                                                          : std::optional<std::string>(text_of(value));
                   }));
  }

  void put(store::Put put, Reply<Written> reply) override {
    run({key_of(put.key), "wordrace:items:" + put.key.space},
        {"put", put.expected ? "1" : "0", put.expected.value_or(""), put.value,
         put.lifetime ? to_string(put.lifetime->count()) : "", to_string(capacity_.values_per_space)},
        answer(std::move(reply), written_of));
  }

  void total(std::string budget, Reply<std::int64_t> reply) override {
    run_on_log("", {"total", std::move(budget)}, answer(std::move(reply), integer_of));
  }

  void increment(std::string counter, Reply<std::int64_t> reply) override {
    commands_.send({"INCR", "wordrace:count:" + counter}, answer(std::move(reply), integer_of));
  }

  void check_health(Reply<Done> reply) override {
    commands_.send({"SET", "wordrace:health", "", "PX", "1"},
                   answer(std::move(reply), [](const redisReply&) { return Done{}; }));
  }

  /// Tries, without writing, each kind of command that a game needs.
  void check_features(const Reply<Done>& reply) override {
    const std::string channel = channel_prefix_ + "check";
    const auto cause = std::make_shared<std::optional<std::string>>();
    const auto answered = std::make_shared<int>(0);
    const auto probes = std::to_array<std::pair<Connection*, Command>>({
        {&commands_,
         {"EVAL", "return 0", "2", "wordrace:logs", "wordrace:sums"}},  // A cluster keeps these apart.
        {&commands_, {"PEXPIRETIME", "wordrace:logs"}},
        {&commands_, {"TIME"}},
        {&commands_, {"PUBLISH", channel, ""}},
        {&news_, {"SUBSCRIBE", channel}},
        {&news_, {"UNSUBSCRIBE", channel}},
    });
    for (const auto& [connection, command] : probes) {
      connection->send(command, [=, connection = connection, name = command[0],
                                 all = std::ssize(probes)](const redisReply* raw) {
        if (!*cause && !raw) *cause = connection->last_failure();
        if (!*cause && !error_of(raw).empty()) *cause = lacking(name, error_of(raw));
        if (++*answered < all) return;
        reply(*cause ? Result<Done>(store::unavailable(**cause)) : Done{});
      });
    }
  }

  void watch(const std::string& log, store::Watcher* watcher) override {
    const std::string channel = channel_prefix_ + log;
    if (watcher) {
      if (watchers_.insert_or_assign(channel, watcher).second) subscribe(channel);
    } else if (watchers_.erase(channel) > 0) {
      news_.send({"UNSUBSCRIBE", channel}, [](const redisReply*) {});
    }
  }

  void publish(const std::string& log, std::string_view message) override {
    commands_.send_soon({"PUBLISH", channel_prefix_ + log, message_for(origin_, message)});
  }

  void check(const std::string& log, store::Position end, const Reply<bool>& reply) override {
    if (checks_.empty()) checker_->set(check_gathering_time);
    checks_.push_back({key_of_log(log), end.stamp, reply});
    if (checks_.size() == most_checks_at_once) send_checks();
  }

  void idle_time(const store::Key& key, const Reply<Millis>& reply) override {
    commands_.send({"OBJECT", "IDLETIME", key_of(key)}, [reply](const redisReply* seconds) {
      if (!seconds) return reply(store::unavailable());
      // The key is absent, or Redis evicts by frequency and so does not know.
      reply(seconds->type == REDIS_REPLY_INTEGER ? std::chrono::seconds(seconds->integer) : Millis::max());
    });
  }

 private:
  struct Check {
    std::string key;
    std::int64_t stamp;
    Reply<bool> reply;
  };

  void send_checks() {
    if (checks_.empty()) return;
    Arguments keys;
    for (const Check& check : checks_) keys.push_back(check.key);
    run(std::move(keys), {"ends"}, [checks = std::exchange(checks_, {})](const redisReply* stamps) {
      const bool is_answered = stamps && stamps->type == REDIS_REPLY_ARRAY;
      for (std::size_t at = 0; at < checks.size(); ++at) {
        checks[at].reply(is_answered ? Result<bool>(integer_of(*stamps->element[at]) == checks[at].stamp)
                                     : store::unavailable());
      }
    });
  }

  void prepare() {
    read_time();
    load_script();
  }

  void load_script() {
    script_id_.clear();
    commands_.send({"SCRIPT", "LOAD", script}, [this](const redisReply* reply) {
      if (reply && reply->type == REDIS_REPLY_STRING) script_id_ = text_of(*reply);
    });
  }

  /// Redis read its clock between our asking and its answer. We move ours only as far as that requires.
  void read_time() {
    commands_.send({"TIME"}, [this, asked = steady_time()](const redisReply* reply) {
      if (!reply || reply->type != REDIS_REPLY_ARRAY) return;
      const auto time = std::chrono::seconds(integer_of(*reply->element[0])) +
                        std::chrono::microseconds(integer_of(*reply->element[1]));
      clock_offset_ = std::clamp(clock_offset_, time - steady_time(), time - asked);
    });
  }

  void run(Arguments keys, Arguments arguments, OnReply on_reply) {
    keys.insert(keys.begin(), to_string(keys.size()));
    std::ranges::move(arguments, std::back_inserter(keys));
    evaluate(std::make_shared<const Arguments>(std::move(keys)), std::move(on_reply));
  }

  /// By the script's id or, when Redis has lost its scripts, once more with the whole text.
  void evaluate(const std::shared_ptr<const Arguments>& arguments, OnReply on_reply) {
    Command command = script_id_.empty() ? Command{"EVAL", script} : Command{"EVALSHA", script_id_};
    command.insert(command.end(), arguments->begin(), arguments->end());
    commands_.send(command, [this, arguments, on_reply = std::move(on_reply)](const redisReply* reply) {
      if (!error_of(reply).starts_with("NOSCRIPT")) return on_reply(reply);
      if (!script_id_.empty()) load_script();
      evaluate(arguments, on_reply);
    });
  }

  void run_on_log(const std::string& log, Arguments arguments, OnReply on_reply) {
    run({key_of_log(log), "wordrace:checkpoint:" + log, "wordrace:logs", "wordrace:charges", "wordrace:sums"},
        std::move(arguments), std::move(on_reply));
  }

  template <class T, class Convert>
  OnReply answer(Reply<T> reply, Convert convert) {
    return [this, reply = std::move(reply), convert](const redisReply* raw) {
      if (raw && raw->type != REDIS_REPLY_ERROR) return reply(convert(*raw));
      if (raw) complain(text_of(*raw));
      reply(commands_.has_ever_opened() ? store::unavailable()
                                        : store::unavailable(commands_.last_failure()));
    };
  }

  void complain(std::string_view error) {
    if (steady_time() < quiet_until_) return;
    quiet_until_ = steady_time() + complaint_interval;
    spdlog::error("Redis refused a command: {}", error.substr(0, error.find_first_of("'`")));
    if (error.starts_with("READONLY")) loop_.post([this] { look_for_primary(); });
  }

  /// After a failover our address may lead to the new primary, while our connections stay with the old.
  void look_for_primary() {
    for (Connection* connection : {&commands_, &news_}) connection->hang_up("it is a read-only replica");
  }

  void subscribe_to_all() {
    for (const auto& [channel, watcher] : watchers_) subscribe(channel);
  }

  /// Whatever was published before the subscription took hold is lost.
  void subscribe(const std::string& channel) {
    news_.send({"SUBSCRIBE", channel}, [this, channel](const redisReply* reply) {
      if (const auto found = watchers_.find(channel); reply && found != watchers_.end())
        found->second->on_gap();
    });
  }

  void hear(std::string_view channel, std::string_view message) {
    if (const auto found = watchers_.find(channel); found != watchers_.end())
      deliver(message, origin_, *found->second);
  }

  net::IoLoop& loop_;
  const store::Capacity capacity_;
  const std::string channel_prefix_;
  const std::string origin_ = crypto::random_hex(8);
  std::chrono::nanoseconds clock_offset_ =
      std::chrono::system_clock::now().time_since_epoch() - steady_time();
  std::string script_id_;
  std::chrono::nanoseconds quiet_until_{0};
  std::map<std::string, store::Watcher*, std::less<>> watchers_;
  std::vector<Check> checks_;
  std::unique_ptr<Timer> checker_;
  Connection commands_;
  Connection news_;  // A connection that subscribes can do nothing else.
};

}  // namespace

std::unique_ptr<store::Store> connect(net::IoLoop& loop, const Location& location, store::Capacity capacity) {
  return std::make_unique<RedisStore>(loop, location, capacity);
}

}  // namespace wordrace::redis
