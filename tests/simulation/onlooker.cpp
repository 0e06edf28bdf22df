#include "onlooker.hpp"

#include <algorithm>

#include <boost/json.hpp>

#include "require.hpp"

namespace wordrace::simulation {
namespace {

namespace json = boost::json;

std::string_view field_of(std::string_view frame, std::string_view name) {
  const std::size_t start = frame.find(name);
  if (start == std::string_view::npos) return {};
  frame.remove_prefix(start + name.size());
  return frame.substr(0, frame.find('\n'));
}

/// Looks everywhere but where words are public, or where a fixed name could happen to be the answer.
bool mentions(const json::value& value, const std::set<std::string>& secrets) {
  static const std::set<std::string_view> exempt{"you",   "last_round", "opener",  "settings",     "phase",
                                                 "level", "reason",     "letters", "changed_rules"};
  if (const auto* text = value.if_string()) return secrets.contains(std::string(*text));
  if (const auto* items = value.if_array()) {
    return std::ranges::any_of(*items, [&](const json::value& item) { return mentions(item, secrets); });
  }
  return value.is_object() && std::ranges::any_of(value.get_object(), [&](const auto& member) {
           return !exempt.contains(member.key()) && mentions(member.value(), secrets);
         });
}

void clear_board(json::object& player) {
  player["rows"].emplace_array();
  player["solved"] = false;
  player["points"] = 0;
  player["rank"] = nullptr;
  player["elapsed_ms"] = nullptr;
}

void add_guess(json::object& player, const json::object& guess) {
  player["rows"].as_array().push_back(guess.at("colours"));
  player["score"] = player["score"].as_int64() + guess.at("points").as_int64();
  for (const char* field : {"solved", "points", "rank"}) player[field] = guess.at(field);
  if (!guess.at("solved").as_bool()) return;
  player["elapsed_ms"] = guess.at("elapsed_ms");
  if (guess.contains("puzzle")) ++player["words_solved"].as_int64();
}

void start_puzzle(json::object& player, const json::object& puzzle) {
  clear_board(player);
  player.emplace("words_solved", 0);
  for (const char* field : {"puzzle", "word_length"}) player[field] = puzzle.at(field);
}

}  // namespace

int Onlooker::read(const History& history) {
  std::string& bytes = socket->received;
  int frames = 0;
  for (auto end = bytes.find("\n\n"); end != std::string::npos; end = bytes.find("\n\n"), ++frames) {
    take(std::string_view(bytes).substr(0, end), history);
    bytes.erase(0, end + 2);
  }
  return frames;
}

void Onlooker::take(std::string_view frame, const History& history) {
  const std::string_view name = field_of(frame, "event: ");
  const json::value data = json::parse(field_of(frame, "\ndata: "));
  const std::string id(field_of(frame, "\nid: "));
  require(seq_ >= 0 || name == "snapshot", "a stream starts with a snapshot");
  if (name == "crowd")
    require(data.at("playing").as_int64() <= history.crowd_boards(json::value_to<int>(state_.at("game")),
                                                                  json::value_to<int>(state_.at("round"))),
            "no board of the crowd is counted twice");
  if (id.empty()) return;

  if (name == "snapshot") {
    state_ = data.as_object();
    const json::value* you = state_.if_contains("you");
    require(you ? you->at("id") == player_ : player_ == lobby::nobody,
            "a snapshot holds its own reader's letters");
    for (const char* personal : {"you", "now", "code", "challenge"}) state_.erase(personal);
  } else {
    require(std::stoll(id) == seq_ + 1, "ids rise by exactly one");
    reduce(name, data.as_object());
  }
  state_["seq"] = seq_ = std::stoll(id);

  if (const History::Moment* moment = history.at(seq_)) {
    require(!mentions(data, moment->secrets), "nothing secret is in any view");
    const json::value later = json::parse(moment->snapshot);
    for (const auto& field : later.as_object())
      require(field.value() == state_[field.key()],
              "a snapshot plus events equals a later snapshot, in " + std::string(field.key()));
    require(later.as_object().size() == state_.size(), "events add nothing that a snapshot lacks");
  }
}

void Onlooker::copy(const json::object& data, std::initializer_list<std::string_view> fields) {
  for (const std::string_view field : fields) state_[field] = data.at(field);
}

json::value* Onlooker::find_player(const json::value& id) {
  auto* found =
      std::ranges::find_if(players(), [&](const json::value& player) { return player.at("id") == id; });
  require(found != players().end(), "an event names a seated player");
  return found;
}

void Onlooker::reduce(std::string_view name, const json::object& data) {
  if (name == "player_joined") players().emplace_back(data);
  if (name == "player_changed") change_player(data);
  if (name == "player_left") drop_player(data);
  if (name == "host_changed") state_["host"] = data.at("player");
  if (name == "host_changed" && data.contains("rightful")) state_["rightful_host"] = data.at("player");
  if (name == "settings_changed")
    copy(data, {"settings", "custom_words", "letters", "word_length", "changed_rules"});
  if (name == "puzzle_started") start_puzzle(find_player(data.at("player"))->as_object(), data);
  if (name == "health") {
    for (const json::value& each : data.at("players").as_array())
      find_player(each.at("player"))->as_object()["health"] = each.at("health");
  }
  if (name == "night_ended") {
    state_["series"].at("tonight").emplace_array();
    for (json::value& player : players()) player.at("ready") = false;
  }
  if (name == "game_started") start_game(data);
  if (name == "round_started") start_round(data);
  if (name == "guess") add_guess(find_player(data.at("player"))->as_object(), data);
  if (name == "clue") copy(data, {"clue"});
  if (name == "clock_changed") copy(data, {"paused", "ends_at", "remaining_ms"});
  if (name == "round_ended") {
    copy(data, {"ends_at", "team_standings"});
    state_["phase"] = "countdown";
    state_["last_round"] = data;
  }
  if (name == "game_ended") {
    copy(data, {"standings", "highlights", "series"});
    state_["phase"] = "finished";
    state_["ends_at"] = nullptr;
  }
}

void Onlooker::drop_player(const json::object& data) {
  const json::value& id = data.at("player");
  players().erase(find_player(id));
  if (state_["rightful_host"] == id) state_["rightful_host"] = 1;
  if (data.at("reason") != "removed" && state_["purpose"] != "quick_match") return;
  for (auto& table : state_["series"].as_object()) {
    json::array& rows = table.value().as_array();
    const auto gone =
        std::ranges::remove_if(rows, [&](const json::value& row) { return row.at("player") == id; });
    rows.erase(gone.begin(), gone.end());
  }
}

void Onlooker::change_player(const json::object& player) {
  *find_player(player.at("id")) = player;
  const auto rename_in = [&](json::value& entries) {
    for (json::value& entry : entries.as_array()) {
      if (entry.at("player") == player.at("id")) entry.at("name") = player.at("name");
    }
  };
  for (auto& table : state_["series"].as_object()) rename_in(table.value());
  if (!state_["standings"].is_null()) rename_in(state_["standings"]);
  if (json::value& round = state_["last_round"]; !round.is_null()) {
    rename_in(round.at("boards"));
    rename_in(round.at("standings"));
  }
}

void Onlooker::start_game(const json::object& data) {
  copy(data, {"game", "ends_at", "word_length"});
  state_["phase"] = "countdown";
  state_["round"] = 0;
  for (const char* field : {"opener", "clue", "last_round", "standings"}) state_[field] = nullptr;
  for (const char* field : {"team_standings", "highlights", "changed_rules"}) state_[field].emplace_array();
  for (json::value& entry : players()) {
    json::object& player = entry.as_object();
    clear_board(player);
    player["score"] = 0;
    player["out"] = false;
    player["first_round"] = 1;
    player["ready"] = false;
    for (const char* field : {"puzzle", "word_length", "words_solved", "health", "out_ms"})
      player.erase(field);
  }
}

void Onlooker::start_round(const json::object& data) {
  copy(data, {"round", "word_length", "ends_at", "opener", "clue"});
  state_["phase"] = "playing";
  for (json::value& entry : players()) {
    json::object& player = entry.as_object();
    clear_board(player);
    const bool takes_part = player["playing"].as_bool() && !player["out"].as_bool() &&
                            player["first_round"].as_int64() <= data.at("round").as_int64();
    if (takes_part && !data.at("opener").is_null())
      player["rows"].as_array().push_back(data.at("opener").at("colours"));
  }
}

}  // namespace wordrace::simulation
