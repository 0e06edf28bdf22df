#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "wordrace/base/time.hpp"

namespace wordrace::api {

/// This node's guess at which of a language's quick-match lobbies have room. They are numbered, and all nodes
/// fill them from the first, so strangers meet without the nodes agreeing on anything. A wrong guess costs
/// one refusal. Any thread may use it.
class Vacancies {
 public:
  /// The first lobby that is thought to have room, one seat of which then counts as taken. With
  /// `gives_another_chance` that can be one that was full a while ago.
  std::optional<std::size_t> claim(const std::string& language, Time now, bool gives_another_chance);
  void learn(const std::string& language, std::size_t lobby, int free_seats, Time now);

 private:
  struct Guess {
    int free_seats;
    Time made_at;
  };

  std::mutex mutex_;
  std::map<std::string, std::vector<Guess>> by_language_;
};

}  // namespace wordrace::api
