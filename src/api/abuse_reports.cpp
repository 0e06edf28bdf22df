#include "abuse_reports.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "body.hpp"
#include "opening.hpp"
#include "site_secrets.hpp"

namespace wordrace::api {
namespace {

constexpr int most_write_attempts = 20;
constexpr auto subjects = std::to_array<std::string_view>({"name", "words", "behaviour"});

struct AbuseBody {
  std::string about;
  std::optional<int> player;
};
BOOST_DESCRIBE_STRUCT(AbuseBody, (), (about, player))

/// A flood of single reports cannot push out one that several people have made.
void add_report(AbuseReports& reports, AbuseReport report) {
  const auto same = std::ranges::find_if(reports, [&](const AbuseReport& each) {
    return each.code == report.code && each.about == report.about && each.name == report.name;
  });
  if (same != reports.end()) {
    report.count += same->count;
    reports.erase(same);
  } else if (reports.size() >= limits::abuse_reports) {
    reports.erase(std::ranges::min_element(
        reports, {}, [](const AbuseReport& each) { return std::pair(each.count, each.at); }));
  }
  reports.insert(reports.begin(), std::move(report));
}

Result<std::string> name_reported(const lobby::Lobby& lobby, lobby::PlayerId player) {
  if (lobby.find(player) || lobby.former_names.contains(player)) return lobby.name_of(player);
  return Refusal{Fault::not_found, "no_such_player"};
}

}  // namespace

http::Async<Result<AbuseReports>> abuse_reports_in(store::Store& store,
                                                   std::function<void(AbuseReports&)> change) {
  using Stored = std::optional<std::string>;
  const store::Key key{"operator", "abuse reports"};
  for (int attempt = 0; attempt < most_write_attempts; ++attempt) {
    const auto get = [&](store::Reply<Stored> reply) { store.get(key, std::move(reply)); };
    const auto stored = co_await http::callback_result<Result<Stored>>(get);
    if (!stored) co_return stored.error();
    auto reports = json::value_to<AbuseReports>(json::parse(stored->value_or("[]")));
    std::erase_if(
        reports, [&](const AbuseReport& each) { return each.at + limits::abuse_report_time <= store.now(); });
    if (!change) co_return reports;

    change(reports);
    const auto put = [&](store::Reply<store::Written> reply) {
      store.put({key, *stored, to_json(reports), limits::abuse_report_time}, std::move(reply));
    };
    const auto written = co_await http::callback_result<Result<store::Written>>(put);
    if (!written) co_return written.error();
    if (*written == store::Written::done) co_return reports;
  }
  co_return Refusal{Fault::busy, "server_behind"};
}

Answer report_abuse(Backend& backend, const Request& request) {
  if (const auto exists = check_has_operator(backend); !exists) co_return exists.error();
  const auto body = read_body<AbuseBody>(request.body());
  if (!body) co_return body.error();
  if (std::ranges::find(subjects, body->about) == subjects.end())
    co_return Refusal{Fault::bad_request,
                      "field_not_choice",
                      {{"name", "about"}, {"choices", Parameter::Texts(subjects.begin(), subjects.end())}}};
  if (const auto allowed = backend.limiter.allow(limits::new_abuse_reports, request.client); !allowed)
    co_return allowed.error();

  store::Store& store = backend.store_for(request);
  AbuseReport report{.about = body->about, .count = 1, .at = store.now()};
  const auto note = [&](const lobby::Lobby& lobby) -> Result<Response> {
    // An attempt is gone within hours, and its words and ghosts are its challenge's.
    report.code = lobby.challenge ? lobby.challenge->id : lobby.code;
    if (!body->player) return Response(204);
    const auto name = name_reported(lobby, *body->player);
    if (!name) return name.error();
    report.name = *name;
    return Response(204);
  };
  const Respond in_challenge = [&](rooms::RoomAccess& room, const rooms::Outcome&) {
    return note(room.lobby());
  };
  RoomRequest in_lobby{.respond = [&](const Admitted& caller) { return note(caller.lobby); }};
  Answer look = request.path[2] == "challenges"
                    ? visit_challenge(backend, request, limits::challenge_reads, std::nullopt, in_challenge)
                    : ask_room(backend, request, std::move(in_lobby));
  if (auto found = co_await std::move(look); !found) co_return found;

  // An address counts once, so a report is safe to send again.
  const std::uint64_t said = http::combine_keys(
      request.client,
      std::hash<std::string>{}(fmt::format("{} {} {}", report.code, report.about, report.name.value_or(""))));
  if (backend.limiter.is_marked(said)) co_return Response(204);
  const auto add = [&](AbuseReports& reports) { add_report(reports, report); };
  if (const auto kept = co_await abuse_reports_in(store, add); !kept) co_return kept.error();
  backend.limiter.mark(said, limits::lobby_idle_time);
  co_return Response(204);
}

}  // namespace wordrace::api
