#include "openings.hpp"

#include "wordrace/languages/built_in.hpp"
#include "wordrace/lobby/challenging.hpp"

namespace wordrace::simulation {
namespace {

using namespace lobby;

/// Homework that three have done already, each in their own time.
Challenge random_challenge(Time now, Random& random) {
  Lobby classroom;
  const Context context{classroom, creator, now, random, languages::built_in()};
  const SettingsPatch settings{{"word_length", 3}, {"random_opener", random.below(2) == 0}};
  const auto created = decide(context, Create{code, "watch-id", settings, {99, "Teacher"}});
  for (const Record& record : created->records) apply(classroom, record);

  Challenge challenge = *homework_from(context);
  challenge.id = challenge_id;
  challenge.closes_at = now + std::chrono::days(7);
  const auto answers = context.language().answers(scoring::Vocabulary::everyday, 3);
  for (const std::uint64_t key : {1U, 2U, 3U}) {
    Run& run = challenge.runs.emplace_back(Run{key, "Ghost " + std::to_string(key)});
    for (const Stage& stage : challenge.stages) {
      const scoring::Word answer = context.language().word(stage.puzzle.answer);
      std::vector<Row>& rows = run.rounds[static_cast<int>(run.rounds.size()) + 1];
      for (Millis elapsed{0}; rows.size() < 4 && (rows.empty() || !rows.back().colours.solved());) {
        const scoring::Word& word = random.below(3) == 0 ? answer : random.pick(answers);
        elapsed += Millis(random.below(10'000));
        rows.push_back({word.text(), scoring::colour(answer, word), elapsed});
      }
    }
  }
  return challenge;
}

}  // namespace

std::vector<std::pair<std::string, Command>> opening(std::uint64_t seed, Time now, Random& random) {
  if (seed % 11 == 4) return {{code, JoinStrangers{code, "watch-id", "en", {99}}}};
  if (seed % 11 == 5) {
    const Challenge challenge = random_challenge(now, random);
    return {{challenge_id, OpenChallenge{challenge}},
            {challenge_id, BeginRun{{99, "Pupil"}}},
            {code, Attempt{code, "watch-id", {99, "Pupil"}, with_ghosts_for(challenge, 99)}}};
  }
  const SettingsPatch settings{{"word_length", 3},
                               {"max_players", 6},
                               {"mode", seed % 5 == 2 ? "battle" : "race"},
                               {"teams", seed % 2 == 0 ? 2 : 0},
                               {"crowd", "own_word"}};
  return {{code, Create{code, "watch-id", settings, {99, "Host"}, seed % 4 != 0}}};
}

}  // namespace wordrace::simulation
