#include "app.hpp"

#include <csignal>
#include <cstdio>

#include <boost/asio/signal_set.hpp>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "wordrace/api/routes.hpp"
#include "wordrace/http/server.hpp"
#include "wordrace/languages/built_in.hpp"

#include "stalls.hpp"
#include "storage.hpp"
#include "threads.hpp"

namespace wordrace::app {
namespace {

constexpr Millis drain_time = std::chrono::seconds(1);
constexpr Millis shutdown_time = std::chrono::seconds(3);
constexpr std::size_t metrics_connections = 8;

std::string public_prefix(const Options& options) {
  const std::string url = options.public_url.value_or("");
  const std::size_t start = url.find('/', url.find("//") + 2);
  return start == std::string::npos ? "" : url.substr(start);
}

/// Raises the limit on descriptors as far as it goes, and says how many of them clients may have.
std::size_t claim_descriptors(unsigned threads) {
  constexpr std::size_t per_loop = 5;  // Three for Asio, two for Redis.
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  const std::size_t available = ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
  const std::size_t reserved = limits::spare_descriptors + per_loop * (threads + 2);
  if (available <= reserved) {
    throw std::runtime_error(
        fmt::format("the limit of {} open files is too low; raise it above {}", available, reserved));
  }
  return std::min(available - reserved, limits::connections);
}

bool listens_everywhere(const Options& options) { return options.host == "0.0.0.0" || options.host == "::"; }

http::Answer scrape(const metrics::Metrics& metrics) {
  co_return http::Response(200, "text/plain; version=0.0.4; charset=utf-8", {metrics.render()});
}

/// Wires the modules together. Members are in the order in which they depend on each other.
class App {
 public:
  App(const Options& options, Threads& threads, StallWatch& stalls)
      : options_(options),
        threads_(threads),
        languages_(languages::load(options.languages)),
        storage_(options, threads.game_loops(), threads.upkeep()),
        keys_(storage_.secret()),
        limiter_(!options.no_rate_limits, store::steady_wall_time),
        background_(threads.background()),
        rooms_({*languages_, crypto::secure_random(), metrics_, background_,
                [&stalls] { return stalls.running_for(); }}),
        backend_{rooms_,
                 storage_.stores(),
                 keys_,
                 limiter_,
                 *languages_,
                 background_,
                 {options.public_url, listens_everywhere(options) ? net::lan_address() : std::nullopt},
                 options.site},
        solo_games_{storage_.stores(), keys_, limiter_, *languages_, public_prefix(options)},
        router_(api::make_router(backend_, solo_games_)),
        metrics_router_({{http::beast::verb::get, "/metrics",
                          [this](const http::Request&) { return scrape(metrics_); }}}) {}

  ~App() { threads_.stop(); }

  void listen(std::size_t max_connections) {
    languages_->english();  // The largest, so no game waits for it.
    server_.emplace(server_options(options_.port, max_connections, router_), threads_.game_loops(), metrics_);
    if (!options_.metrics_port) return;
    metrics_server_.emplace(server_options(*options_.metrics_port, metrics_connections, metrics_router_),
                            std::vector{threads_.game_loops().front()}, scrape_metrics_);
  }

  void print_addresses() const {
    const bool is_ipv6 = options_.host.find(':') != std::string::npos;
    const bool has_localhost = listens_everywhere(options_) || options_.host == "127.0.0.1";
    const std::string host =
        has_localhost ? "localhost" : fmt::format(fmt::runtime(is_ipv6 ? "[{}]" : "{}"), options_.host);
    const auto& [public_url, lan_address] = backend_.reach;
    const std::string local = fmt::format("http://{}:{}", host, server_->port());
    const std::string lan = fmt::format("http://{}:{}", lan_address.value_or(host), server_->port());

    std::string text = fmt::format("\n{}\n", api::terminal_qr(public_url.value_or(lan)));
    if (metrics_server_)
      text += fmt::format("  Metrics: http://{}:{}/metrics\n", host, metrics_server_->port());
    text += fmt::format("  Local:   {}\n", local);
    if (lan_address) text += fmt::format("  Network: {}\n", lan);
    if (public_url) text += fmt::format("  Public:  {}\n", *public_url);
    fmt::print("{}\n", text);
    std::fflush(stdout);
  }

  const std::string& store_description() const { return storage_.description(); }

  /// Answers the requests under way, then tells every stream to reconnect.
  void shut_down(const Task& done) {
    server_->drain(drain_time, [this, done] {
      const auto last_to_finish = std::shared_ptr<void>(nullptr, [done](void*) { done(); });
      for (store::Store* store : backend_.stores) {
        store->loop().post([this, store, last_to_finish] { rooms_.shut_down(*store); });
      }
    });
  }

 private:
  http::ServerOptions server_options(std::uint16_t port, std::size_t max_connections,
                                     const http::Router& router) const {
    return {.host = options_.host,
            .port = port,
            .max_connections = max_connections,
            .limit_per_address = !options_.no_rate_limits,
            .trusted_proxies = options_.trusted_proxies,
            .router = router};
  }

  const Options& options_;
  Threads& threads_;
  std::unique_ptr<scoring::Languages> languages_;
  metrics::Metrics metrics_;
  metrics::Metrics scrape_metrics_;  // Keeps scrapes out of the figures.
  Storage storage_;
  crypto::Keys keys_;
  http::RateLimiter limiter_;
  rooms::FairQueue background_;
  rooms::Rooms rooms_;
  api::Backend backend_;
  solo::SoloGames solo_games_;
  http::Router router_;
  http::Router metrics_router_;
  std::optional<http::Server> server_;
  std::optional<http::Server> metrics_server_;
};

}  // namespace

void serve(const Options& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("wordrace"));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
  spdlog::set_level(spdlog::level::from_str(options.log_level));
  // A closed pipe and a file at its size limit are errors to handle, not reasons to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::size_t max_connections = claim_descriptors(options.threads);

  net::IoLoop main_loop;
  net::asio::signal_set signals(main_loop, SIGINT, SIGTERM);
  const auto give_up = main_loop.make_timer([&] { main_loop.stop(); });
  StallWatch stalls(main_loop);
  Threads threads(options.threads);
  App app(options, threads, stalls);
  app.listen(max_connections);
  signals.async_wait([&](const net::ErrorCode&, int) {
    spdlog::info("Stopping");
    give_up->set(shutdown_time);
    app.shut_down([&] { main_loop.stop(); });
  });

  threads.start();
  spdlog::info("wordrace {} on {} threads, for up to {} connections, storing in {}", WORDRACE_VERSION,
               options.threads, max_connections, app.store_description());
  app.print_addresses();
  main_loop.run_until_stopped();
}

}  // namespace wordrace::app
