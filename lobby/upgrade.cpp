#include "upgrade.hpp"

#include "wordrace/base/json.hpp"

namespace wordrace::lobby::format_1 {
namespace {

/// It was an array of words.
json::value reshaped_list(const json::value& list) {
  if (list.is_null() || (list.as_array().size() > 1 && list.at(1).is_array())) return list;
  const HostList read(json::value_to<std::vector<std::string>>(list));
  return json::array{read.text(), json::value_from(read.extra_letters()), ""};
}

/// Sets a member from a copy, as adding one may move the others.
void set(json::object& object, std::string_view name, json::value value) { object[name] = std::move(value); }

void reshape_standings(json::value* standings) {
  if (!standings || standings->is_null()) return;
  for (json::value& entry : standings->as_array()) {
    if (const json::value* player = entry.as_object().if_contains("player"))
      set(entry.get_object(), "side", *player);
  }
}

/// Each board and standing had a name of its own.
std::map<PlayerId, std::string> names_of_those_who_left(const json::object& lobby) {
  std::map<PlayerId, std::string> names;
  const auto collect = [&](const json::value& entries) {
    for (const json::value& entry : entries.as_array())
      names[entry.at("player").to_number<PlayerId>()] = entry.at("name").as_string();
  };
  for (const json::value& round : lobby.at("ended_rounds").as_array()) collect(round.at("boards"));
  if (!lobby.at("standings").is_null()) collect(lobby.at("standings"));
  for (const json::value& player : lobby.at("players").as_array())
    names.erase(player.at("id").to_number<PlayerId>());
  return names;
}

void complete(Puzzle& puzzle, const Settings& settings) {
  if (puzzle.rows == 0) puzzle = {puzzle.answer, settings.max_guesses, settings.hard_mode};
}

Standings standings_after_last_round(Lobby lobby) {
  if (lobby.phase != Phase::playing) return rank_players(lobby);
  --lobby.round.number;
  for (Player& player : lobby.players) {
    player.tally.score -= player.board.points.total();
    player.tally.total_time -= player.board.solved_after().value_or(Millis{0});
    player.tally.rounds_solved -= player.board.solved() ? 1 : 0;
  }
  return rank_players(lobby);
}

}  // namespace

void reshape_record(json::object& members) {
  if (json::value* list = members.if_contains("list")) *list = reshaped_list(*list);
  if (const json::value* answer = members.if_contains("answer"))
    set(members, "puzzle", {{"answer", *answer}});
  if (const json::value* seed = members.if_contains("bot_seed")) set(members, "rival_seed", *seed);
  if (const json::value* words = members.if_contains("reusable"))
    set(members, "list_starts_over", !words->as_array().empty());
  reshape_standings(members.if_contains("standings"));
}

void complete(Record& record, const Lobby& before) {
  if (auto* started = std::get_if<RoundStarted>(&record)) complete(started->puzzle, before.settings);
  if (auto* joined = std::get_if<Joined>(&record);
      joined && before.takes_part(joined->player) && joined->player.board.puzzle.rows == 0)
    joined->player.board.puzzle = before.round.puzzle;
  if (auto* ended = std::get_if<RoundEnded>(&record); ended && ended->standings.empty())
    ended->standings = rank_players(before, ended->out);
}

bool reshape_checkpoint(json::object& lobby) {
  if (!lobby.contains("game_words")) return false;
  set(lobby, "former_names", json::value_from(names_of_those_who_left(lobby)));
  reshape_standings(&lobby.at("standings"));

  const json::value words = lobby.at("game_words");
  const json::value& game_list = words.at("host_list");
  json::value settings = lobby.at("settings");
  settings.at("vocabulary") = words.at("vocabulary");
  set(lobby, "game_so_far",
      {{"number", lobby.at("game")},
       {"settings", settings},
       {"from_host_list", !game_list.is_null()},
       {"rounds", lobby.at("ended_rounds")},
       {"final_standings", lobby.at("standings")}});
  set(lobby, "round",
      {{"number", lobby.at("round")},
       {"puzzle", {{"answer", lobby.at("answer")}}},
       {"opener", lobby.at("opener")},
       {"rival_seed", lobby.at("bot_seed")},
       {"solvers", lobby.at("solvers")}});
  if (game_list != lobby.at("host_list")) set(lobby, "replaced_list", reshaped_list(game_list));
  set(lobby, "host_list", reshaped_list(lobby.at("host_list")));
  return true;
}

void complete(Lobby& lobby) {
  complete(lobby.round.puzzle, lobby.settings);
  for (Player& player : lobby.players) player.board.puzzle = lobby.round.puzzle;
  lobby.game_so_far.after_last_round = standings_after_last_round(lobby);
  for (const auto& round : lobby.game_so_far.rounds)
    std::ranges::move(report_on(*round), std::back_inserter(lobby.game_so_far.words));
  if (lobby.phase != Phase::finished) return;
  lobby.report = hardest_first(lobby.game_so_far.words);
  lobby.ended_game = std::make_shared<const GameRecord>(std::exchange(lobby.game_so_far, {}));
}

}  // namespace wordrace::lobby::format_1
