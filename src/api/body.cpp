#include "body.hpp"

#include <cmath>
#include <limits>

#include <boost/json/parse.hpp>
#include <fmt/core.h>

#include "wordrace/scoring/unicode.hpp"

namespace wordrace::api {
namespace {

/// JSON has one kind of number, so 5.0 is as whole as 5.
std::optional<int> whole_number(const boost::json::value& value) {
  if (!value.is_number()) return std::nullopt;
  const auto number = value.to_number<double>();
  if (std::abs(number) > std::numeric_limits<int>::max() || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

lobby::SettingValue setting_value(const boost::json::value& value) {
  if (const auto number = whole_number(value)) return *number;
  if (value.is_bool()) return value.get_bool();
  if (value.is_string()) return std::string(value.get_string());
  return {};
}

}  // namespace

Body::Body(std::string_view bytes) {
  if (bytes.empty()) return;
  require(text::is_valid(bytes), "The body is not valid UTF-8.");
  boost::system::error_code error;
  boost::json::value parsed = boost::json::parse(bytes, error);
  if (error) require(false, fmt::format("The body is not valid JSON: {}.", error.message()));
  require(parsed.is_object(), "The body must be a JSON object.");
  if (!fault_) fields_ = std::move(parsed.get_object());
}

void Body::require(bool condition, std::string_view complaint) {
  if (!condition && !fault_) fault_ = {Fault::bad_request, std::string(complaint)};
}

const boost::json::value* Body::field(std::string_view name, boost::json::kind kind,
                                      std::string_view kind_name) {
  const boost::json::value* value = fields_.if_contains(name);
  if (!value || value->is_null()) return nullptr;
  if (kind == boost::json::kind::int64 ? whole_number(*value).has_value() : value->kind() == kind)
    return value;
  require(false, fmt::format("\"{}\" must be {}.", name, kind_name));
  return nullptr;
}

std::optional<std::string> Body::text(std::string_view name) {
  const boost::json::value* value = field(name, boost::json::kind::string, "a string");
  return value ? std::optional<std::string>(value->get_string()) : std::nullopt;
}

std::string Body::required_text(std::string_view name) {
  auto value = text(name);
  if (!value) require(false, fmt::format("The body needs \"{}\", a string.", name));
  return std::move(value).value_or("");
}

std::optional<int> Body::integer(std::string_view name) {
  const boost::json::value* value = field(name, boost::json::kind::int64, "a whole number");
  return value ? whole_number(*value) : std::nullopt;
}

std::optional<bool> Body::flag(std::string_view name) {
  const boost::json::value* value = field(name, boost::json::kind::bool_, "true or false");
  return value ? std::optional(value->get_bool()) : std::nullopt;
}

lobby::SettingsPatch Body::settings(std::optional<std::string_view> name) {
  const boost::json::value* nested = name ? field(*name, boost::json::kind::object, "an object") : nullptr;
  if (name && !nested) return {};
  lobby::SettingsPatch patch;
  for (const auto& setting : nested ? nested->get_object() : fields_) {
    patch.emplace_back(setting.key(), setting_value(setting.value()));
  }
  return patch;
}

}  // namespace wordrace::api
