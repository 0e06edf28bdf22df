#pragma once

#include <span>

#include <boost/json/object.hpp>

#include "wordrace/base/result.hpp"

namespace wordrace::http {

std::string english(std::string_view reason, std::span<const Parameter> parameters = {});
inline std::string english(const Refusal& refusal) { return english(refusal.reason, refusal.parameters); }

/// What a client needs to say the same in another language.
boost::json::object parameters_of(std::span<const Parameter> parameters);

}  // namespace wordrace::http
