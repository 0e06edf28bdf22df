#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wordrace/base/random.hpp"

namespace wordrace::crypto {

/// The operating system's generator. Any thread may use it.
Random& secure_random();

/// `bytes` random bytes, written in hexadecimal.
std::string random_hex(std::size_t bytes);

/// Signs and seals with the server's one secret. Each `purpose` has a key of its own derived from it, so
/// what was made for one purpose is worthless for another. All text that comes out is URL-safe.
class Keys {
 public:
  static std::string new_secret();
  /// Throws unless `secret` came from `new_secret`.
  explicit Keys(std::string_view secret);

  /// A number that is the same for the same `data`, and unpredictable without the secret.
  std::uint64_t number(std::string_view purpose, std::string_view data) const;

  std::string sign(std::string_view purpose, std::string_view data) const;
  /// Compares in constant time.
  bool verify(std::string_view purpose, std::string_view data, std::string_view signature) const;

  /// Authenticated encryption: the result neither shows `plain` nor can be edited.
  std::string seal(std::string_view purpose, std::string_view plain) const;
  std::optional<std::string> unseal(std::string_view purpose, std::string_view sealed) const;

 private:
  using Key = std::array<unsigned char, 32>;
  static Key hash(const Key& key, std::string_view data);

  Key secret_{};
};

}  // namespace wordrace::crypto
