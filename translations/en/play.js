// A round in play.
import { count, isolated, number, ordinal, someOf } from "./grammar.js";

/** @import { OfNumber, OfText, OfTwo } from "../grammar.js" */

export const play = {
  board: {
    /** @type {Record<string, string>} */
    colours: { G: "right", Y: "elsewhere", B: "absent" },
    tile: (/** @type {string} */ letter, /** @type {string} */ colour) => `${letter} ${colour}`,
    row: (/** @type {string} */ word, /** @type {string[]} */ tiles) => `${word}: ${tiles.join(", ")}.`,
    masked: "A hidden word",
    keyboard: "Keyboard",
    notInList: "That is not in the word list.",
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
    /** @type {(position: number, letter: string) => string} */
    given: (position, letter) => `Letter ${position} is ${isolated(letter)}.`,
    rivals: "Rivals",
    teams: "Teams",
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
    /** @type {Record<string, string>} */
    begunWithout: {
      knockout: "This knockout began without you. You’re in for the rematch",
      battle: "This battle began without you. You’re in for the rematch",
    },
    /** @type {OfNumber} */ out: (n) => `${n} out`,
    /** @type {OfNumber} */ solved: (n) => `${n} solved`,
    /** @type {OfNumber} */ racing: (n) => `${n} racing`,
    /** @type {OfNumber} */ missed: (n) => `${n} missed`,
  },
  battle: {
    title: "Battle",
    willWatch: "A battle is under way, so you’ll watch until the next game.",
    /** @type {OfNumber} */ health: (n) => `Health ${n}`,
    /** @type {OfNumber} */ solved: (n) => `${n} solved`,
    /** @type {OfTwo} */ left: (n, all) => `${n} of ${all} left`,
    /** @type {OfText} */ gotIt: (word) => `${isolated(word)} solved!`,
    /** @type {(name: string, names: string[]) => string} */
    hit: (name, names) => `${isolated(name)} hit ${someOf(names)}`,
    /** @type {OfText} */ hitYou: (name) => `${isolated(name)} hit you`,
    /** @type {(names: string[]) => string} */ youHit: (names) => `You hit ${someOf(names)}`,
    gotMasked: "Solved!",
    youAreOut: "You’re out of the battle",
    /** @type {OfNumber} */ teamHealth: (n) => `♥\ufe0e ${n}`,
    lastWord: "That was your last word",
    holdOn: "Now your health has to last.",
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
    battleOver: "The battle is over.",
    battle: "The battle is on. Go!",
    /** @type {OfTwo} */ word: (n, length) => `Word ${n}, ${length} letters.`,
    /** @type {OfNumber} */ health: (n) => `Health ${n}.`,
    /** @type {OfText} */ hitBy: (name) => `${isolated(name)} hit you.`,
    /** @type {(names: string[], left: number) => string} */
    out: (names, left) => `Out: ${someOf(names)}. ${left} left.`,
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
