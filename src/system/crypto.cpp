#include "wordrace/system/crypto.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <vector>

#include <sodium.h>

namespace wordrace::crypto {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr int base64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t signature_bytes = 18;
constexpr std::size_t nonce_bytes = crypto_secretbox_NONCEBYTES;
constexpr std::size_t seal_overhead = nonce_bytes + crypto_secretbox_MACBYTES;

void start_sodium() {
  static const int started = sodium_init();
  if (started < 0) throw std::runtime_error("libsodium could not start");
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string to_base64(std::span<const unsigned char> bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), base64);
  text.pop_back();
  return text;
}

std::optional<Bytes> from_base64(std::string_view text) {
  Bytes bytes(text.size());
  std::size_t size = 0;
  if (text.empty() || sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                                        nullptr, base64) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

class SecureRandom final : public Random {
 public:
  std::uint64_t next() override {
    // Every move draws a stamp, so ask the kernel for many at once.
    thread_local std::array<std::uint64_t, 32> stock{};
    thread_local std::size_t left = 0;
    if (left == 0) {
      randombytes_buf(stock.data(), sizeof stock);
      left = stock.size();
    }
    return stock[--left];
  }
};

}  // namespace

Random& secure_random() {
  start_sodium();
  static SecureRandom random;
  return random;
}

std::string random_hex(std::size_t bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  while (text.size() < 2 * bytes) text += secure_random().pick(digits);
  return text;
}

std::string Keys::new_secret() {
  start_sodium();
  Key secret;
  randombytes_buf(secret.data(), secret.size());
  return to_base64(secret);
}

Keys::Keys(std::string_view secret) {
  start_sodium();
  const auto bytes = from_base64(secret);
  if (!bytes || bytes->size() != secret_.size())
    throw std::runtime_error("the server's key in the store is damaged");
  std::ranges::copy(*bytes, secret_.begin());
}

Keys::Key Keys::hash(const Key& key, std::string_view data) {
  Key digest;
  crypto_generichash(digest.data(), digest.size(), bytes_of(data), data.size(), key.data(), key.size());
  return digest;
}

std::uint64_t Keys::number(std::string_view purpose, std::string_view data) const {
  const Key digest = hash(hash(secret_, purpose), data);
  std::uint64_t number = 0;
  for (const unsigned char byte : std::span(digest).first(sizeof number)) number = number << 8U | byte;
  return number;
}

std::string Keys::sign(std::string_view purpose, std::string_view data) const {
  const Key digest = hash(hash(secret_, purpose), data);
  return to_base64(std::span(digest).first(signature_bytes));
}

bool Keys::verify(std::string_view purpose, std::string_view data, std::string_view signature) const {
  const std::string expected = sign(purpose, data);
  return signature.size() == expected.size() &&
         sodium_memcmp(signature.data(), expected.data(), expected.size()) == 0;
}

std::string Keys::seal(std::string_view purpose, std::string_view plain) const {
  Bytes box(seal_overhead + plain.size());
  randombytes_buf(box.data(), nonce_bytes);
  crypto_secretbox_easy(&box[nonce_bytes], bytes_of(plain), plain.size(), box.data(),
                        hash(secret_, purpose).data());
  return to_base64(box);
}

std::optional<std::string> Keys::unseal(std::string_view purpose, std::string_view sealed) const {
  const auto box = from_base64(sealed);
  if (!box || box->size() < seal_overhead) return std::nullopt;
  std::string plain(box->size() - seal_overhead, '\0');
  if (crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(plain.data()), &(*box)[nonce_bytes],
                                 box->size() - nonce_bytes, box->data(),
                                 hash(secret_, purpose).data()) != 0) {
    return std::nullopt;
  }
  return plain;
}

}  // namespace wordrace::crypto
