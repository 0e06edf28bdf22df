// A round in play.
import { count, isolated, number, ordinal, table } from "./grammar.js";

/** @import { OfNumber, OfText, OfTwo } from "./grammar.js" */

export const play = {
  board: {
    colours: table({ G: "right", Y: "elsewhere", B: "absent" }),
    tile: (/** @type {string} */ letter, /** @type {string} */ colour) => `${letter} ${colour}`,
    row: (/** @type {string} */ word, /** @type {string[]} */ tiles) => `${word}: ${tiles.join(", ")}.`,
    masked: "A hidden word",
    keyboard: "Keyboard",
    /** @type {OfNumber} */ tooShort: (n) => `The word has ${n} letters.`,
    /** @type {OfText} */ notAWord: (word) => `${isolated(word)} is not in the word list.`,
  },
  keys: {
    enter: "Enter",
    erase: "Backspace",
    clear: "Clear the row",
    more: "Other letters",
    device: "My own keyboard",
  },
  game: {
    getReady: "Get ready!",
    /** @type {OfTwo} */ round: (n, rounds) => `Round ${n} of ${rounds}`,
    /** @type {OfTwo} */ standing: (points, place) => `${number(points)} pts · ${ordinal(place)}`,
    yourBoard: "Your board",
    /** @type {(row: number, rows: number, length: number) => string} */
    yourGuess: (row, rows, length) => `Guess ${Math.min(row, rows)} of ${rows}, ${length} letters`,
    /** @type {(name: string, guesses: number, solved: boolean) => string} */
    boardOf: (name, guesses, solved) =>
      `${name}: ${count(guesses, "guess", "guesses")}${solved ? ", solved" : ""}`,
    rivals: "Rivals",
    paused: "Paused by the host",
    waitingForPlayers: "Waiting for players to return",
    sending: "Still sending your guess…",
    /** @type {OfNumber} */ solved: (points) => `Solved for ${points} points!`,
    /** @type {OfNumber} */ cameIn: (rank) => `You were ${ordinal(rank)} over the line.`,
    outOfGuesses: "Out of guesses",
    othersRacing: "The word comes when the round ends.",
  },
  arena: {
    hosting: "You’re hosting",
    nextRound: "You play from the next round",
    nextGame: "You’re in for the rematch",
    joinedKnockout: "This knockout began without you. You’re in for the rematch",
    /** @type {OfNumber} */ solved: (n) => `${n} solved`,
    /** @type {OfNumber} */ racing: (n) => `${n} racing`,
    /** @type {OfNumber} */ missed: (n) => `${n} missed`,
  },
  tv: {
    joinIn: "Grab your phone!",
    startingSoon: "Starting soon",
    /** @type {OfText} */ title: (stage) => `TV: ${stage}`,
    /** @type {OfNumber} */ players: (n) => `${count(n, "player")} on the grid`,
    nextRound: "Next round",
  },
  spoken: {
    /** @type {OfTwo} */ roundStarted: (round, length) => `Round ${round}, ${length} letters. Go!`,
    /** @type {OfNumber} */ secondsLeft: (n) => `${n} seconds left.`,
    /** @type {OfText} */ wordWas: (word) => `The word was ${isolated(word)}.`,
    /** @type {OfNumber} */ scored: (n) => `You scored ${n}.`,
    /** @type {OfText} */ clue: (clue) => `Clue: ${clue}`,
    resumed: "The clock is running again.",
    /** @type {OfNumber} */ round: (n) => `Round ${n}.`,
    /** @type {OfNumber} */ guessesLeft: (n) =>
      n > 0 ? `${count(n, "guess", "guesses")} left.` : "Out of guesses.",
    newGame: "A new game. Get ready!",
  },
  missed: {
    game: "A game ended while you were away.",
    /** @type {OfNumber} */ round: (n) => `Round ${n} ended while you were away.`,
    /** @type {OfTwo} */ rounds: (first, last) => `Rounds ${first} to ${last} ended while you were away.`,
    /** @type {(word: string, round: number) => string} */
    guess: (word, round) => `Your guess ${isolated(word)} didn’t arrive before round ${round} ended.`,
    /** @type {(word: string, round: number) => string} */
    unconfirmed: (word, round) => `Round ${round} ended before your guess ${isolated(word)} was confirmed.`,
  },
};
