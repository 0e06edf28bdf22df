// The operator's routes. They read the store and not the rooms, so that looking at a lobby does not keep it
// alive.
#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "wordrace/lobby/names.hpp"

#include "abuse_reports.hpp"
#include "opening.hpp"
#include "site_secrets.hpp"

namespace wordrace::api {
namespace {

using Summary = std::optional<std::string>;

Result<std::string> room_named(const Request& request) {
  if (is_challenge_id(request.arguments[0])) return request.arguments[0];
  const auto code = lobby::clean_code(request.arguments[0]);
  return code ? Result<std::string>(*code) : rooms::no_such_lobby();
}

/// Nothing if the lobby has gone.
http::Async<Result<Summary>> summary_of(Backend& backend, const Request& request, std::string name) {
  const auto read = [&](store::Reply<store::Tail> reply) {
    backend.store_for(request).read(name, {}, std::move(reply));
  };
  const auto log = co_await http::callback_result<Result<store::Tail>>(read);
  if (!log) co_return log.error();
  const auto summarise = [&]() -> Result<Summary> {
    try {
      const lobby::Lobby lobby = rooms::replay(*log);
      return lobby.exists() ? Summary(view::for_operator(lobby)) : std::nullopt;
    } catch (const std::exception&) {
      return Summary(json_object({{"code", name}, {"names", json::array()}, {"damaged", true}}));
    }
  };
  const std::size_t cost =
      std::min(limits::kib + (log->checkpoint ? log->checkpoint->data.size() : 0), limits::word_list_bytes);
  co_return co_await in_background<Summary>(backend, request, rooms::FairQueue::Kind::large_lobby, cost,
                                            summarise);
}

Answer forget_reports_of(Backend& backend, const Request& request, std::string name) {
  const auto forget = [&](AbuseReports& reports) {
    std::erase_if(reports, [&](const AbuseReport& each) { return each.code == name; });
  };
  const auto left = co_await abuse_reports_in(backend.store_for(request), forget);
  if (!left) co_return left.error();
  co_return Response(204);
}

}  // namespace

Answer admin_page(Backend& backend, const Request& request) {
  if (const auto exists = check_has_operator(backend); !exists) co_return exists.error();
  co_return co_await page(backend, request);
}

Answer list_lobbies(Backend& backend, const Request& request) {
  if (const auto allowed = check_admin_token(backend, request); !allowed) co_return allowed.error();
  const auto list = [&](store::Reply<store::Listing> reply) {
    backend.store_for(request).list(std::string(request.parameter("from").value_or("")), std::move(reply));
  };
  const auto listing = co_await http::callback_result<Result<store::Listing>>(list);
  if (!listing) co_return listing.error();
  std::vector<std::string> summaries;
  for (const std::string& name : listing->logs) {
    const auto summary = co_await summary_of(backend, request, name);
    if (!summary) co_return summary.error();
    if (*summary) summaries.push_back(**summary);
  }
  co_return json_response(
      200, fmt::format(R"({{"lobbies":[{}],"next":{}}})", fmt::join(summaries, ","), to_json(listing->next)));
}

Answer find_lobby(Backend& backend, const Request& request) {
  const auto allowed = check_admin_token(backend, request);
  const auto name = allowed ? room_named(request) : allowed.error();
  if (!name) co_return name.error();
  const auto summary = co_await summary_of(backend, request, *name);
  if (!summary || !*summary) co_return summary ? rooms::no_such_lobby() : summary.error();
  co_return json_response(200, **summary);
}

Answer close_lobby(Backend& backend, const Request& request) {
  const auto allowed = check_admin_token(backend, request);
  const auto name = allowed ? room_named(request) : allowed.error();
  if (!name) co_return name.error();
  const lobby::Command close = lobby::Close{};
  const Respond respond = [](rooms::RoomAccess&, const rooms::Outcome&) { return Response(204); };
  Answer visit = visit_room(backend, request, *name, close, respond);
  if (auto closed = co_await std::move(visit); !closed) co_return closed;
  spdlog::info("The operator closed {}", *name);
  co_return co_await forget_reports_of(backend, request, *name);
}

Answer list_abuse_reports(Backend& backend, const Request& request) {
  if (const auto allowed = check_admin_token(backend, request); !allowed) co_return allowed.error();
  const auto reports = co_await abuse_reports_in(backend.store_for(request), nullptr);
  if (!reports) co_return reports.error();
  co_return json_response(200, json_object({{"reports", *reports}}));
}

Answer dismiss_abuse_reports(Backend& backend, const Request& request) {
  const auto allowed = check_admin_token(backend, request);
  const auto name = allowed ? room_named(request) : allowed.error();
  if (!name) co_return name.error();
  co_return co_await forget_reports_of(backend, request, *name);
}

}  // namespace wordrace::api
