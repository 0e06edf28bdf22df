#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordrace/store/local.hpp"
#include "wordrace/system/io_loop.hpp"

#include "options.hpp"

namespace wordrace::app {

/// The store that --store names, with a way to it for each loop.
class Storage {
 public:
  /// The loops are not running yet. Throws a one-line `std::runtime_error` if the store cannot be used.
  Storage(const Options& options, const std::vector<net::IoLoop*>& loops, Loop& upkeep_loop);

  std::vector<store::Store*> stores() const;
  /// Fit to print: it holds no password.
  const std::string& description() const { return description_; }
  /// The server's secret: made on the first start, and the same on every node from then on.
  const std::string& secret() const { return secret_; }

 private:
  void shake_hands(store::Store& store);
  void guard_secret();

  std::string description_;
  std::string secret_;
  std::optional<store::LocalBackend> local_;
  std::vector<std::unique_ptr<store::Store>> stores_;
  std::unique_ptr<Timer> secret_guard_;
};

}  // namespace wordrace::app
