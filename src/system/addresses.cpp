#include "wordrace/system/addresses.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "wordrace/base/number.hpp"

namespace wordrace::net {
namespace {

constexpr Network mapped_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

/// One item of X-Forwarded-For, which some proxies write with a port.
std::optional<Address> parse_hop(std::string_view hop) {
  hop.remove_prefix(std::min(hop.find_first_not_of(" \t["), hop.size()));
  const bool is_ipv4_with_port = std::ranges::count(hop, ':') == 1;
  return parse_address(hop.substr(0, hop.find_first_of(is_ipv4_with_port ? ":" : "] \t")));
}

/// How likely a phone in the same room can reach this interface.
int reach(std::string_view name, std::string_view address) {
  for (const std::string_view virtual_kind : {"docker", "br-", "veth", "virbr", "tun", "wg", "tailscale"}) {
    if (name.starts_with(virtual_kind)) return 1;
  }
  if (address.starts_with("169.254.")) return 2;
  return address.starts_with("192.168.") ? 4 : 3;
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
  const std::string terminated(text);
  Address address = mapped_ipv4.address;
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  if (inet_pton(AF_INET, terminated.c_str(), &address[12]) == 1) return address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;
  return std::nullopt;
}

ClientKey client_key(const Address& address) {
  ClientKey key = 0;
  for (const unsigned char byte : std::span(address).subspan(mapped_ipv4.contains(address) ? 8 : 0, 8)) {
    key = key << 8U | byte;
  }
  return key;
}

std::optional<Network> Network::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto address = parse_address(text.substr(0, slash));
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*address, 128};

  const auto bits = parse_number<unsigned>(text.substr(slash + 1));
  const unsigned skipped = text.find(':') == std::string_view::npos ? mapped_ipv4.prefix_bits : 0;
  if (!bits || *bits > 128 - skipped) return std::nullopt;
  return Network{*address, skipped + *bits};
}

bool Network::contains(const Address& other) const {
  const std::size_t whole_bytes = prefix_bits / 8;
  const unsigned odd_bits = prefix_bits % 8;
  return std::equal(address.begin(), address.begin() + whole_bytes, other.begin()) &&
         (odd_bits == 0 || (address[whole_bytes] ^ other[whole_bytes]) >> (8 - odd_bits) == 0);
}

bool is_trusted(const std::vector<Network>& proxies, const Address& address) {
  return std::ranges::any_of(proxies, [&](const Network& proxy) { return proxy.contains(address); });
}

Address client_behind(const std::vector<Network>& proxies, Address peer, std::string_view forwarded_for) {
  while (!forwarded_for.empty() && is_trusted(proxies, peer)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const bool is_first = comma == std::string_view::npos;
    const auto hop = parse_hop(forwarded_for.substr(is_first ? 0 : comma + 1));
    if (!hop) break;
    peer = *hop;
    forwarded_for = forwarded_for.substr(0, is_first ? 0 : comma);
  }
  return peer;
}

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, &freeifaddrs);

  std::optional<std::string> best;
  int best_reach = 0;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(),
              text.size());
    if (const int this_reach = reach(entry->ifa_name, text.data()); this_reach > best_reach) {
      best_reach = this_reach;
      best = text.data();
    }
  }
  return best;
}

}  // namespace wordrace::net
