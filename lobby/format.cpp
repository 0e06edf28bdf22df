// The names in this file, and their members' defaults, are the stored format: add to them freely, but change
// or remove one only with a new format version and an upgrade.
#include "wordrace/lobby/format.hpp"

#include "wordrace/lobby/spellings.hpp"

#include "upgrade.hpp"

namespace wordrace::scoring {
BOOST_DESCRIBE_STRUCT(Points, (), (guesses, guess_percent, time_permille, base, bonus))
BOOST_DESCRIBE_STRUCT(Tally, (), (score, rounds_solved, total_time))
}  // namespace wordrace::scoring

namespace wordrace::lobby {

BOOST_DESCRIBE_STRUCT(Puzzle, (), (answer, rows, hard_mode, given))
BOOST_DESCRIBE_STRUCT(SeatOptions, (), (team, help, hard_mode, face, ready))
BOOST_DESCRIBE_STRUCT(Board, (), (puzzle, rows, rank, points, number, dealt_at))
BOOST_DESCRIBE_STRUCT(Player, (),
                      (id, seat_key, name, playing, bot, first_round, out_after, away_since, knows_words,
                       name_locked, tally, board, options, earlier_boards, health, out_at, ghost, idle_rounds,
                       is_program))
BOOST_DESCRIBE_STRUCT(Stage, (), (puzzle, opener, clue, definition))
BOOST_DESCRIBE_STRUCT(Run, (), (key, name, face, is_bot, help, rounds))
BOOST_DESCRIBE_STRUCT(Challenge, (), (id, closes_at, settings, list, stages, runs))
BOOST_DESCRIBE_STRUCT(EndedBoard, (), (player, bot, board, score, left, earlier))
BOOST_DESCRIBE_STRUCT(EndedRound, (),
                      (game, round, answer, opener, length, next_at, boards, out, cut_short, was_paused, clue,
                       definition, crowd_answer))
BOOST_DESCRIBE_STRUCT(Standing, (), (side, score, place, solved, total_ms, out_after, out_at, team))
BOOST_DESCRIBE_STRUCT(Scoresheet, (), (game, ended_at, rounds, standings, team_standings, points))
BOOST_DESCRIBE_STRUCT(SeriesRow, (), (player, games, wins, points))
BOOST_DESCRIBE_STRUCT(Series, (), (games, tonight, all_time))
BOOST_DESCRIBE_STRUCT(GameRecord, (),
                      (number, settings, from_host_list, rounds, words, after_last_round, final_standings,
                       team_standings, highlights))
BOOST_DESCRIBE_STRUCT(Round, (),
                      (number, puzzle, opener, rival_seed, clue, is_clue_shown, definition, solvers,
                       was_paused, left_boards, length, drained_until, crowd_answer))
BOOST_DESCRIBE_STRUCT(Lobby, (),
                      (code, watch, seq, settings, host_list, used_answers, players, last_player, host,
                       former_names, phase, clock, round, game_so_far, ended_game, replaced_list, report,
                       rightful_host, series, purpose, challenge))

BOOST_DESCRIBE_STRUCT(Opened, (), (code, watch, settings, purpose, challenge))
BOOST_DESCRIBE_STRUCT(Joined, (), (player))
BOOST_DESCRIBE_STRUCT(Renamed, (), (player, name, by_host))
BOOST_DESCRIBE_STRUCT(PresenceChanged, (), (player, away_since))
BOOST_DESCRIBE_STRUCT(KnowledgeChanged, (), (player, knows_words))
BOOST_DESCRIBE_STRUCT(OptionsChanged, (), (player, options))
BOOST_DESCRIBE_STRUCT(WentOut, (), (player, at))
BOOST_DESCRIBE_STRUCT(CameIn, (), (player, first_round))
BOOST_DESCRIBE_STRUCT(Left, (), (player, reason))
BOOST_DESCRIBE_STRUCT(HostChanged, (), (player, is_rightful))
BOOST_DESCRIBE_STRUCT(SettingsChanged, (), (settings))
BOOST_DESCRIBE_STRUCT(WordsChanged, (), (list))
BOOST_DESCRIBE_STRUCT(GameStarted, (), (ends_at))
BOOST_DESCRIBE_STRUCT(RoundStarted, (),
                      (puzzle, opener, ends_at, rival_seed, list_starts_over, clue, is_clue_shown, definition,
                       length, crowd_answer))
BOOST_DESCRIBE_STRUCT(PuzzleDealt, (), (player, puzzle, at))
BOOST_DESCRIBE_STRUCT(HealthChanged, (), (players, by, at))
BOOST_DESCRIBE_STRUCT(ClueShown, (), (clue))
BOOST_DESCRIBE_STRUCT(Guessed, (), (player, number, row, rank, points, puzzle))
BOOST_DESCRIBE_STRUCT(ClockChanged, (), (clock))
BOOST_DESCRIBE_STRUCT(RoundEnded, (), (next_at, out, cut_short, standings, team_standings))
BOOST_DESCRIBE_STRUCT(GameEnded, (), (standings, at))
BOOST_DESCRIBE_STRUCT(NightEnded, (), ())
BOOST_DESCRIBE_STRUCT(RunBegun, (), (run))
BOOST_DESCRIBE_STRUCT(RunExtended, (), (key, round, rows))

/// In the order of `Record`.
constexpr auto record_names = std::to_array<std::string_view>(
    {"opened",         "joined",        "renamed",         "presence_changed", "knowledge_changed",
     "knocked_out",    "left",          "host_changed",    "settings_changed", "words_changed",
     "game_started",   "round_started", "guessed",         "clock_changed",    "round_ended",
     "game_ended",     "clue_shown",    "options_changed", "came_in",          "puzzle_dealt",
     "health_changed", "night_ended",   "run_begun",       "run_extended"});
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

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

template <class T>
bool is_default(const T& value, const T& usual) {
  if constexpr (Described<T>) {
    bool all_are = true;
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>(
        [&](auto member) { all_are = all_are && is_default(value.*member.pointer, usual.*member.pointer); });
    return all_are;
  } else if constexpr (requires { *value; }) {
    return !value && !usual;
  } else if constexpr (requires { value.empty(); }) {
    return value.empty() && usual.empty();
  } else if constexpr (std::equality_comparable<T>) {
    return value == usual;
  } else {
    return false;
  }
}

/// Like `value_from`, but without the members that have their default value, which is most of them.
template <class T>
void store(json::value& to, const T& from) {
  if constexpr (Described<T>) {
    static const T defaults{};
    json::object& members = to.emplace_object();
    boost::mp11::mp_for_each<boost::describe::describe_members<T, boost::describe::mod_public>>(
        [&](auto member) {
          if (!is_default(from.*member.pointer, defaults.*member.pointer))
            store(members[member.name], from.*member.pointer);
        });
  } else if constexpr (requires { *from; }) {
    if (from) store(to, *from);
  } else if constexpr (boost::mp11::mp_similar<T, std::vector<int>>::value) {
    json::array& items = to.emplace_array();
    items.reserve(from.size());
    for (const auto& item : from) store(items.emplace_back(nullptr), item);
  } else {
    to = json::value_from(from, to.storage());
  }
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
    std::visit([&](const auto& fact) { store(pair.emplace_back(nullptr), fact); }, record);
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

std::string write_checkpoint(const Lobby& lobby) {
  JsonScratch scratch;
  json::value checkpoint(scratch);
  store(checkpoint, lobby);
  return json::serialize(checkpoint);
}

Lobby read_checkpoint(std::string_view stored) {
  JsonScratch scratch;
  json::value checkpoint = json::parse(stored, scratch);
  const bool is_format_1 = format_1::reshape_checkpoint(checkpoint.as_object());
  auto lobby = json::value_to<Lobby>(checkpoint);
  if (is_format_1) format_1::complete(lobby);
  return lobby;
}

}  // namespace wordrace::lobby
