#include "wordrace/api/vacancies.hpp"

#include <algorithm>

#include "wordrace/base/limits.hpp"

namespace wordrace::api {
namespace {

constexpr Millis trusted_for = std::chrono::seconds(3);

}  // namespace

std::optional<std::size_t> Vacancies::claim(const std::string& language, Time now,
                                            bool gives_another_chance) {
  const std::lock_guard lock(mutex_);
  std::vector<Guess>& lobbies = by_language_[language];
  auto found = std::ranges::find_if(lobbies, [&](const Guess& guess) {
    return guess.free_seats > 0 || (gives_another_chance && now - guess.made_at > trusted_for);
  });
  if (found == lobbies.end() && lobbies.size() >= limits::quick_lobbies) return std::nullopt;
  if (found == lobbies.end()) found = lobbies.insert(found, {limits::quick_seats, now});
  *found = {std::max(found->free_seats - 1, 0), now};
  return found - lobbies.begin();
}

void Vacancies::learn(const std::string& language, std::size_t lobby, int free_seats, Time now) {
  const std::lock_guard lock(mutex_);
  by_language_.at(language).at(lobby) = {free_seats, now};
}

}  // namespace wordrace::api
