// A challenge gathers runs, and each attempt at it is a lobby of its own.
#include <algorithm>

#include "wordrace/base/limits.hpp"
#include "wordrace/lobby/names.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

Player ghost_of(const Challenge& challenge, std::size_t index) {
  const Run& run = challenge.runs[index];
  return {.id = creator + 1 + static_cast<PlayerId>(index),
          .name = run.name,
          .options = {.help = run.help, .face = run.face},
          .ghost = index};
}

}  // namespace

Result<Decision> rule(const Context& context, const OpenChallenge& open) {
  if (context.lobby.exists()) return Decision{};
  Challenge empty = open.challenge;
  Records runs;
  for (Run& run : std::exchange(empty.runs, {})) runs.emplace_back(RunBegun{std::move(run)});
  runs.insert(runs.begin(), Opened{empty.id, empty.id, empty.settings, Purpose::challenge, empty});
  return Decision{std::move(runs)};
}

Result<Decision> rule(const Context& context, const BeginRun& begin) {
  const Challenge& challenge = context.lobby.challenge.value();
  const Run* begun = challenge.find(begin.runner.seat_key);
  if (!challenge.is_open_to(begun, context.now)) return Refusal{Fault::not_found, "challenge_closed"};
  if (begun) return Decision{};
  if (challenge.runs.size() >= limits::challenge_runs)
    return Refusal{Fault::lobby_full, "challenge_full", {{"runs", limits::challenge_runs}}};
  const auto name =
      free_name(context, challenge.settings.generated_names ? std::nullopt : begin.runner.name, nobody);
  if (!name) return name.error();
  if (const auto fine = check_face(begin.runner.face); !fine) return fine.error();
  return Decision{{RunBegun{{begin.runner.seat_key, *name, begin.runner.face}}}};
}

Result<Decision> rule(const Context& context, const ExtendRun& extend) {
  const Challenge& challenge = context.lobby.challenge.value();
  const Run* run = challenge.find(extend.round.key);
  const bool counts =
      run && !run->rounds.contains(extend.round.round) && challenge.is_open_to(run, context.now);
  return counts ? Decision{{extend.round}} : Decision{};
}

Result<Decision> rule(const Context& context, const Attempt& attempt) {
  if (context.lobby.exists()) return rule(context, Create{.host = {attempt.own.key}});
  const Challenge& challenge = attempt.challenge;
  Decision decision{
      .records = {Opened{attempt.code, attempt.watch, challenge.settings, Purpose::attempt, challenge},
                  Joined{{.id = creator,
                          .seat_key = attempt.own.key,
                          .name = attempt.own.name,
                          .options = {.face = attempt.own.face}}},
                  HostChanged{creator}},
      .seated = creator};
  for (std::size_t index = 0; index < challenge.runs.size(); ++index)
    decision.records.emplace_back(Joined{ghost_of(challenge, index)});
  return decision;
}

RoundStarted next_stage(const Context& context) {
  const Lobby& lobby = context.lobby;
  const Stage& stage = lobby.challenge->stages.at(static_cast<std::size_t>(lobby.round.number));
  return {.puzzle = stage.puzzle,
          .opener = stage.opener,
          .ends_at = context.now + lobby.settings.round_length(),
          .clue = stage.clue,
          .is_clue_shown = stage.clue && lobby.settings.clues == ClueTime::at_start,
          .definition = stage.definition};
}

ExtendRun round_played(const Lobby& attempt) {
  const Player& player = *attempt.find(creator);
  const std::vector<Row>& rows = player.board.rows;
  return {
      {player.seat_key, attempt.round.number, {rows.begin() + (attempt.round.opener ? 1 : 0), rows.end()}}};
}

}  // namespace wordrace::lobby
