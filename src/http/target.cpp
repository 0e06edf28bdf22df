#include <boost/url/encode.hpp>
#include <boost/url/pct_string_view.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "wordrace/base/take_until.hpp"

#include "request_reader.hpp"

// Only the percent-encoding is checked. A strict grammar would refuse the `[` and `|` that browsers send.
namespace wordrace::http {
namespace {

std::string decode(std::string_view encoded, bool plus_is_space) {
  if (!plus_is_space && encoded.find('%') == std::string_view::npos) return std::string(encoded);
  boost::urls::encoding_opts options;
  options.space_as_plus = plus_is_space;
  return boost::urls::pct_string_view(encoded).decode(options);
}

bool has_whole_escapes(std::string_view target) {
  for (auto at = target.find('%'); at != std::string_view::npos; at = target.find('%', at + 1)) {
    const std::string_view digits = target.substr(at + 1, 2);
    if (digits.size() < 2 || digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
      return false;
  }
  return true;
}

}  // namespace

std::string percent_encode(std::string_view segment) {
  return boost::urls::encode(segment, boost::urls::unreserved_chars);
}

Result<Done> read_target(Request& request) {
  std::string_view target = request.target();
  if (target == "*" && request.method() == beast::verb::options) return Done{};
  if (target.starts_with("http://") || target.starts_with("https://")) {
    target.remove_prefix(target.find("//") + 2);
    target.remove_prefix(std::min(target.find_first_of("/?"), target.size()));
  } else if (!target.starts_with('/')) {
    return Refusal{Fault::bad_request, "bad_target"};
  }
  request.has_bad_escape = !has_whole_escapes(target);
  if (request.has_bad_escape && !request.wants_page()) return Refusal{Fault::bad_request, "bad_escape"};

  std::string_view path = take_until(target, '?');
  take_until(path, '/');
  request.has_final_slash = path.ends_with('/');
  request.path.reserve(6);
  while (!path.empty()) {
    const std::string_view segment = take_until(path, '/');
    request.path.push_back(request.has_bad_escape ? std::string(segment) : decode(segment, false));
  }
  while (!target.empty() && !request.has_bad_escape) {
    std::string_view value = take_until(target, '&');
    const std::string_view name = take_until(value, '=');
    request.query.emplace_back(decode(name, true), decode(value, true));
  }
  return Done{};
}

}  // namespace wordrace::http
