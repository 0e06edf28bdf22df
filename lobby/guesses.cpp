// Whether a guess counts, and for how much.
#include <algorithm>

#include "wordrace/scoring/hard_mode.hpp"
#include "wordrace/scoring/tiles.hpp"
#include "wordrace/scoring/unicode.hpp"

#include "modes/mode.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;
using Typed = Result<Word, scoring::WordProblem>;

Typed read_guess(const Context& context, const Puzzle& puzzle, std::string_view typed) {
  const bool may_hold_signs = context.lobby.host_list && text::is_valid(typed);
  Typed word = context.language().parse(may_hold_signs ? scoring::with_signs_as_letters(typed) : typed);
  if (word && word->length() == puzzle.length()) return word;
  // A list that was read in another language may have œ as one letter, where this one writes it out.
  const Typed as_typed = Word::parse(typed, context.lobby.settings.language.c_str());
  return as_typed && as_typed->text() == puzzle.answer ? context.language().word(puzzle.answer) : word;
}

/// The outcome of this very guess, if it has been taken before.
std::optional<Guessed> earlier_outcome(const Lobby& lobby, const Player& player, const Guess& guess,
                                       const Typed& word) {
  if (!word || !guess.row || guess.game.value_or(lobby.game().number) != lobby.game().number)
    return std::nullopt;
  const int round = guess.round.value_or(lobby.round.number);
  const Board* board = round == lobby.round.number ? &player.board : nullptr;
  if (const EndedRound* ended = lobby.game().round(round)) board = ended->board_of(player.id);
  if (!board || *guess.row < 1 || *guess.row > std::ssize(board->rows)) return std::nullopt;

  const Row& row = board->rows[static_cast<std::size_t>(*guess.row - 1)];
  if (row.word != word->text()) return std::nullopt;
  if (!row.colours.solved()) return Guessed{player.id, *guess.row, row};
  return Guessed{player.id, *guess.row, row, board->rank, board->points};
}

Result<Done> check_turn(const Context& context, const Player& player, const Guess& guess) {
  const Lobby& lobby = context.lobby;
  if (!player.playing) return has_no_board();
  if (has_moved_on(lobby, {guess.game, guess.round})) return Refusal{Fault::stale_guess, "other_round"};
  const auto next_row = std::ssize(player.board.rows) + 1;
  if (lobby.takes_part(player) && guess.row && *guess.row != next_row)
    return Refusal{Fault::stale_guess, "other_row", {{"row", *guess.row}, {"next_row", next_row}}};
  if (lobby.clock.paused) return Refusal{Fault::wrong_phase, "paused"};
  if (lobby.phase != Phase::playing || context.now >= *lobby.clock.ends_at)
    return Refusal{Fault::wrong_phase, "no_round"};
  if (player.out_after == 0 || player.first_round > lobby.settings.rounds)
    return Refusal{Fault::not_playing, "plays_next_game"};
  if (player.out_after) return Refusal{Fault::not_playing, "is_out"};
  if (!lobby.takes_part(player)) return Refusal{Fault::not_playing, "plays_next_round"};
  if (player.board.finished()) return Refusal{Fault::already_finished, "round_finished"};
  return Done{};
}

/// The hint's letter as its tile shows it: i is İ in Turkish, and ß stays as it is.
Refusal in_capitals(Refusal hint, const char* language) {
  for (Parameter& parameter : hint.parameters) {
    auto* letter = std::get_if<std::string>(&parameter.value);
    if (!letter) continue;
    const bool is_dotted = *letter == "i" && text::lower("I", language) != "i";
    const std::string capital = is_dotted ? "İ" : text::upper(*letter);
    if (text::lower(capital, language) == *letter) *letter = capital;
  }
  return hint;
}

Result<Done> check_word(const Context& context, const Board& board, const Typed& word) {
  const Lobby& lobby = context.lobby;
  if (!word && word.error() == scoring::WordProblem::not_letters)
    return Refusal{Fault::not_a_word, "not_letters"};
  const Word answer = context.language().word(board.puzzle.answer);
  if (!word || word->length() != answer.length())
    return Refusal{Fault::wrong_length, "word_length", {{"length", answer.length()}}};
  // The answer always counts, even one drawn from an earlier release's lists.
  const bool known = lobby.settings.any_guess || *word == answer || context.language().accepts(*word) ||
                     (lobby.host_list && lobby.host_list->contains(*word, context.language()));
  if (!known) return Refusal{Fault::not_a_word, "not_in_list"};
  if (!board.puzzle.hard_mode) return Done{};
  if (auto hint = scoring::ignored_hint(board.clues(context.language()), *word))
    return in_capitals(*hint, lobby.settings.language.c_str());
  return Done{};
}

}  // namespace

Result<Decision> rule(const Context& context, const Guess& guess) {
  const Lobby& lobby = context.lobby;
  const Player& player = *lobby.find(context.actor);
  const Typed word = read_guess(context, player.board.puzzle, guess.word);
  if (auto earlier = earlier_outcome(lobby, player, guess, word))
    return Decision{.guess = std::move(earlier)};
  if (const auto fine = check_turn(context, player, guess); !fine) return fine.error();
  if (const auto fine = check_word(context, player.board, word); !fine) return fine.error();

  // Counted back from the deadline, which pauses have moved. A clock that was set back gives 0.
  const Millis elapsed =
      std::max(lobby.settings.round_length() - (*lobby.clock.ends_at - context.now), Millis{0});
  const Guessed guessed = play(context, player, *word, elapsed);
  return Decision{.records = {guessed}, .guess = guessed};
}

Guessed play(const Context& context, const Player& player, const Word& word, Millis elapsed) {
  const Lobby& lobby = context.lobby;
  const Word answer = context.language().word(player.board.puzzle.answer);
  Guessed guessed{.player = player.id,
                  .number = static_cast<int>(player.board.rows.size()) + 1,
                  .row = {word.text(), scoring::colour(answer, word), elapsed}};
  if (!guessed.row.colours.solved()) {
    guessed.row.is_masked = is_indecent_guess(context, word);
    return guessed;
  }
  guessed.rank = lobby.round.solvers + 1;
  guessed.points = mode_of(lobby).earn(lobby, {.guesses = guessed.number - (lobby.round.opener ? 1 : 0),
                                               .rank = *guessed.rank,
                                               .elapsed = elapsed,
                                               .round_length = lobby.settings.round_length()});
  return guessed;
}

}  // namespace wordrace::lobby
