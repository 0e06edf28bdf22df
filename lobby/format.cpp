// The names in this file are the stored format: add to them freely, but rename or remove one only
// with a new format version and a migration.
#include "wordrace/lobby/format.hpp"

#include <array>

#include "wordrace/base/json.hpp"
#include "wordrace/lobby/spellings.hpp"

#include "upgrade.hpp"

namespace wordrace::scoring {
BOOST_DESCRIBE_STRUCT(Points, (), (guesses, guess_percent, time_permille, base, bonus))
BOOST_DESCRIBE_STRUCT(Tally, (), (score, rounds_solved, total_time))
}  // namespace wordrace::scoring

namespace wordrace::lobby {
BOOST_DESCRIBE_STRUCT(Board, (), (rows, rank, points))
BOOST_DESCRIBE_STRUCT(Player, (),
                      (id, seat_key, name, playing, bot, first_round, out_after, away_since, knows_words,
                       name_locked, tally, board))
BOOST_DESCRIBE_STRUCT(EndedBoard, (), (player, bot, board, score, left))
BOOST_DESCRIBE_STRUCT(EndedRound, (),
                      (game, round, answer, opener, length, next_at, boards, out, cut_short, was_paused))
BOOST_DESCRIBE_STRUCT(Standing, (), (player, score, place, solved, total_ms, out_after))
BOOST_DESCRIBE_STRUCT(WordSource, (), (vocabulary, is_hosts, replaced_list))
BOOST_DESCRIBE_STRUCT(Lobby, (),
                      (code, watch, seq, settings, host_list, used_answers, players, last_player, host, phase,
                       clock, game, game_words, ended_rounds, standings_after_round, standings, former_names,
                       round, answer, opener, solvers, bot_seed, round_was_paused, left_boards))

BOOST_DESCRIBE_STRUCT(Opened, (), (code, watch, settings))
BOOST_DESCRIBE_STRUCT(Joined, (), (player))
BOOST_DESCRIBE_STRUCT(Renamed, (), (player, name, by_host))
BOOST_DESCRIBE_STRUCT(PresenceChanged, (), (player, away_since))
BOOST_DESCRIBE_STRUCT(KnowledgeChanged, (), (player, knows_words))
BOOST_DESCRIBE_STRUCT(KnockedOut, (), (player))
BOOST_DESCRIBE_STRUCT(Left, (), (player, reason))
BOOST_DESCRIBE_STRUCT(HostChanged, (), (player))
BOOST_DESCRIBE_STRUCT(SettingsChanged, (), (settings))
BOOST_DESCRIBE_STRUCT(WordsChanged, (), (list))
BOOST_DESCRIBE_STRUCT(GameStarted, (), (ends_at))
BOOST_DESCRIBE_STRUCT(RoundStarted, (), (answer, opener, ends_at, bot_seed, list_starts_over))
BOOST_DESCRIBE_STRUCT(Guessed, (), (player, number, row, rank, points))
BOOST_DESCRIBE_STRUCT(ClockChanged, (), (clock))
BOOST_DESCRIBE_STRUCT(RoundEnded, (), (next_at, out, cut_short))
BOOST_DESCRIBE_STRUCT(GameEnded, (), (standings))

struct Missed {
  PlayerId player;
  int number;
  Row row;
};
BOOST_DESCRIBE_STRUCT(Missed, (), (player, number, row))

/// In the order of `Record`.
constexpr auto record_names = std::to_array<std::string_view>(
    {"opened", "joined", "renamed", "presence_changed", "knowledge_changed", "knocked_out", "left",
     "host_changed", "settings_changed", "words_changed", "game_started", "round_started", "guessed",
     "clock_changed", "round_ended", "game_ended"});
static_assert(record_names.size() == std::variant_size_v<Record>);
}  // namespace wordrace::lobby

