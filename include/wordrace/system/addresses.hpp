#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordrace::net {

/// An IP address in IPv6 form, into which IPv4 is mapped.
using Address = std::array<unsigned char, 16>;

std::optional<Address> parse_address(std::string_view text);

/// Who limits are counted against: an IPv4 address, or an IPv6 /64, since one home has a whole /64.
using ClientKey = std::uint64_t;
ClientKey client_key(const Address& address);

struct Network {
  Address address;
  unsigned prefix_bits;

  /// Reads CIDR, or a bare address.
  static std::optional<Network> parse(std::string_view text);
  bool contains(const Address& other) const;
};

bool is_trusted(const std::vector<Network>& proxies, const Address& address);

/// The nearest hop that is not one of our proxies. Anyone could have written those beyond it.
Address client_behind(const std::vector<Network>& proxies, Address peer, std::string_view forwarded_for);

/// This machine's IPv4 address on the local network, read from its interfaces.
std::optional<std::string> lan_address();

}  // namespace wordrace::net
