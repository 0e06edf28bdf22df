#pragma once

#include "handlers.hpp"

namespace wordrace::api {

/// Without an admin token, the operator's routes do not exist.
Result<Done> check_has_operator(const Backend& backend);
Result<Done> check_admin_token(Backend& backend, const Request& request);
Result<Done> check_create_password(Backend& backend, const Request& request);

}  // namespace wordrace::api
