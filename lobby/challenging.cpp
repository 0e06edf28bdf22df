#include "wordrace/lobby/challenging.hpp"

#include <algorithm>

#include "wordrace/base/limits.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

/// A player alone cannot skip the wait.
constexpr int longest_pause_seconds = 6;

/// A race for one, whatever the game was.
Challenge by_rules(Settings settings, std::vector<Stage> stages,
                   const std::shared_ptr<const HostList>& list) {
  const Settings plain;
  settings = with_door_of(std::move(settings), plain);
  std::tie(settings.mode, settings.teams, settings.peek, settings.keep, settings.crowd, settings.late_join) =
      std::tie(plain.mode, plain.teams, plain.peek, plain.keep, plain.crowd, plain.late_join);
  settings.rounds = static_cast<int>(stages.size());
  settings.pause_seconds = std::min(settings.pause_seconds, longest_pause_seconds);

  Challenge challenge{.settings = std::move(settings), .stages = std::move(stages)};
  if (!list) return challenge;
  // Each attempt has a copy, so of a long list only the answers are taken along.
  std::vector<std::string> answers(challenge.stages.size());
  std::ranges::transform(challenge.stages, answers.begin(),
                         [](const Stage& stage) { return stage.puzzle.answer; });
  const bool is_short = list->text().size() <= limits::challenge_list_bytes;
  challenge.list = std::make_shared<const HostList>(is_short ? list->text() : HostList(answers).text(),
                                                    list->extra_letters(), "");
  return challenge;
}

Challenge with_fresh_words(const Context& context) {
  Lobby rehearsal{.settings = context.lobby.settings,
                  .host_list = context.lobby.host_list,
                  .used_answers = context.lobby.used_answers};
  apply(rehearsal, GameStarted{});
  std::vector<Stage> stages;
  while (std::ssize(stages) < rehearsal.settings.rounds) {
    const RoundStarted round =
        draw_round({rehearsal, nobody, context.now, context.random, context.languages});
    stages.push_back({round.puzzle, round.opener, round.clue, round.definition});
    apply(rehearsal, round);
    apply(rehearsal, RoundEnded{});
  }
  return by_rules(rehearsal.settings, std::move(stages), rehearsal.host_list);
}

Run empty_run(const Context& context, const EndedBoard& ended) {
  const Player* seat = context.lobby.find(ended.player);
  const int extra_rows = ended.board.puzzle.rows - context.lobby.game().settings.max_guesses;
  return {context.random.next(), context.lobby.name_of(ended.player),
          seat ? seat->options.face : std::nullopt, ended.bot, std::max(extra_rows, 0)};
}

std::vector<Row> own_rows(const Board& board, bool opener, Millis round_length) {
  std::vector<Row> rows(board.rows.begin() + (opener ? 1 : 0), board.rows.end());
  for (Row& row : rows) row.elapsed -= board.dealt_at;
  std::erase_if(rows, [&](const Row& row) { return row.elapsed >= round_length; });
  return rows;
}

/// Where each had a run of their own words, only the challenger's words and run are taken.
Challenge of_ended_game(const Context& context) {
  const GameRecord& game = context.lobby.game();
  std::vector<Stage> stages;
  std::map<PlayerId, Run> runs;
  const auto record = [&](const EndedRound& round, const EndedBoard& ended, const Board& board) {
    Run& run = runs.try_emplace(ended.player, empty_run(context, ended)).first->second;
    run.rounds[static_cast<int>(stages.size())] = own_rows(board, round.opener, game.settings.round_length());
  };
  const auto puzzle = [&](const std::string& answer) {
    return Puzzle{answer, game.settings.max_guesses, game.settings.hard_mode};
  };
  for (const auto& round : game.rounds) {
    if (round->boards.empty()) continue;
    if (const Board& first = round->boards.front().board; first.number == 0) {
      stages.push_back({puzzle(round->answer), round->opener ? std::optional(first.rows.at(0)) : std::nullopt,
                        round->clue, round->definition});
      for (const EndedBoard& ended : round->boards) record(*round, ended, ended.board);
    } else if (const EndedBoard* own = round->of(context.actor)) {
      for (const Board* board : own->all()) {
        stages.push_back({puzzle(board->puzzle.answer)});
        record(*round, *own, *board);
      }
    }
  }
  Challenge challenge = by_rules(game.settings, std::move(stages), context.lobby.game_list());
  for (auto& [player, run] : runs) challenge.runs.push_back(std::move(run));
  challenge.runs.resize(std::min(challenge.runs.size(), limits::challenge_runs / 2));
  return challenge;
}

}  // namespace

