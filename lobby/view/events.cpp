#include <algorithm>
#include <numeric>

#include "wordrace/base/take_until.hpp"
#include "wordrace/lobby/view.hpp"

#include "public.hpp"

namespace wordrace::view {
namespace {

using lobby::Lobby;

Event player_changed(const Lobby& lobby, PlayerId id) { return {"player_changed", player(*lobby.find(id))}; }

Event settings_changed(const Lobby& lobby) {
  return {"settings_changed", json_object({{"settings", lobby.settings},
                                           {"custom_words", custom_word_count(lobby)},
                                           {"letters", keyboard_letters(lobby)},
                                           {"word_length", lobby.word_length()},
                                           {"changed_rules", changed_rules(lobby)}})};
}

Event tell(const Lobby& lobby, const lobby::Opened& /*fact*/) { return settings_changed(lobby); }
Event tell(const Lobby& lobby, const lobby::SettingsChanged& /*fact*/) { return settings_changed(lobby); }
Event tell(const Lobby& lobby, const lobby::WordsChanged& /*fact*/) { return settings_changed(lobby); }

Event tell(const Lobby& /*lobby*/, const lobby::Joined& fact) {
  return {"player_joined", player(fact.player)};
}
Event tell(const Lobby& lobby, const lobby::Renamed& fact) { return player_changed(lobby, fact.player); }
Event tell(const Lobby& lobby, const lobby::PresenceChanged& fact) {
  return player_changed(lobby, fact.player);
}
Event tell(const Lobby& lobby, const lobby::KnowledgeChanged& fact) {
  return player_changed(lobby, fact.player);
}
Event tell(const Lobby& lobby, const lobby::OptionsChanged& fact) {
  return player_changed(lobby, fact.player);
}
Event tell(const Lobby& lobby, const lobby::CameIn& fact) { return player_changed(lobby, fact.player); }
Event tell(const Lobby& lobby, const lobby::WentOut& fact) { return player_changed(lobby, fact.player); }

Event tell(const Lobby& /*lobby*/, const lobby::Left& fact) {
  return {"player_left", json_object({{"player", fact.player}, {"reason", fact.reason}})};
}

Event tell(const Lobby& /*lobby*/, const lobby::HostChanged& fact) {
  if (fact.is_rightful) return {"host_changed", json_object({{"player", fact.player}, {"rightful", true}})};
  return {"host_changed", json_object({{"player", fact.player}})};
}

Event tell(const Lobby& lobby, const lobby::GameStarted& fact) {
  return {"game_started", json_object({{"game", lobby.game().number},
                                       {"ends_at", fact.ends_at},
                                       {"word_length", lobby.word_length()}})};
}

Event tell(const Lobby& lobby, const lobby::RoundStarted& fact) {
  return {"round_started", json_object({{"round", lobby.round.number},
                                        {"word_length", lobby.word_length()},
                                        {"ends_at", fact.ends_at},
                                        {"opener", public_opener(lobby)},
                                        {"clue", shown_clue(lobby)}})};
}

Event tell(const Lobby& lobby, const lobby::PuzzleDealt& fact) {
  const lobby::Board& board = lobby.find(fact.player)->board;
  return {"puzzle_started",
          json_object(
              {{"player", fact.player}, {"puzzle", board.number}, {"word_length", board.puzzle.length()}})};
}

Event tell(const Lobby& /*lobby*/, const lobby::HealthChanged& fact) {
  return {"health", json_object({{"players", fact.players}, {"by", fact.by}})};
}

/// Adds what both the guesser and everyone else are told.
std::string with_outcome(json::object shown, const lobby::Guessed& fact) {
  shown["row"] = fact.number;
  shown["colours"] = fact.row.colours.str();
  shown["solved"] = fact.rank.has_value();
  shown["points"] = fact.points.total();
  shown["rank"] = json::value_from(fact.rank);
  shown["elapsed_ms"] = fact.row.elapsed.count();
  if (fact.puzzle > 0) shown["puzzle"] = fact.puzzle;
  return json::serialize(shown);
}

constexpr std::size_t members_of_a_guess = 9;

Event tell(const Lobby& /*lobby*/, const lobby::Guessed& fact) {
  JsonScratch scratch;
  return {"guess", with_outcome({{{"player", fact.player}}, members_of_a_guess, scratch}, fact)};
}

Event tell(const Lobby& /*lobby*/, const lobby::ClueShown& fact) {
  return {"clue", json_object({{"clue", fact.clue}})};
}

Event tell(const Lobby& /*lobby*/, const lobby::ClockChanged& fact) {
  return {"clock_changed", to_json(fact.clock)};
}

Event tell(const Lobby& lobby, const lobby::RoundEnded& /*fact*/) {
  return {"round_ended", to_json(last_round(lobby))};
}

Event tell(const Lobby& lobby, const lobby::GameEnded& fact) {
  return {"game_ended", json_object({{"standings", named(lobby, fact.standings)},
                                     {"highlights", lobby.game().highlights},
                                     {"series", series_tables(lobby)}})};
}

// A challenge has no streams.
Event tell(const Lobby& /*lobby*/, const lobby::RunBegun& /*fact*/) { return {}; }
Event tell(const Lobby& /*lobby*/, const lobby::RunExtended& /*fact*/) { return {}; }

Event tell(const Lobby& /*lobby*/, const lobby::NightEnded& /*fact*/) { return {"night_ended", "{}"}; }

}  // namespace

Event event(const Lobby& lobby, const lobby::Record& record) {
  return std::visit([&](const auto& fact) { return tell(lobby, fact); }, record);
}

Event ping(Time now) { return {"ping", json_object({{"now", now}})}; }

Event typing(PlayerId player, int filled) {
  return {"typing", json_object({{"player", player}, {"filled", filled}})};
}

Event reaction(PlayerId player, std::string_view emoji) {
  return {"reaction", json_object({{"player", player}, {"emoji", emoji}})};
}

Event phrase(PlayerId player, std::string_view phrase) {
  return {"phrase", json_object({{"player", player}, {"phrase", phrase}})};
}

Event crowd(const lobby::CrowdCount& count, int rows) {
  const std::vector by_row(count.solved_by_row.begin(), count.solved_by_row.begin() + rows);
  return {"crowd", json_object({{"game", count.game},
                                {"round", count.round},
                                {"playing", count.playing},
                                {"solved", std::reduce(by_row.begin(), by_row.end())},
                                {"by_row", by_row}})};
}

Event closed(std::string_view reason) { return {"closed", json_object({{"reason", reason}})}; }

std::string own_guess(const lobby::Guessed& guessed, const std::optional<std::string>& answer) {
  JsonScratch scratch;
  json::object shown({{"word", guessed.row.word}}, members_of_a_guess, scratch);
  if (answer) shown["answer"] = *answer;
  return with_outcome(std::move(shown), guessed);
}

std::string own_list(const Lobby& lobby) {
  json::object clues;
  for (std::string_view lines = lobby.host_list ? std::string_view(lobby.host_list->clue_lines()) : "";
       !lines.empty();) {
    std::string_view line = take_until(lines, '\n');
    const std::string_view word = take_until(line, '\t');
    if (!word.empty()) clues[word] = line;
  }
  Texts words = lobby.host_list ? lobby.host_list->words() : Texts{};
  std::ranges::sort(words);
  return clues.empty() ? json_object({{"words", words}}) : json_object({{"words", words}, {"clues", clues}});
}

std::string report(const std::vector<lobby::WordReport>& words) { return json_object({{"words", words}}); }

}  // namespace wordrace::view
