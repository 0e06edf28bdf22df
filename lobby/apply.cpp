#include <algorithm>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "wordrace/lobby/records.hpp"

namespace wordrace::lobby {
namespace {

/// More than any built-in list holds; bounds a lobby that is fed list after list.
constexpr std::size_t max_used_answers = 10'000;

Player& seat(Lobby& lobby, PlayerId id) {
  const Player* player = lobby.find(id);
  if (!player) throw std::logic_error("a record names a player who has no seat");
  return const_cast<Player&>(*player);
}

void fold(Lobby& lobby, const RunBegun& begun) {
  lobby.challenge.value().runs.push_back(begun.run);
  lobby.former_names[static_cast<PlayerId>(lobby.challenge->runs.size())] = begun.run.name;
}

void fold(Lobby& lobby, const RunExtended& extended) {
  const Run* run = lobby.challenge.value().find(extended.key);
  if (!run) throw std::logic_error("a record names a run that was never begun");
  const_cast<Run*>(run)->rounds[extended.round] = extended.rows;
}

void fold(Lobby& lobby, const Opened& opened) {
  lobby.code = opened.code;
  lobby.watch = opened.watch;
  lobby.settings = opened.settings;
  lobby.purpose = opened.purpose;
  lobby.challenge = opened.challenge;
  if (opened.challenge) lobby.host_list = opened.challenge->list;
  if (opened.purpose == Purpose::quick_match)
    lobby.last_player = creator;  // Nobody there has a creator's rights.
}

void fold(Lobby& lobby, const Joined& joined) {
  lobby.players.push_back(joined.player);
  lobby.last_player = joined.player.id;
}

void fold(Lobby& lobby, const Renamed& renamed) {
  Player& player = seat(lobby, renamed.player);
  player.name = renamed.name;
  player.name_locked = renamed.by_host;
}

void fold(Lobby& lobby, const PresenceChanged& change) {
  seat(lobby, change.player).away_since = change.away_since;
}

void fold(Lobby& lobby, const KnowledgeChanged& change) {
  seat(lobby, change.player).knows_words = change.knows_words;
}

void fold(Lobby& lobby, const OptionsChanged& change) { seat(lobby, change.player).options = change.options; }

void fold(Lobby& lobby, const WentOut& out) {
  Player& player = seat(lobby, out.player);
  player.out_after = lobby.round.number;
  player.out_at = out.at;
}

void fold(Lobby& lobby, const CameIn& came) {
  Player& player = seat(lobby, came.player);
  player.out_after.reset();
  player.first_round = came.first_round;
}

EndedBoard final_board(const Player& player) {
  EndedBoard ended{player.id, player.is_shown_as_bot(), player.board, player.tally.score,
                   false,     player.earlier_boards};
  // A word of a run that its player never got to is not worth showing.
  if (ended.board.rows.empty() && !ended.earlier.empty()) {
    ended.board = std::move(ended.earlier.back());
    ended.earlier.pop_back();
  }
  return ended;
}

bool has_guessed(const Lobby& lobby, const Player& player) {
  return std::ssize(player.board.rows) > (lobby.round.opener ? 1 : 0) || player.board.number > 1;
}

bool is_in_results(const Lobby& lobby, PlayerId id) {
  const GameRecord& game = lobby.game();
  const auto has_board = [&](const auto& round) { return round->of(id) != nullptr; };
  return std::ranges::any_of(game.rounds, has_board) ||
         (game.final_standings && std::ranges::count(*game.final_standings, id, &Standing::side) > 0) ||
         lobby.series.players().contains(id);
}

void fold(Lobby& lobby, const Left& left) {
  const Player& leaver = seat(lobby, left.player);
  const bool leaves_a_board = lobby.phase == Phase::playing && has_guessed(lobby, leaver);
  if (leaves_a_board) lobby.round.left_boards.emplace_back(final_board(leaver)).left = true;
  if (left.reason == Departure::removed || lobby.purpose == Purpose::quick_match)
    lobby.series.strike_off(leaver.id);
  if (leaves_a_board || is_in_results(lobby, leaver.id)) lobby.former_names[leaver.id] = leaver.name;
  if (lobby.rightful_host == leaver.id) lobby.rightful_host = creator;
  std::erase_if(lobby.players, [&](const Player& player) { return player.id == left.player; });
}

void fold(Lobby& lobby, const HostChanged& change) {
  lobby.host = change.player;
  if (change.is_rightful) lobby.rightful_host = change.player.value();
}

void fold(Lobby& lobby, const SettingsChanged& change) { lobby.settings = change.settings; }

void fold(Lobby& lobby, const WordsChanged& change) {
  lobby.replaced_list = lobby.game_list();
  lobby.host_list = change.list;
}

void fold(Lobby& lobby, const GameStarted& started) {
  lobby.phase = Phase::countdown;
  lobby.clock = {.ends_at = started.ends_at};
  lobby.round = {};
  lobby.game_so_far = {lobby.game().number + 1, lobby.settings, lobby.host_list != nullptr};
  lobby.ended_game.reset();
  lobby.replaced_list.reset();
  const auto in_series = lobby.series.players();
  std::erase_if(lobby.former_names, [&](const auto& former) { return !in_series.contains(former.first); });
  for (Player& player : lobby.players) {
    player.first_round = 1;
    player.out_after.reset();
    player.tally = {};
    player.board = {};
    player.options.ready = false;
    player.earlier_boards.clear();
    player.health.reset();
    player.out_at.reset();
  }
}

void remember_answer(Lobby& lobby, const RoundStarted& started) {
  std::vector<std::string>& used = lobby.used_answers;
  if (const auto list = lobby.game_list(); list && started.list_starts_over) {
    const auto words = list->words();
    const std::unordered_set<std::string_view> listed(words.begin(), words.end());
    std::erase_if(used, [&](const std::string& word) { return listed.contains(word); });
  }
  std::erase(used, started.puzzle.answer);
  if (used.size() >= max_used_answers) used.erase(used.begin());
  used.push_back(started.puzzle.answer);
}

void fold(Lobby& lobby, const RoundStarted& started) {
  lobby.phase = Phase::playing;
  lobby.clock = {.ends_at = started.ends_at};
  lobby.round = {lobby.round.number + 1, started.puzzle,        started.opener,    started.rival_seed,
                 started.clue,           started.is_clue_shown, started.definition};
  lobby.round.length = started.length;
  lobby.round.crowd_answer = started.crowd_answer;
  remember_answer(lobby, started);
  for (Player& player : lobby.players)
    player.board = lobby.takes_part(player) ? lobby.round.fresh_board(player.options) : Board{};
}

void fold(Lobby& lobby, const PuzzleDealt& dealt) {
  Player& player = seat(lobby, dealt.player);
  Board next{.puzzle = dealt.puzzle.for_seat(player.options),
             .number = player.board.number + 1,
             .dealt_at = dealt.at};
  if (player.board.number > 0) player.earlier_boards.push_back(std::move(player.board));
  player.board = std::move(next);
}

void fold(Lobby& lobby, const HealthChanged& change) {
  for (const auto& [player, health] : change.players) seat(lobby, player).health = health;
  if (!change.by) lobby.round.drained_until = change.at;
}

void fold(Lobby& lobby, const ClueShown& /*shown*/) { lobby.round.is_clue_shown = true; }

void fold(Lobby& lobby, const Guessed& guessed) {
  Player& player = seat(lobby, guessed.player);
  player.board.rows.push_back(guessed.row);
  if (!guessed.rank) return;
  lobby.round.solvers = *guessed.rank;
  player.board.rank = guessed.rank;
  player.board.points = guessed.points;
  player.tally.score += guessed.points.total();
  player.tally.total_time += guessed.row.elapsed - player.board.dealt_at;
  ++player.tally.rounds_solved;
}

void fold(Lobby& lobby, const ClockChanged& change) {
  lobby.clock = change.clock;
  if (lobby.phase == Phase::playing && change.clock.paused) lobby.round.was_paused = true;
}

void fold(Lobby& lobby, const RoundEnded& ended) {
  lobby.phase = Phase::countdown;
  lobby.clock = {.ends_at = ended.next_at};
  EndedRound round{.game = lobby.game().number,
                   .round = lobby.round.number,
                   .answer = lobby.round.puzzle.answer,
                   .opener = lobby.round.opener.has_value(),
                   .length = lobby.round_length(),
                   .next_at = ended.next_at,
                   .boards = std::exchange(lobby.round.left_boards, {}),
                   .out = ended.out,
                   .cut_short = ended.cut_short,
                   .was_paused = lobby.round.was_paused,
                   .clue = lobby.round.clue,
                   .definition = lobby.round.definition,
                   .crowd_answer = lobby.round.crowd_answer};
  for (Player& player : lobby.players) {
    if (!lobby.has_board(player)) continue;
    round.boards.push_back(final_board(player));
    player.idle_rounds = has_guessed(lobby, player) ? 0 : player.idle_rounds + 1;
  }
  std::ranges::sort(round.boards, {}, &EndedBoard::player);
  std::ranges::move(report_on(round), std::back_inserter(lobby.game_so_far.words));
  lobby.game_so_far.team_standings = ended.team_standings;
  lobby.game_so_far.after_last_round = ended.standings;
  lobby.game_so_far.rounds.push_back(std::make_shared<const EndedRound>(std::move(round)));
}

void fold(Lobby& lobby, const GameEnded& ended) {
  lobby.phase = Phase::finished;
  lobby.clock = {};
  lobby.report = hardest_first(lobby.game_so_far.words);
  lobby.game_so_far.final_standings = ended.standings;
  lobby.game_so_far.highlights = highlights_of(lobby.game_so_far);
  lobby.ended_game = std::make_shared<const GameRecord>(std::exchange(lobby.game_so_far, {}));
  if (!ended.at || ended.standings.empty()) return;
  Scoresheet sheet = scoresheet_of(*lobby.ended_game, ended.standings);
  sheet.ended_at = *ended.at;
  lobby.series.add(std::move(sheet), [&](PlayerId player) { return lobby.find(player) != nullptr; });
}

void fold(Lobby& lobby, const NightEnded& /*ended*/) {
  lobby.series.tonight.clear();
  for (Player& player : lobby.players) player.options.ready = false;
}

}  // namespace

void apply(Lobby& lobby, const Record& record) {
  std::visit([&](const auto& fact) { fold(lobby, fact); }, record);
  ++lobby.seq;
}

}  // namespace wordrace::lobby
