#include "options.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/url/parse.hpp>
#include <sched.h>

#include "wordrace/scoring/unicode.hpp"
#include "wordrace/store/redis.hpp"

namespace wordrace::app {
namespace {

constexpr unsigned max_threads = 256;
constexpr int usage_status = 2;

unsigned usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
}

/// The value is left out of the complaint, since a store's URL may hold a password.
CLI::Validator must_be(const std::string& wanted, bool (*is_valid)(const std::string&)) {
  return {[=](const std::string& value) { return is_valid(value) ? "" : "must be " + wanted; }, ""};
}

bool is_host(const std::string& value) { return value == "localhost" || net::parse_address(value); }

bool is_store(const std::string& value) {
  return value == "memory" || (value.starts_with("sqlite:") && value != "sqlite:") ||
         redis::Location::parse(value);
}

bool is_public_url(const std::string& value) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/-._~%:[]@+";
  const std::size_t host = value.starts_with("https://") ? 8 : 7;
  return (host == 8 || value.starts_with("http://")) && value.size() > host && value[host] != '/' &&
         value.size() <= 500 && value.find_first_not_of(allowed) == std::string::npos;
}

bool is_network(const std::string& value) { return net::Network::parse(value).has_value(); }

/// A browser can send nothing else in a header.
bool is_password(const std::string& value) {
  return !value.empty() && value.size() <= 200 && text::trim(value) == value &&
         std::ranges::all_of(value, [](char symbol) { return symbol >= ' ' && symbol <= '~'; });
}

bool is_admin_token(const std::string& value) { return value.size() >= 20 && is_password(value); }

bool is_site_name(const std::string& value) {
  return text::is_valid(value) && !text::trim(value).empty() && value.size() <= 80 &&
         std::ranges::none_of(value, [](unsigned char symbol) { return symbol < ' '; });
}

bool is_link(const std::string& value) {
  const auto url = boost::urls::parse_uri(value);
  return url && (url->scheme() == "http" || url->scheme() == "https") && !url->encoded_host().empty() &&
         value.size() <= 500;
}

void declare_site_flags(CLI::App& flags, api::Site& site) {
  flags
      .add_option("--admin-token", site.admin_token, "Turn on /admin and players' reports, behind this token")
      ->type_name("TOKEN")
      ->check(must_be("20 to 200 ASCII characters; make one with: openssl rand -hex 16", is_admin_token));
  flags.add_option("--create-password", site.create_password, "Ask for this password to create a game")
      ->type_name("PASSWORD")
      ->check(must_be("1 to 200 ASCII characters, with no space at either end", is_password));
  flags
      .add_option("--site-name", site.name, "The name on the pages and in link previews (default: wordrace)")
      ->type_name("NAME")
      ->check(must_be("one line of UTF-8 text, of at most 80 bytes", is_site_name));
  flags.add_option("--legal-url", site.legal_url, "Link the pages to this privacy or legal notice")
      ->type_name("URL")
      ->check(must_be("an http:// or https:// URL, percent-encoded, of at most 500 characters", is_link));
  flags.add_flag_function(
      "--no-quick-match", [&site](std::int64_t on) { site.has_quick_match = on <= 0; },
      "Offer no games with strangers");
}

