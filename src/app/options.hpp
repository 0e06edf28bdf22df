#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wordrace/api/site.hpp"
#include "wordrace/base/result.hpp"
#include "wordrace/system/addresses.hpp"

namespace wordrace::app {

struct Options {
  std::string host = "0.0.0.0";
  std::uint16_t port = 8080;
  std::optional<std::string> store;
  std::optional<std::string> redis_ca;
  unsigned threads = 1;
  std::optional<std::string> public_url;
  std::vector<net::Network> trusted_proxies;
  std::optional<std::uint16_t> metrics_port;
  std::optional<std::string> languages;
  bool no_rate_limits = false;
  std::string log_level = "info";
  api::Site site;
};

/// The program should end with this status; why has been printed.
struct Exit {
  int status;
};

/// Reads the flags and the WORDRACE_* variables.
Result<Options, Exit> read_options(int argc, const char* const* argv);

}  // namespace wordrace::app
