#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <boost/json/object.hpp>

#include "wordrace/lobby/settings.hpp"

namespace wordrace::api {

/// Reads the fields of a JSON body. It keeps the first fault, so that a route takes all that it needs and
/// then checks once. A null field counts as absent; unknown ones are ignored.
class Body {
 public:
  explicit Body(std::string_view bytes);

  std::optional<std::string> text(std::string_view name);
  std::string required_text(std::string_view name);
  std::optional<int> integer(std::string_view name);
  std::optional<bool> flag(std::string_view name);

  /// The settings under `name`, or without it the whole body as settings.
  lobby::SettingsPatch settings(std::optional<std::string_view> name = std::nullopt);

  /// Notes a fault unless `condition` holds.
  void require(bool condition, std::string_view complaint);
  const std::optional<Refusal>& fault() const { return fault_; }

 private:
  const boost::json::value* field(std::string_view name, boost::json::kind kind, std::string_view kind_name);

  boost::json::object fields_;
  std::optional<Refusal> fault_;
};

}  // namespace wordrace::api