void declare_flags(CLI::App& flags, Options& options, std::vector<std::string>& proxies) {
  const CLI::Validator port = CLI::Range(0, 65535).description("");
  flags.add_option("--host", options.host, "Address to listen on (default: 0.0.0.0)")
      ->type_name("ADDRESS")
      ->check(must_be("an IP address or localhost", is_host));
  flags.add_option("--port", options.port, "Port to listen on; 0 takes a free one (default: 8080)")
      ->type_name("N")
      ->check(port);
  flags
      .add_option("--store", options.store,
                  "sqlite:PATH, memory or redis[s]://... (default: SQLite under $XDG_STATE_HOME/wordrace)")
      ->type_name("STORE")
      ->check(must_be(
          "sqlite:PATH, memory or redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS",
          is_store));
  flags
      .add_option("--redis-ca", options.redis_ca, "For rediss://, trust this PEM file in place of the system")
      ->type_name("FILE");
  flags
      .add_option("--threads", options.threads, "Threads that serve games (default: one per core, at most 8)")
      ->type_name("N")
      ->check(CLI::Range(1U, max_threads).description(""));
  flags.add_option("--public-url", options.public_url, "Where guests reach the server, for invitations")
      ->type_name("URL")
      ->check(must_be("an http:// or https:// URL without a query", is_public_url));
  flags.add_option("--trusted-proxy", proxies, "Believe X-Forwarded-For from here; repeat it or use commas")
      ->type_name("CIDR")
      ->delimiter(',')
      ->check(must_be("an IP address or a network such as 10.0.0.0/8", is_network));
  flags.add_option("--metrics-port", options.metrics_port, "Serve Prometheus metrics on this port")
      ->type_name("N")
      ->check(port);
  flags.add_option("--languages", options.languages, "Load more languages, one from each folder in this one")
      ->type_name("DIR");
  flags.add_flag("--no-rate-limits", options.no_rate_limits, "Lift the limits per address and per player");
  flags
      .add_option("--log-level", options.log_level, "trace, debug, info, warn, error or off (default: info)")
      ->type_name("LEVEL")
      ->check(CLI::IsMember({"trace", "debug", "info", "warn", "warning", "error", "critical", "off"})
                  .description(""));
  declare_site_flags(flags, options.site);
  flags.set_version_flag("--version", "wordrace " WORDRACE_VERSION, "Print the version and exit");
}

std::vector<CLI::Option*> settings_among(CLI::App& flags) {
  return flags.get_options([&](const CLI::Option* flag) {
    return flag != flags.get_help_ptr() && flag != flags.get_version_ptr();
  });
}

std::string variable_of(const CLI::Option& flag) {
  std::string variable = "WORDRACE_" + flag.get_lnames().front();
  for (char& symbol : variable) symbol = symbol == '-' ? '_' : static_cast<char>(std::toupper(symbol));
  return variable;
}

/// CLI11 could read the variable itself, but it blames the flag for a bad value or, in later releases,
/// ignores the value.
void fill_from_variable(CLI::Option& flag) {
  const std::string variable = variable_of(flag);
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread has started.
  const char* value = std::getenv(variable.c_str());
  if (flag.count() > 0 || value == nullptr || *value == '\0') return;
  try {
    flag.add_result(std::string(value))->run_callback();
  } catch (const CLI::ParseError& error) {
    throw CLI::ValidationError(
        boost::replace_first_copy(std::string(error.what()), flag.get_name(), variable));
  }
}

}  // namespace

Result<Options, Exit> read_options(int argc, const char* const* argv) {
  Options options{.threads = std::min(usable_cores(), 8U)};
  std::vector<std::string> proxies;
  CLI::App flags("A real-time multiplayer word game.", "wordrace");
  declare_flags(flags, options, proxies);
  try {
    flags.parse(argc, argv);
    for (CLI::Option* flag : settings_among(flags)) fill_from_variable(*flag);
    if (options.redis_ca && !options.store.value_or("").starts_with("rediss://"))
      throw CLI::ValidationError("--redis-ca needs a store that starts with rediss://");
  } catch (const CLI::Success& help) {
    for (CLI::Option* flag : settings_among(flags)) flag->envname(variable_of(*flag));
    return Exit{flags.exit(help)};
  } catch (const CLI::ExtrasError&) {
    // What follows a mistyped flag may be a secret.
    const std::string first = flags.remaining().front();
    std::cerr << "wordrace: " << first.substr(0, first.find('=')) << " was not expected (see --help)\n";
    return Exit{usage_status};
  } catch (const CLI::ParseError& error) {
    std::cerr << "wordrace: " << error.what() << " (see --help)\n";
    return Exit{usage_status};
  }
  for (const std::string& proxy : proxies) options.trusted_proxies.push_back(*net::Network::parse(proxy));
  while (options.public_url && options.public_url->ends_with('/')) options.public_url->pop_back();
  return options;
}

}  // namespace wordrace::app
