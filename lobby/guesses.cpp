// Whether a guess counts, and for how much.
#include <algorithm>

#include <fmt/core.h>

#include "wordrace/scoring/hard_mode.hpp"

#include "rules.hpp"

namespace wordrace::lobby {
namespace {

using scoring::Word;
using Typed = Result<Word, scoring::WordProblem>;

/// The outcome of this very guess, if it has been taken before.
std::optional<Guessed> earlier_outcome(const Lobby& lobby, const Player& player, const Guess& guess,
                                       const Typed& word) {
  if (!word || !guess.row || guess.game.value_or(lobby.game) != lobby.game) return std::nullopt;
  const int round = guess.round.value_or(lobby.round);
  const Board* board = round == lobby.round ? &player.board : nullptr;
  if (const EndedRound* ended = lobby.ended_round(round)) board = ended->board_of(player.id);
  if (!board || *guess.row < 1 || *guess.row > std::ssize(board->rows)) return std::nullopt;

  const Row& row = board->rows[static_cast<std::size_t>(*guess.row - 1)];
  if (row.word != word->text()) return std::nullopt;
  if (!row.colours.solved()) return Guessed{player.id, *guess.row, row};
  return Guessed{player.id, *guess.row, row, board->rank, board->points};
}

Result<Done> check_turn(const Turn& turn, const Player& player, const Guess& guess) {
  const Lobby& lobby = turn.lobby;
  if (!player.playing) return has_no_board();
  if (guess.game.value_or(lobby.game) != lobby.game || guess.round.value_or(lobby.round) != lobby.round) {
    return Refusal{Fault::stale_guess, "That guess was for another round."};
  }
  const auto next_row = std::ssize(player.board.rows) + 1;
  if (lobby.takes_part(player) && guess.row && *guess.row != next_row) {
    return Refusal{Fault::stale_guess,
                   fmt::format("That guess was for row {}; you are on row {}.", *guess.row, next_row)};
  }
  if (lobby.clock.paused) return Refusal{Fault::wrong_phase, "The game is paused."};
  if (lobby.phase != Phase::playing || turn.now >= *lobby.clock.ends_at) {
    return Refusal{Fault::wrong_phase, "No round is being played."};
  }
  if (player.out_after == 0 || player.first_round > lobby.settings.rounds) {
    return Refusal{Fault::not_playing, "You watch this game, and play in the rematch."};
  }
  if (player.out_after) return Refusal{Fault::not_playing, "You are out of this knockout."};
  if (!lobby.takes_part(player)) return Refusal{Fault::not_playing, "You play from the next round."};
  if (lobby.has_finished(player)) return Refusal{Fault::already_finished, "You have finished this round."};
  return Done{};
}

Result<Done> check_word(const Turn& turn, const Player& player, const Typed& word) {
  const Lobby& lobby = turn.lobby;
  if (!word && word.error() == scoring::WordProblem::not_letters) {
    return Refusal{Fault::not_a_word, "A guess can hold only letters."};
  }
  if (const int length = lobby.word_length(); !word || word->length() != length) {
    return Refusal{Fault::wrong_length, fmt::format("The word has {} letters.", length)};
  }
  // The answer always counts, even one drawn from an earlier release's dictionary.
  const bool known = lobby.settings.any_guess || word->text() == lobby.answer ||
                     turn.dictionary.contains(*word) ||
                     (lobby.host_list && lobby.host_list->contains(word->text()));
  if (!known) return Refusal{Fault::not_a_word, "That is not in the word list."};
  if (lobby.settings.hard_mode) {
    if (auto hint = scoring::ignored_hint(player.board.clues(), *word))
      return Refusal{Fault::hard_mode, *hint};
  }
  return Done{};
}

}  // namespace

Guessed play(const Lobby& lobby, const Player& player, const Word& word, Millis elapsed) {
  Guessed guessed{.player = player.id,
                  .number = static_cast<int>(player.board.rows.size()) + 1,
                  .row = {word.text(), scoring::colour(Word(lobby.answer), word), elapsed}};
  if (guessed.row.colours.solved()) {
    guessed.rank = lobby.solvers + 1;
    guessed.points = scoring::points_for({.guesses = guessed.number - (lobby.opener ? 1 : 0),
                                          .rank = *guessed.rank,
                                          .elapsed = elapsed,
                                          .round_length = lobby.settings.round_length()},
                                         lobby.settings.scoring);
  }
  return guessed;
}

Result<Decision> rule(const Turn& turn, const Guess& guess) {
  const Lobby& lobby = turn.lobby;
  const Player& player = *lobby.find(turn.actor);
  const Typed word = Word::parse(guess.word);
  if (auto earlier = earlier_outcome(lobby, player, guess, word))
    return Decision{.guess = std::move(earlier)};
  if (const auto fine = check_turn(turn, player, guess); !fine) return fine.error();
  if (const auto fine = check_word(turn, player, word); !fine) return fine.error();

  // Counted back from the deadline, which pauses have moved. A clock that was set back gives 0.
  const Millis elapsed =
      std::max(lobby.settings.round_length() - (*lobby.clock.ends_at - turn.now), Millis{0});
  const Guessed guessed = play(lobby, player, *word, elapsed);
  return Decision{.records = {guessed}, .guess = guessed};
}

}  // namespace wordrace::lobby
