#include "wordrace/lobby/crowd.hpp"

#include "dealer.hpp"
#include "rules.hpp"

namespace wordrace::lobby {

std::optional<std::string> draw_crowd_answer(const Context& context, const RoundStarted& round) {
  const Settings& settings = context.lobby.settings;
  if (settings.crowd == CrowdWord::off) return std::nullopt;
  // A round with a length of its own has no one answer: its puzzle is some player's.
  if (settings.crowd == CrowdWord::same_word && !round.length) return round.puzzle.answer;

  // From the built-in words alone, even beside a host's list, or the crowd's boards would tell what is on it.
  Lobby stand_in{.settings = settings};
  stand_in.settings.word_length = round.puzzle.length();
  const Context built_in{stand_in, nobody, context.now, context.random, context.languages};
  if (built_in.language().answers(settings.vocabulary, round.puzzle.length()).size() < 2) return std::nullopt;
  Dealer dealer(built_in, 1);
  const Player racer{.board = {round.puzzle}};
  return dealer.like(context.lobby.game_list() ? dealer.any() : round.puzzle.answer, racer);
}

Result<CrowdGuess> guess_in_crowd(const Context& context, const std::optional<CrowdBoard>& board,
                                  std::string_view typed) {
  const Lobby& lobby = context.lobby;
  if (lobby.settings.crowd == CrowdWord::off) return Refusal{Fault::crowd_off, "crowd_off"};
  if (board && has_moved_on(lobby, {board->game, board->round}))
    return Refusal{Fault::stale_guess, "other_round"};
  if (lobby.clock.paused) return Refusal{Fault::wrong_phase, "paused"};
  if (lobby.phase != Phase::playing || context.now >= *lobby.clock.ends_at)
    return Refusal{Fault::wrong_phase, "no_round"};
  if (!lobby.round.crowd_answer) return Refusal{Fault::crowd_off, "no_crowd_word"};
  const int rows = board ? board->rows : 0;
  if (board && (board->solved || rows >= lobby.settings.max_guesses))
    return Refusal{Fault::already_finished, "round_finished"};

  const scoring::Word answer = context.language().word(*lobby.round.crowd_answer);
  const auto word = context.language().parse(typed);
  if (!word && word.error() == scoring::WordProblem::not_letters)
    return Refusal{Fault::not_a_word, "not_letters"};
  if (!word || word->length() != answer.length())
    return Refusal{Fault::wrong_length, "word_length", {{"length", answer.length()}}};
  if (*word != answer && !context.language().accepts(*word)) return Refusal{Fault::not_a_word, "not_in_list"};
  return CrowdGuess{{lobby.game().number, lobby.round.number, rows + 1, *word == answer},
                    scoring::colour(answer, *word)};
}

}  // namespace wordrace::lobby
