#pragma once

#include "wordrace/lobby/spellings.hpp"

#include "handlers.hpp"

/// What players have told the operator. All of it is one value in the store, so every node has the same.
namespace wordrace::api {

struct AbuseReport {
  std::string code;  ///< Of a lobby, or a challenge's id.
  std::string about;
  std::optional<std::string> name;  ///< As it was when reported.
  int count = 0;
  Time at;  ///< Of the latest.
};
BOOST_DESCRIBE_STRUCT(AbuseReport, (), (code, about, name, count, at))

using AbuseReports = std::vector<AbuseReport>;

/// Gives them, newest first, after `change` if there is one.
http::Async<Result<AbuseReports>> abuse_reports_in(store::Store& store,
                                                   std::function<void(AbuseReports&)> change);

}  // namespace wordrace::api
