// The names in this file are the stored format: add to them freely, but rename or remove one only
// with a new format version and an upgrade.
#include "wordrace/lobby/format.hpp"

#include "wordrace/lobby/spellings.hpp"

#include "upgrade.hpp"

namespace wordrace::scoring {
BOOST_DESCRIBE_STRUCT(Points, (), (guesses, guess_percent, time_permille, base, bonus))
BOOST_DESCRIBE_STRUCT(Tally, (), (score, rounds_solved, total_time))
}  // namespace wordrace::scoring

namespace wordrace::lobby {

BOOST_DESCRIBE_STRUCT(Puzzle, (), (answer, rows, hard_mode))
BOOST_DESCRIBE_STRUCT(Board, (), (puzzle, rows, rank, points))
BOOST_DESCRIBE_STRUCT(Player, (),
                      (id, seat_key, name, playing, bot, first_round, out_after, away_since, knows_words,
                       name_locked, tally, board))
BOOST_DESCRIBE_STRUCT(EndedBoard, (), (player, bot, board, score, left))
BOOST_DESCRIBE_STRUCT(EndedRound, (),
                      (game, round, answer, opener, length, next_at, boards, out, cut_short, was_paused, clue,
                       definition))
BOOST_DESCRIBE_STRUCT(Standing, (), (side, score, place, solved, total_ms, out_after))
BOOST_DESCRIBE_STRUCT(GameRecord, (),
                      (number, settings, from_host_list, rounds, words, after_last_round, final_standings))
BOOST_DESCRIBE_STRUCT(Round, (),
                      (number, puzzle, opener, rival_seed, clue, is_clue_shown, definition, solvers,
                       was_paused, left_boards))
BOOST_DESCRIBE_STRUCT(Lobby, (),
                      (code, watch, seq, settings, host_list, used_answers, players, last_player, host,
                       former_names, phase, clock, round, game_so_far, ended_game, replaced_list, report))

BOOST_DESCRIBE_STRUCT(Opened, (), (code, watch, settings))
BOOST_DESCRIBE_STRUCT(Joined, (), (player))
BOOST_DESCRIBE_STRUCT(Renamed, (), (player, name, by_host))
BOOST_DESCRIBE_STRUCT(PresenceChanged, (), (player, away_since))
BOOST_DESCRIBE_STRUCT(KnowledgeChanged, (), (player, knows_words))
BOOST_DESCRIBE_STRUCT(WentOut, (), (player))
BOOST_DESCRIBE_STRUCT(Left, (), (player, reason))
BOOST_DESCRIBE_STRUCT(HostChanged, (), (player))
BOOST_DESCRIBE_STRUCT(SettingsChanged, (), (settings))
BOOST_DESCRIBE_STRUCT(WordsChanged, (), (list))
BOOST_DESCRIBE_STRUCT(GameStarted, (), (ends_at))
BOOST_DESCRIBE_STRUCT(RoundStarted, (),
                      (puzzle, opener, ends_at, rival_seed, list_starts_over, clue, is_clue_shown,
                       definition))
BOOST_DESCRIBE_STRUCT(ClueShown, (), (clue))
BOOST_DESCRIBE_STRUCT(Guessed, (), (player, number, row, rank, points))
BOOST_DESCRIBE_STRUCT(ClockChanged, (), (clock))
BOOST_DESCRIBE_STRUCT(RoundEnded, (), (next_at, out, cut_short, standings))
BOOST_DESCRIBE_STRUCT(GameEnded, (), (standings))

/// In the order of `Record`.
constexpr auto record_names = std::to_array<std::string_view>(
    {"opened", "joined", "renamed", "presence_changed", "knowledge_changed", "knocked_out", "left",
     "host_changed", "settings_changed", "words_changed", "game_started", "round_started", "guessed",
     "clock_changed", "round_ended", "game_ended", "clue_shown"});
static_assert(record_names.size() == std::variant_size_v<Record>);

/// `[word, colours, elapsed]`, then `true` if it is masked: rows are most of what is stored, so they go
/// without names.
void tag_invoke(json::value_from_tag, json::value& to, const Row& from) {
  to.emplace_array() = {from.word, from.colours.str(), from.elapsed.count()};
  if (from.is_masked) to.get_array().emplace_back(true);
}

Row tag_invoke(json::value_to_tag<Row>, const json::value& from) {
  return {json::value_to<std::string>(from.at(0)), scoring::Colours::parse(from.at(1).as_string()),
          json::value_to<Millis>(from.at(2)), from.as_array().size() > 3};
}

/// `[text, extra letters, clues]`, as the letters are slow to work out again.
void tag_invoke(json::value_from_tag, json::value& to, const HostList& from) {
  to.emplace_array() = {from.text(), json::value_from(from.extra_letters()), from.clue_lines()};
}

HostList tag_invoke(json::value_to_tag<HostList>, const json::value& from) {
  return {json::value_to<std::string>(from.at(0)), json::value_to<std::vector<std::string>>(from.at(1)),
          json::value_to<std::string>(from.at(2))};
}

namespace {

template <class Fact>
json::value members_of(const Fact& fact, const json::storage_ptr& memory) {
  return json::value_from(fact, memory);
}

/// Most of a log is guesses that miss. Without their empty rank and points they are half the size.
json::value members_of(const Guessed& guess, const json::storage_ptr& memory) {
  if (guess.rank) return json::value_from(guess, memory);
  return json::object(
      {{"player", guess.player}, {"number", guess.number}, {"row", json::value_from(guess.row, memory)}},
      memory);
}

/// A newcomer has no tally, and seldom a board.
json::value members_of(const Joined& joined, const json::storage_ptr& memory) {
  json::value members = json::value_from(joined, memory);
  json::object& player = members.at("player").get_object();
  player.erase("tally");
  if (joined.player.board.puzzle.rows == 0) player.erase("board");
  return members;
}

Record read_record(std::string_view name, const json::value& members) {
  const auto index = static_cast<std::size_t>(std::ranges::find(record_names, name) - record_names.begin());
  if (index == record_names.size()) throw std::invalid_argument("unknown kind of record");
  return boost::mp11::mp_with_index<record_names.size()>(index, [&](auto kind) -> Record {
    return json::value_to<std::variant_alternative_t<kind, Record>>(members);
  });
}

}  // namespace

/// `[[name, members], ...]`.
std::string write_records(const Records& records) {
  JsonScratch scratch;
  json::array all(scratch);
  for (const Record& record : records) {
    json::array& pair = all.emplace_back(json::array_kind).get_array();
    pair.emplace_back(record_names[record.index()]);
    pair.push_back(std::visit([&](const auto& fact) { return members_of(fact, scratch); }, record));
  }
  return json::serialize(all);
}

Records read_records(std::string_view stored, const Lobby& before) {
  JsonScratch scratch;
  json::value all = json::parse(stored, scratch);
  Records records;
  for (json::value& pair : all.as_array()) {
    format_1::reshape_record(pair.at(1).as_object());
    records.push_back(read_record(pair.at(0).as_string(), pair.at(1)));
    format_1::complete(records.back(), before);
  }
  return records;
}

std::string write_checkpoint(const Lobby& lobby) { return to_json(lobby); }

Lobby read_checkpoint(std::string_view stored) {
  JsonScratch scratch;
  json::value checkpoint = json::parse(stored, scratch);
  const bool is_format_1 = format_1::reshape_checkpoint(checkpoint.as_object());
  auto lobby = json::value_to<Lobby>(checkpoint);
  if (is_format_1) format_1::complete(lobby);
  return lobby;
}

}  // namespace wordrace::lobby
