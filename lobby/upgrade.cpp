#include "upgrade.hpp"

#include <boost/json.hpp>

namespace wordrace::lobby {
namespace {

namespace json = boost::json;

/// From an array of words to its text and extra letters.
void upgrade_list(json::value& list) {
  if (list.is_null() || (list.as_array().size() == 2 && list.at(1).is_array())) return;
  const HostList read(json::value_to<std::vector<std::string>>(list));
  list = json::array{read.text(), json::value_from(read.extra_letters())};
}

/// Format 1 repeated a name in each board and standing.
json::value names_of_those_who_left(const json::object& lobby) {
  std::map<PlayerId, std::string> names;
  const auto collect = [&](const json::value& entries) {
    for (const json::value& entry : entries.as_array())
      names[entry.at("player").to_number<PlayerId>()] = entry.at("name").as_string();
  };
  for (const json::value& round : lobby.at("ended_rounds").as_array()) collect(round.at("boards"));
  if (!lobby.at("standings").is_null()) collect(lobby.at("standings"));
  for (const json::value& player : lobby.at("players").as_array())
    names.erase(player.at("id").to_number<PlayerId>());
  return json::value_from(names);
}

}  // namespace

void upgrade_record(json::value& record) {
  json::object& members = record.at(1).as_object();
  if (json::value* list = members.if_contains("list")) upgrade_list(*list);
  if (const json::value* reusable = members.if_contains("reusable")) {
    const bool starts_over = !reusable->as_array().empty();
    members["list_starts_over"] = starts_over;
  }
}

bool upgrade_checkpoint(json::value& checkpoint) {
  json::object& lobby = checkpoint.as_object();
  if (lobby.contains("former_names")) return false;
  lobby.emplace("former_names", names_of_those_who_left(lobby));

  json::object& game_words = lobby.at("game_words").as_object();
  json::value game_list = game_words.at("host_list");
  game_words["is_hosts"] = !game_list.is_null();
  if (game_list != lobby.at("host_list")) {
    upgrade_list(game_list);
    game_words["replaced_list"] = game_list;
  }
  upgrade_list(lobby.at("host_list"));
  return true;
}

std::vector<Standing> standings_after_last_round(Lobby lobby) {
  if (lobby.phase != Phase::playing) return lobby.rank_players();
  --lobby.round;
  for (Player& player : lobby.players) {
    if (!player.board.solved()) continue;
    player.tally.score -= player.board.points.total();
    player.tally.total_time -= player.board.solved_after().value_or(Millis{0});
    --player.tally.rounds_solved;
  }
  return lobby.rank_players();
}

}  // namespace wordrace::lobby
