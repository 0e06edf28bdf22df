#include "wordrace/scoring/points.hpp"

#include "wordrace/scoring/standings.hpp"

#include "support/property.hpp"

namespace wordrace::scoring {
namespace {

using namespace std::chrono_literals;

int points(int guesses, Millis elapsed, int rank, Scheme scheme = Scheme::timed) {
  return points_for({guesses, rank, elapsed, 60s}, scheme).total();
}

std::vector<int> places(const std::vector<Entrant>& entrants) {
  std::vector<int> by_entrant(entrants.size());
  for (const auto& [entrant, place] : rank(entrants)) by_entrant[entrant] = place;
  return by_entrant;
}

TEST_CASE("points in a round of 60 seconds") {
  CHECK(points(1, 0ms, 1) == 450);
  CHECK(points(3, 30'000ms, 2) == 175);
  CHECK(points(2, 10'000ms, 3) == 262);
  CHECK(points(5, 15'000ms, 1) == 159);
  CHECK(points(6, 59'999ms, 4) == 50);
  CHECK(points(12, 0ms, 200) == 100);
}

TEST_CASE("scoring by guesses ignores time and rank") {
  CHECK(points(2, 59s, 1, Scheme::guesses) == 275);
  CHECK(points(4, 0s, 9, Scheme::guesses) == 150);
}

TEST_CASE("another guess, a later solve or a worse rank never scores more") {
  testing::holds([] {
    const int guesses = *rc::gen::inRange(1, 13);
    const int rank = *rc::gen::inRange(1, 6);
    const Millis elapsed(*rc::gen::inRange(0, 60'000));
    const int scored = points(guesses, elapsed, rank);
    RC_ASSERT(scored >= 50);
    RC_ASSERT(scored >= points(guesses + 1, elapsed, rank));
    RC_ASSERT(scored >= points(guesses, elapsed + Millis(*rc::gen::inRange(0, 70'000)), rank));
    RC_ASSERT(scored >= points(guesses, elapsed, rank + 1));
  });
}

TEST_CASE("standings go by score, rounds solved and time, and equals share a place") {
  CHECK(places({{0, {100, 1, 9s}}, {0, {200, 1, 9s}}}) == std::vector{2, 1});
  CHECK(places({{0, {200, 1, 1s}}, {0, {200, 2, 9s}}}) == std::vector{2, 1});
  CHECK(places({{0, {200, 2, 9s}}, {0, {200, 2, 8s}}}) == std::vector{2, 1});
  CHECK(places({{0, {50, 1, 9s}}, {0, {200, 2, 8s}}, {0, {200, 2, 8s}}}) == std::vector{3, 1, 1});
  CHECK(places({{1, {900, 1, 1s}}, {2, {0, 0, 0s}}}) == std::vector{2, 1});
}

}  // namespace
}  // namespace wordrace::scoring
