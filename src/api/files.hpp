#pragma once

#include "wordrace/base/embedded.hpp"

#include "handlers.hpp"

namespace wordrace::api {

/// Null if the client has no such file.
const EmbeddedFile* find_file(std::string_view name);

/// Small text that was made for this request, sent as a file is: compressed if it may be, and with an ETag.
Response made_file(const Request& request, std::string_view name, std::string_view text);

}  // namespace wordrace::api