namespace wordrace::json {

/// `[word, colours, elapsed]`: rows are most of what is stored, so they go without names.
template <>
struct Mapping<lobby::Row> {
  static void write(Writer& to, const lobby::Row& from) {
    write_array(to, from.word, from.colours.str(), from.elapsed);
  }
  static void read(const value& from, lobby::Row& to) {
    to = {json::read<std::string>(from.at(0)), scoring::Colours::parse(from.at(1).as_string()),
          json::read<Millis>(from.at(2))};
  }
};

/// `[text, extra letters]`, as the letters are slow to work out again.
template <>
struct Mapping<std::shared_ptr<const lobby::HostList>> {
  static void write(Writer& to, const std::shared_ptr<const lobby::HostList>& from) {
    from ? write_array(to, from->text(), from->extra_letters()) : to.null();
  }
  static void read(const value& from, std::shared_ptr<const lobby::HostList>& to) {
    if (from.is_null()) return;
    to = std::make_shared<const lobby::HostList>(json::read<std::string>(from.at(0)),
                                                 json::read<std::vector<std::string>>(from.at(1)));
  }
};

/// `[[id, name], ...]`.
template <>
struct Mapping<std::map<lobby::PlayerId, std::string>> {
  static void write(Writer& to, const std::map<lobby::PlayerId, std::string>& from) {
    to.open('[');
    for (const auto& [id, name] : from) write_array(to, id, name);
    to.close(']');
  }
  static void read(const value& from, std::map<lobby::PlayerId, std::string>& to) {
    to = boost::json::value_to<std::map<lobby::PlayerId, std::string>>(from);
  }
};

template <>
struct Mapping<std::shared_ptr<const lobby::EndedRound>> {
  static void write(Writer& to, const std::shared_ptr<const lobby::EndedRound>& from) {
    json::write(to, *from);
  }
  static void read(const value& from, std::shared_ptr<const lobby::EndedRound>& to) {
    to = std::make_shared<const lobby::EndedRound>(json::read<lobby::EndedRound>(from));
  }
};

/// Most of a log is guesses that miss. Without their empty rank and points they are half the size.
template <>
struct Mapping<lobby::Guessed> : ByMember<lobby::Guessed> {
  static void write(Writer& to, const lobby::Guessed& from) {
    from.rank ? ByMember::write(to, from)
              : json::write(to, lobby::Missed{from.player, from.number, from.row});
  }
};

/// `[name, members]`.
template <>
struct Mapping<lobby::Record> {
  static void write(Writer& to, const lobby::Record& from) {
    std::visit([&](const auto& fact) { write_array(to, lobby::record_names[from.index()], fact); }, from);
  }
  static void read(const value& from, lobby::Record& to) {
    const auto* name = std::ranges::find(lobby::record_names, std::string_view(from.at(0).as_string()));
    if (name == lobby::record_names.end()) throw std::invalid_argument("unknown kind of record");
    boost::mp11::mp_with_index<lobby::record_names.size()>(
        static_cast<std::size_t>(name - lobby::record_names.begin()),
        [&](auto index) { to = json::read<std::variant_alternative_t<index, lobby::Record>>(from.at(1)); });
  }
};

}  // namespace wordrace::json

namespace wordrace::lobby {

std::string write_records(const Records& records) { return json::to_text(records); }
Records read_records(std::string_view stored) {
  boost::json::monotonic_resource memory;
  json::value records = boost::json::parse(stored, &memory);
  for (json::value& record : records.as_array()) upgrade_record(record);
  return json::read<Records>(records);
}

std::string write_checkpoint(const Lobby& lobby) { return json::to_text(lobby); }

Lobby read_checkpoint(std::string_view stored) {
  boost::json::monotonic_resource memory;
  json::value checkpoint = boost::json::parse(stored, &memory);
  const bool is_format_1 = upgrade_checkpoint(checkpoint);
  auto lobby = json::read<Lobby>(checkpoint);
  if (is_format_1) lobby.standings_after_round = standings_after_last_round(lobby);
  return lobby;
}

}  // namespace wordrace::lobby
