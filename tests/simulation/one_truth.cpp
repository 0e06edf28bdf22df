#include "one_truth.hpp"

#include <map>

#include <boost/json.hpp>
#include <fmt/core.h>

#include "wordrace/base/take_until.hpp"

#include "require.hpp"

namespace wordrace::simulation {
namespace {

namespace json = boost::json;

const json::value* seat_of(const json::value& state, const json::value& entry) {
  for (const json::value& player : state.at("players").as_array()) {
    if (player.at("id") == entry.at("player")) return &player;
  }
  return nullptr;
}

void check_names(const json::value& state, std::initializer_list<const json::value*> lists) {
  std::map<std::int64_t, json::value> names;
  for (const json::value& player : state.at("players").as_array())
    names[player.at("id").as_int64()] = player.at("name");
  for (const json::value* list : lists) {
    if (list->is_null()) continue;
    for (const json::value& entry : list->as_array()) {
      const auto known = names.emplace(entry.at("player").as_int64(), entry.at("name")).first;
      require(known->second == entry.at("name"), "a player has one name everywhere");
    }
  }
}

void check_table(const json::value& state, const json::array& table) {
  std::int64_t above = 0;
  for (const json::value& entry : table) {
    const std::int64_t place = entry.at("place").as_int64();
    require(place == above || place == &entry - table.begin() + 1,
            "places count up, and only ties share one");
    above = place;
    const json::value* player = seat_of(state, entry);
    if (!player) continue;
    require(player->at("out") == entry.as_object().contains("out_after"),
            "who is out is the same everywhere");
    require(player->at("score") == entry.at("score"), "a score is the same everywhere");
    require(player->at("first_round").as_int64() <= state.at("round").as_int64(),
            "a place takes a round played");
  }
}

void check_csv(const json::value& state, const json::array& table, std::string_view csv) {
  const bool is_final = !state.at("standings").is_null();
  // The reveal's table is not ranked again when someone leaves.
  if (!is_final && !std::ranges::all_of(table, [&](const auto& entry) { return seat_of(state, entry); }))
    return;
  take_until(csv, '\n');
  for (const json::value& entry : table) {
    const std::string_view line = take_until(csv, '\n');
    require(line.starts_with(fmt::format("{},{},{},", json::serialize(entry.at("name")),
                                         entry.at("place").as_int64(), entry.at("score").as_int64())),
            "the CSV has the same names, places and scores");
    const json::value* time = entry.as_object().if_contains("out_ms");
    if (const json::value* round = entry.as_object().if_contains("out_after"))
      require(line.ends_with(fmt::format(",{}\r", time ? time->as_int64() / 1000 : round->as_int64())),
              "the CSV says who is out");
  }
  require(csv.empty(), "the CSV has nobody else");
}

void check_ranks(const json::array& boards) {
  std::int64_t solvers = 0;
  std::int64_t last = 0;
  for (const json::value& board : boards) {
    if (board.at("rank").is_null() || board.as_object().contains("puzzle")) continue;
    ++solvers;
    last = std::max(last, board.at("rank").as_int64());
  }
  require(solvers == last, "a reveal with a second solver has a first");
}

}  // namespace

void check_one_truth(std::string_view snapshot, std::string_view csv) {
  const json::value state = json::parse(snapshot);
  const json::value& round = state.at("last_round");
  if (round.is_null()) return;
  const json::value& podium = state.at("standings");
  check_names(state, {&round.at("boards"), &round.at("standings"), &podium, &state.at("series").at("tonight"),
                      &state.at("series").at("all_time")});
  check_ranks(round.at("boards").as_array());
  if (state.at("phase") == "playing") return;
  const json::array& table = (podium.is_null() ? round.at("standings") : podium).as_array();
  check_table(state, table);
  check_csv(state, table, csv);
}

}  // namespace wordrace::simulation
