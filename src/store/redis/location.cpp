#include <boost/asio/ssl/context.hpp>
#include <boost/url/parse.hpp>
#include <fmt/core.h>

#include "wordrace/base/number.hpp"
#include "wordrace/store/redis.hpp"

namespace wordrace::redis {

std::optional<Location> Location::parse(std::string_view text) {
  const auto url = boost::urls::parse_uri(text);
  if (!url || (url->scheme() != "redis" && url->scheme() != "rediss") || url->encoded_host().empty() ||
      url->has_query() || url->has_fragment()) {
    return std::nullopt;
  }
  Location location{.host = url->host_address(),
                    .user = url->user(),
                    .password = url->password(),
                    .uses_tls = url->scheme() == "rediss"};
  if (url->has_port()) location.port = parse_number<std::uint16_t>(url->port()).value_or(0);
  // With no colon, what stands before the @ is the password, as redis-cli has it.
  if (!url->has_password()) std::swap(location.user, location.password);
  const std::string path = url->path();
  const auto database = path.size() > 1 ? parse_number<unsigned>(path.substr(1)) : 0;
  if (!database || location.port == 0) return std::nullopt;
  location.database = *database;
  return location;
}

void Location::trust(const std::optional<std::string>& authorities) try {
  namespace ssl = boost::asio::ssl;
  tls = std::make_shared<ssl::context>(ssl::context::tls_client);
  tls->set_options(ssl::context::no_tlsv1 | ssl::context::no_tlsv1_1);
  tls->set_verify_mode(ssl::verify_peer);
  authorities ? tls->load_verify_file(*authorities) : tls->set_default_verify_paths();
} catch (const boost::system::system_error& error) {
  throw std::runtime_error(fmt::format("cannot read certificates from {}: {}",
                                       authorities.value_or("the system"), error.code().message()));
}

std::string Location::describe() const {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("{}://{}:{}/{}", uses_tls ? "rediss" : "redis", is_ipv6 ? "[" + host + "]" : host, port,
                     database);
}

}  // namespace wordrace::redis
