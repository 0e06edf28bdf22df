#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace wordrace {

/// Chance as an argument: secure in the server, seeded where a run must repeat.
class Random {
 public:
  virtual ~Random() = default;
  virtual std::uint64_t next() = 0;

  /// A number under `bound`, which is positive. With 64 bits to draw on the modulo's bias is negligible.
  std::size_t below(std::size_t bound) { return next() % bound; }

  template <class Items>
  decltype(auto) pick(const Items& items) {
    return items[below(std::size(items))];
  }

  /// Unlike `std::shuffle`, it gives the same order with every standard library.
  void shuffle(auto& items) {
    for (std::size_t left = std::size(items); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }
};

/// SplitMix64. Predictable, so never used for a secret.
class SeededRandom final : public Random {
 public:
  explicit SeededRandom(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() override {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace wordrace