Result<Challenge> challenge_from(const Context& context) {
  const Lobby& lobby = context.lobby;
  if (context.actor == nobody) return needs_token();
  if (lobby.purpose == Purpose::attempt) return Refusal{Fault::not_host, "challenge_is_fixed"};
  if (lobby.in_game()) return Refusal{Fault::wrong_phase, "game_running"};
  if (lobby.phase == Phase::finished) {
    Challenge challenge = of_ended_game(context);
    if (challenge.stages.empty()) return Refusal{Fault::wrong_phase, "no_word_played"};
    return challenge;
  }
  return homework_from(context);
}

Result<Challenge> homework_from(const Context& context) {
  const Lobby& lobby = context.lobby;
  if (context.actor == nobody) return needs_token();
  if (context.actor != lobby.host || lobby.purpose != Purpose::hosted) return needs_host();
  if (lobby.in_game()) return Refusal{Fault::wrong_phase, "game_running"};
  if (const auto fine = check_language(lobby.settings, context.languages); !fine) return fine.error();
  if (const auto& list = lobby.host_list) {
    if (!lobby.find(context.actor)->knows_words) return Refusal{Fault::not_host, "others_list"};
    if (std::cmp_less(list->size(), lobby.settings.rounds))
      return Refusal{Fault::not_enough_words,
                     "too_few_words",
                     {{"rounds", lobby.settings.rounds}, {"words", list->size()}}};
  }
  return with_fresh_words(context);
}

Result<Challenge> challenge_from(const SoloWord& played, Random& random,
                                 const scoring::Languages& languages) {
  constexpr int round_seconds = 300;
  Lobby alone{.settings = {.round_seconds = round_seconds,
                           .max_guesses = played.rows,
                           .language = played.language,
                           .family_friendly = true}};
  Settings& settings = alone.settings;
  const Context context{alone, nobody, {}, random, languages};
  const auto answer = context.language().parse(played.answer);
  if (answer) settings.word_length = answer->length();
  if (const auto fine = check_language(settings, languages); !fine) return fine.error();
  if (!answer || !context.language().is_answer(*answer)) return Refusal{Fault::not_a_word, "not_an_answer"};
  if (!is_in_range(settings) || played.guesses.empty() || std::ssize(played.guesses) > played.rows)
    return Refusal{Fault::bad_request, "not_a_finished_word"};
  const auto name = free_name(context, played.player.name, nobody);
  if (!name) return name.error();
  if (const auto fine = check_face(played.player.face); !fine) return fine.error();

  // Playing alone has no clock, so a slow run is quickened to fit the round.
  const double pace =
      std::min(1.0, 0.9 * round_seconds * 1000 /
                        std::max(1.0, static_cast<double>(played.guesses.back().second.count())));
  std::vector<Row> rows;
  Millis latest{0};
  for (const auto& [typed, elapsed] : played.guesses) {
    const auto word = context.language().parse(typed);
    if (!word || word->length() != answer->length() || elapsed < latest ||
        (!rows.empty() && rows.back().colours.solved()))
      return Refusal{Fault::bad_request, "not_a_finished_word"};
    latest = elapsed;
    settings.any_guess = settings.any_guess || !context.language().accepts(*word);
    rows.push_back({word->text(), scoring::colour(*answer, *word), std::chrono::floor<Millis>(pace * elapsed),
                    is_indecent_guess(context, *word)});
  }
  const auto spelled = context.language().answers(scoring::Vocabulary::everyday, answer->length());
  const std::string& spelling = std::ranges::find(spelled, *answer)->text();
  Challenge challenge = by_rules(
      settings, {{.puzzle = {spelling, played.rows}, .definition = context.language().definition(spelling)}},
      nullptr);
  challenge.runs.push_back(
      {.key = random.next(), .name = *name, .face = played.player.face, .rounds = {{1, rows}}});
  return challenge;
}

Challenge with_ghosts_for(const Challenge& challenge, std::uint64_t key) {
  Challenge copy{challenge.id, challenge.closes_at, challenge.settings, challenge.list, challenge.stages};
  const GameRecord game = as_game(challenge);
  for (const Standing& standing : *game.final_standings) {
    const Run& run = challenge.runs[static_cast<std::size_t>(standing.side - 1)];
    if (run.key != key && copy.runs.size() < limits::challenge_ghosts) copy.runs.emplace_back(run).key = 0;
  }
  return copy;
}

}  // namespace wordrace::lobby
