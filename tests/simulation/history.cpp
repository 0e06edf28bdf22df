#include "history.hpp"

#include <algorithm>
#include <array>

#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/format.hpp"
#include "wordrace/lobby/view.hpp"

#include "one_truth.hpp"
#include "require.hpp"

namespace wordrace::simulation {
namespace {

using lobby::Lobby;

constexpr std::size_t remembered_moments = 2000;

/// The documented formula, written out again.
int formula(const lobby::Board& board, bool opener, Millis length, scoring::Scheme scheme) {
  if (!board.solved()) return 0;
  constexpr std::array<std::int64_t, 6> hundredths{400, 275, 200, 150, 125, 100};
  const std::int64_t base = hundredths[std::min<std::size_t>(board.rows.size() - (opener ? 2 : 1), 5)];
  if (scheme == scoring::Scheme::guesses) return static_cast<int>(base);
  const Millis elapsed = std::min(board.rows.back().elapsed - board.dealt_at, length);
  require(elapsed >= Millis{0} && (elapsed < length || board.number > 0), "a solve lies within its round");
  const int bonus = *board.rank <= 3 ? std::array{50, 25, 10}[static_cast<std::size_t>(*board.rank - 1)] : 0;
  return static_cast<int>(base * (2 * length.count() - elapsed.count()) / (2 * length.count())) + bonus;
}

void hide(lobby::Board& board) {
  board.puzzle.answer.assign(static_cast<std::size_t>(board.puzzle.length()), 'q');
  for (lobby::Row& row : board.rows) row.word = board.puzzle.answer;
}

/// Whoever may not peek is told the same of their own board, whatever the others' words and letters.
void check_own_views(const Lobby& lobby, const Lobby& twin) {
  for (std::size_t seat = 0; seat < lobby.players.size(); ++seat) {
    const lobby::Player& player = lobby.players[seat];
    const bool is_done = lobby.takes_part(player) ? player.board.finished() : player.out_after > 0;
    if (lobby.settings.peek && is_done) continue;
    Lobby theirs = twin;
    theirs.players[seat].board.rows = player.board.rows;
    if (player.options.help > 0) theirs.players[seat].board.puzzle = player.board.puzzle;
    require(view::snapshot_head(lobby, {player.id}, {}) == view::snapshot_head(theirs, {player.id}, {}),
            "a player's own view depends on no other secret");
  }
}

/// The same lobby with every secret replaced.
Lobby with_other_secrets(Lobby lobby) {
  const std::string other(static_cast<std::size_t>(lobby.word_length()), 'q');
  lobby.round.puzzle.answer = other;
  lobby.used_answers.clear();
  lobby.round.definition.reset();
  if (!lobby.round.is_clue_shown) lobby.round.clue.reset();
  lobby.round.rival_seed = 0;
  if (lobby.round.crowd_answer) lobby.round.crowd_answer = other;
  if (lobby.challenge) {
    for (lobby::Stage& stage : lobby.challenge->stages) stage = {{other, stage.puzzle.rows}};
    for (lobby::Run& run : lobby.challenge->runs) run.rounds.clear();
  }
  if (const auto list = lobby.host_list) {
    std::string text;
    while (text.size() < 3 * list->size()) text += "qq ";
    lobby.host_list = std::make_shared<const lobby::HostList>(text, list->extra_letters(), "");
  }
  for (lobby::EndedBoard& left : lobby.round.left_boards) {
    hide(left.board);
    std::ranges::for_each(left.earlier, hide);
  }
  for (lobby::Player& player : lobby.players) {
    player.seat_key = 0;
    hide(player.board);
    std::ranges::for_each(player.earlier_boards, hide);
  }
  return lobby;
}

std::string latest_recap(const Lobby& lobby) {
  const auto source = lobby::recap_source(lobby, static_cast<int>(lobby.game().rounds.size()));
  return view::recap(source, lobby::recap_of(source, languages::built_in()),
                     view::names_in(lobby, *source.round));
}

}  // namespace

void History::take(const store::Append& append) {
  for (const lobby::Record& record : lobby::read_records(append.entry.data, lobby_)) {
    lobby::apply(lobby_, record);
    if (const auto* guess = std::get_if<lobby::Guessed>(&record)) {
      const bool is_new = guesses_
                              .emplace(std::tuple(lobby_.game().number, lobby_.round.number, guess->player,
                                                  guess->puzzle, guess->number),
                                       guess->row.word)
                              .second;
      require(is_new, "a row is played once");
      require(guess->rank || guess->row.word != "tits" || guess->row.is_masked ||
                  !lobby_.settings.family_friendly,
              "a rude guess is masked");
    }
    if (const auto* ended = std::get_if<lobby::GameEnded>(&record)) check_series(*ended);
    if (std::holds_alternative<lobby::RoundEnded>(record)) check_teams();
    if (std::holds_alternative<lobby::RoundEnded>(record) && lobby_.challenge) check_run();
    if (std::holds_alternative<lobby::GameStarted>(record)) team_scores_.clear();
    remember(record);
  }
  require(!append.checkpoint || *append.checkpoint == at(lobby_.seq)->state,
          "a checkpoint equals the replayed log");
  check_host();
  check_scores();
  check_one_truth(at(lobby_.seq)->snapshot, view::results_csv(lobby_));
}

void History::take_for_challenge(const store::Append& append) {
  for (const lobby::Record& record : lobby::read_records(append.entry.data, challenge_))
    lobby::apply(challenge_, record);
}

std::int64_t History::crowd_boards(int game, int round) const {
  const auto found = crowd_boards_.find({game, round});
  return found == crowd_boards_.end() ? 0 : found->second;
}

void History::remember(const lobby::Record& record) {
  Moment moment{lobby::write_checkpoint(lobby_), "{" + view::snapshot_body(lobby_), {}};
  if (lobby_.phase == lobby::Phase::playing) {
    const Lobby twin = with_other_secrets(lobby_);
    require(moment.snapshot == "{" + view::snapshot_body(twin), "a snapshot does not depend on any secret");
    require(view::results_csv(lobby_) == view::results_csv(twin), "the results do not depend on any secret");
    if (std::holds_alternative<lobby::Guessed>(record)) check_own_views(lobby_, twin);
    // A recap is slow, so it is compared as the next round begins.
    if (lobby_.round.number > 1 && std::holds_alternative<lobby::RoundStarted>(record))
      require(latest_recap(lobby_) == latest_recap(twin), "a recap does not depend on any secret");
    moment.secrets.insert(lobby_.round.puzzle.answer);
    if (const auto& crowd_answer = lobby_.round.crowd_answer) {
      require(lobby_.settings.crowd == lobby::CrowdWord::same_word || lobby_.game_list() ||
                  *crowd_answer != lobby_.round.puzzle.answer,
              "the crowd's own word is not the players'");
      moment.secrets.insert(*crowd_answer);
    }
    for (const lobby::Player& player : lobby_.players) {
      moment.secrets.insert(player.board.puzzle.answer);
      for (const lobby::Row& row : player.board.rows) moment.secrets.insert(row.word);
    }
  }
  moments_[lobby_.seq] = std::move(moment);
  if (moments_.size() > remembered_moments) moments_.erase(moments_.begin());
}

const History::Moment* History::at(std::int64_t seq) const {
  require(seq <= lobby_.seq, "nothing is shown before it is committed");
  const auto found = moments_.find(seq);
  return found == moments_.end() ? nullptr : &found->second;
}

void History::check_series(const lobby::GameEnded& ended) {
  for (const lobby::Standing& standing : ended.standings) points_ever_[standing.side] += standing.score;
  for (const lobby::SeriesRow& row : lobby_.series.all_time)
    require(row.points == points_ever_.at(row.player), "the all-time table adds up every game");
  require(ended.standings.empty() ||
              view::results_csv(lobby_, *lobby_.series.games.back()) == view::results_csv(lobby_),
          "an earlier game's results are as they were");
}

void History::check_teams() {
  std::map<int, int> scores;
  for (const lobby::Standing& team : lobby_.game().team_standings) {
    int points = 0;
    int boards = 0;
    for (const lobby::EndedBoard& ended : lobby_.game().rounds.back()->boards) {
      if (ended.left || lobby_.find(ended.player)->options.team != team.side) continue;
      ++boards;
      for (const lobby::Board* board : ended.all()) points += board->points.total();
    }
    scores[team.side] = team_scores_[team.side] + points / std::max(boards, 1);
    require(team.score == scores[team.side], "a team earns its members' mean");
  }
  team_scores_ = scores;
}

void History::check_run() const {
  const lobby::Player& player = *lobby_.find(lobby::creator);
  const auto& rounds = challenge_.challenge.value().find(player.seat_key)->rounds;
  const auto entered = rounds.find(lobby_.round.number);
  require(entered != rounds.end(), "a round that an attempt has ended is in its challenge");
  // If the clock goes back between the two writes, the round goes on, and its first result stands.
  const auto played = std::span(player.board.rows).subspan(lobby_.round.opener ? 1 : 0);
  require(std::ranges::equal(entered->second, played.first(std::min(played.size(), entered->second.size())),
                             {}, &lobby::Row::word, &lobby::Row::word),
          "a challenge has the rows that were played");
}

void History::check_host() const {
  require(!lobby_.host || lobby_.purpose != lobby::Purpose::quick_match, "strangers have no host");
  const lobby::Player* host = lobby_.host ? lobby_.find(*lobby_.host) : nullptr;
  require(!lobby_.host || (host && !host->bot), "the host is a seated human");
}

void History::check_scores() const {
  if (!lobby_.in_game()) return;  // The settings that scored it may have changed since.
  const lobby::Settings& settings = lobby_.settings;
  std::set<int> ranks;
  for (const lobby::Player& player : lobby_.players) {
    int score = 0;
    for (const auto& round : lobby_.game().rounds) {
      if (const auto* ended = round->of(player.id))
        score += formula(ended->board, round->opener, round->length, settings.scoring);
    }
    if (lobby_.phase == lobby::Phase::playing) {
      score +=
          formula(player.board, lobby_.round.opener.has_value(), settings.round_length(), settings.scoring);
      for (const lobby::Board& board : player.earlier_boards)
        score += formula(board, false, settings.round_length(), settings.scoring);
    }
    require(player.tally.score == score, "scores equal the formula");
    require(std::ssize(player.board.rows) <= settings.max_guesses + player.options.help,
            "only help gives an extra row");
    require(
        !player.health || (*player.health <= 100 && (*player.health == 0) == player.out_after.has_value()),
        "whoever has no health is out, and nobody else");
    require(player.playing && settings.teams > 0
                ? player.options.team > 0 && player.options.team <= settings.teams
                : !player.options.team,
            "with teams, every player is in one");
    require(!player.board.rank || player.board.number > 0 || ranks.insert(*player.board.rank).second,
            "a rank is given once");
  }
}

void History::check_live_state(const Lobby& live) const {
  require(live.is_sound(), "a lobby that the rules made is sound");
  const Moment* moment = at(live.seq);
  require(moment && moment->state == lobby::write_checkpoint(live), "a replayed log equals the live state");
}

void History::check_acknowledged(const Lobby& live, int round, const lobby::Guessed& guess) const {
  const auto logged = guesses_.find({live.game().number, round, guess.player, guess.puzzle, guess.number});
  const lobby::EndedRound* ended = live.game().round(round);
  const bool is_opener = guess.number == 1 && (ended ? ended->opener : live.round.opener.has_value());
  require(is_opener || (logged != guesses_.end() && logged->second == guess.row.word),
          "an acknowledged guess is in the log");
}

}  // namespace wordrace::simulation
