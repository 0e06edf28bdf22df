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

/// The board that a guess was meant for, which may be one that is over.
const Board* intended_board(const Lobby& lobby, const Player& player, const Guess& guess) {
  if (guess.game.value_or(lobby.game().number) != lobby.game().number) return nullptr;
  const int round = guess.round.value_or(lobby.round.number);
  if (round == lobby.round.number)
    return player.board.number == 0 ? &player.board
                                    : player.board_numbered(guess.puzzle.value_or(player.board.number));
  const EndedRound* ended = lobby.game().round(round);
  return ended && ended->of(player.id) ? &ended->of(player.id)->board : nullptr;
}

/// A word of one's own run has no reveal, so its last row brings the answer.
Decision outcome(const Board& board, Guessed guessed) {
  const bool is_last = board.number > 0 && (guessed.rank || guessed.number == board.puzzle.rows);
  return {.guess = std::move(guessed), .answer = is_last ? std::optional(board.puzzle.answer) : std::nullopt};
}

/// The outcome of this very guess, if it has been taken before.
std::optional<Decision> earlier_outcome(const Context& context, const Player& player, const Guess& guess) {
  const Board* board = guess.row ? intended_board(context.lobby, player, guess) : nullptr;
  if (!board || *guess.row < 1 || *guess.row > std::ssize(board->rows)) return std::nullopt;
  const Row& row = board->rows[static_cast<std::size_t>(*guess.row - 1)];
  const Typed word = read_guess(context, board->puzzle, guess.word);
  if (!word || row.word != word->text()) return std::nullopt;

  Guessed guessed{.player = player.id, .number = *guess.row, .row = row, .puzzle = board->number};
  if (row.colours.solved()) std::tie(guessed.rank, guessed.points) = std::tie(board->rank, board->points);
  return outcome(*board, std::move(guessed));
}

Result<Done> check_turn(const Context& context, const Player& player, const Guess& guess) {
  const Lobby& lobby = context.lobby;
  if (!player.playing) return has_no_board();
  if (has_moved_on(lobby, {guess.game, guess.round})) return Refusal{Fault::stale_guess, "other_round"};
  if (player.board.number > 0 && guess.puzzle && *guess.puzzle != player.board.number)
    return Refusal{Fault::stale_guess, "other_puzzle"};
  const auto next_row = std::ssize(player.board.rows) + 1;
  if (lobby.takes_part(player) && guess.row && *guess.row != next_row)
    return Refusal{Fault::stale_guess, "other_row", {{"row", *guess.row}, {"next_row", next_row}}};
  if (lobby.clock.paused) return Refusal{Fault::wrong_phase, "paused"};
  if (lobby.phase != Phase::playing || context.now >= *lobby.clock.ends_at)
    return Refusal{Fault::wrong_phase, "no_round"};
  if (player.out_after == 0 || player.first_round > mode_of(lobby).rounds(lobby.settings))
    return Refusal{Fault::not_playing, "plays_next_game"};
  if (player.out_after) return Refusal{Fault::not_playing, "is_out", {{"mode", mode_of(lobby).name()}}};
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
  if (auto earlier = earlier_outcome(context, player, guess)) return std::move(*earlier);
  if (const auto fine = check_turn(context, player, guess); !fine) return fine.error();
  const Typed word = read_guess(context, player.board.puzzle, guess.word);
  if (const auto fine = check_word(context, player.board, word); !fine) return fine.error();

  // Counted back from the deadline, which pauses have moved. A clock that was set back gives no less than 0.
  const Millis elapsed =
      std::max(lobby.round_length() - (*lobby.clock.ends_at - context.now), player.board.dealt_at);
  Records records = play(context, player, *word, elapsed);
  Decision decision = outcome(player.board, std::get<Guessed>(records.front()));
  decision.records = std::move(records);
  return decision;
}

Records play(const Context& context, const Player& player, const Word& word, Millis elapsed) {
  const Lobby& lobby = context.lobby;
  const Word answer = context.language().word(player.board.puzzle.answer);
  Guessed guessed{.player = player.id,
                  .number = static_cast<int>(player.board.rows.size()) + 1,
                  .row = {word.text(), scoring::colour(answer, word), elapsed},
                  .puzzle = player.board.number};
  if (guessed.row.colours.solved()) {
    const scoring::Solve solve = mode_of(lobby).solve_by(lobby, player, elapsed);
    guessed.rank = solve.rank;
    guessed.points = scoring::points_for(solve, lobby.settings.scoring);
  } else {
    guessed.row.is_masked = is_indecent_guess(context, word);
  }
  Records records = mode_of(lobby).after_guess(context, player, guessed);
  records.insert(records.begin(), std::move(guessed));
  return records;
}

}  // namespace wordrace::lobby
