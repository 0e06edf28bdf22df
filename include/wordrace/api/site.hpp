#pragma once

#include <optional>
#include <string>

namespace wordrace::api {

/// What the operator of a public site has chosen.
struct Site {
  std::optional<std::string> name;
  std::optional<std::string> legal_url;
  std::optional<std::string> admin_token;  ///< Without one there is no /admin, and nobody to report abuse to.
  std::optional<std::string> create_password;
  bool has_quick_match = true;

  std::string shown_name() const { return name.value_or("wordrace"); }
};

}  // namespace wordrace::api
