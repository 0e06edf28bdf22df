import {
  compact,
  inGuesses,
  isolated,
  letters,
  moment,
  number,
  ordinal,
  plural,
  points,
  someOf,
  words,
} from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const moved = (gained) =>
  `${plural(Math.abs(gained), { one: "# Platz", other: "# Plätze" })} nach ${gained > 0 ? "oben" : "unten"}`;
/** @type {OfNumber} */
const builtIn = (n) => plural(n, { one: "# Standardwort", other: "# Standardwörter" });

/** @type {typeof import("../en/results.js").results} */
export const results = {
  pageOf: (page, pages) => `Seite ${page} von ${pages}`,
  series: {
    tonight: "Heute",
    allTime: "Insgesamt",
    both: "Heute und insgesamt",
    wins: "Siege",
    winsOf: (wins, games) => `${number(wins)} von ${number(games)}`,
    showAll: "Alle anzeigen",
    earlier: "Frühere Spiele",
    game: (n, winners) =>
      `Spiel ${n}: ${winners.length > 0 ? `Sieg für ${someOf(winners)}` : "Niemand hat gewonnen"}`,
    endedAt: (at) => moment(at),
    fileName: (game) => `wordrace-spiel-${game}.csv`,
  },
  recap: {
    title: (n) => `Ergebnis von Runde ${n}`,
    round: (n) => `Runde ${n}`,
    next: (round, seconds) => `Runde ${round} startet in ${seconds} s`,
    wordWas: "Das Wort war",
    notSolved: "Nicht gelöst, keine Punkte",
    solvedIn: (seconds) => `Gelöst in ${number(seconds)} s`,
    seconds: (seconds) => `${number(seconds)} s`,
    toSolve: (rank) => `${ordinal(rank)} im Ziel`,
    points: "Punkte",
    awards: "Auszeichnungen",
    boards: "Das Rennen",
    legend: "Die Zahlen zeigen, wie viele Lösungen noch möglich waren.",
    overBuiltIn: (n) => `Grundlage: ${builtIn(n)}.`,
    overStandIn: (n) => `Grundlage: ${builtIn(n)}, denn die Liste des Hosts ist noch geheim.`,
    overList: (n) => `Grundlage: ${words(n)} dieser Länge aus der Liste des Hosts.`,
    delayed: "Die Auswertung lädt noch …",
    cutShort: "Der Host hat diese Runde vorzeitig beendet.",
    wasPaused: "Der Host hat diese Runde pausiert.",
    pausedAndCutShort: "Der Host hat diese Runde pausiert und vorzeitig beendet.",
    nobodyOut: "Niemand scheidet aus: Gleichstand auf den letzten Plätzen.",
    count: (n) => compact(n),
    wordsLeft: (n) => `Noch ${words(n)}.`,
    showAll: (n) => `Alle ${n} anzeigen`,
    replay: "Wiederholung",
    stopReplay: "Anhalten",
    replayTime: "Sekunden seit Rundenbeginn",
    times: (speed) => `${number(speed)}× Tempo`,
    moved,
    movedTo: (gained, place) => `${moved(gained)}, auf den ${ordinal(place)} Platz.`,
    youAreOut: "Du bist raus. Bleib da und feuere die anderen an!",
    youAreOutToCrowd: "Du bist raus. Spiel im Publikum weiter!",
    knockedOut: (names) => `Ausgeschieden: ${someOf(names)}`,
  },
  awards: {
    sharpest: {
      title: "Am besten kombiniert",
      text: (word, before, after) =>
        `${isolated(word)}: erst ${words(before)}, dann nur noch ${number(after)}`,
    },
    luckiest: {
      title: "Glückspilz",
      text: (word, before) => `Treffer mit ${isolated(word)}, bei einer Chance von 1 zu ${number(before)}`,
    },
    unluckiest: {
      title: "Pechvogel",
      text: (word, before) => `Daneben mit ${isolated(word)}, bei einer Chance von 1 zu ${number(before)}`,
    },
  },
  highlights: {
    only_solver: (_, word) => `${isolated(word)} hat sonst niemand gelöst`,
    solved_all: (n) => (n === 2 ? "Beide Wörter gelöst" : `Alle ${words(n)} gelöst`),
    first_to_solve: (n) => `${plural(n, { one: "Ein Wort", other: "# Wörter" })} zuerst geknackt`,
    fewest_guesses: (n, word) => `${isolated(word)} ${inGuesses(n)} gelöst`,
    fastest_solve: (ms, word) => `${isolated(word)} in ${number(ms / 1000)} s gelöst`,
    last_row: (_, word) => `${isolated(word)} in der letzten Zeile geschafft`,
    one_letter_off: (_, word) => `Nur ein Buchstabe fehlte zu ${isolated(word)}`,
    greens: (n) => `${letters(n)} an der richtigen Stelle`,
    took_part: (n) => `${words(n)} in Angriff genommen`,
  },
  battleRecap: {
    title: "Das Battle",
    order: "Im Battle zählt Durchhalten mehr als Punkte.",
    survived: "Noch dabei",
    lasted: (time) => `${time} durchgehalten`,
    facts: (lasted, n) => `${lasted}, ${words(n)} gelöst`,
    word: (n, word) => (word ? `${n}. ${isolated(word)}` : `Wort ${n}`),
  },
  podium: {
    comingUp: "Gleich kommt die Siegerehrung …",
    suspense: "Und gewonnen hat …",
    yourGame: "Dein Spiel",
    yourLine: (line) => `Dein Spiel: ${line}.`,
    winners: (names) =>
      names.length === 0
        ? "Spiel vorbei"
        : `${someOf(names)} ${plural(names.length, { one: "gewinnt", other: "teilen sich den Sieg" })}!`,
    points,
    lastWord: (word) => `Das letzte Wort war ${isolated(word)}.`,
    placed: (place, names) => `${ordinal(place)} Platz: ${someOf(names)}.`,
    team: (name) => `Team ${name}`,
    rematch: "Revanche",
    title: "Endstand",
    nobodyScored: "Niemand hat gepunktet, also gewinnt niemand.",
    lastingCounts: "Im K.-o.-Spiel zählt Durchhalten mehr als Punkte.",
    stillIn: (n) => `Unter den ${n} Verbliebenen haben die Punkte entschieden.`,
    share: "Ergebnis teilen",
    changeRules: "Regeln ändern",
    csv: "Ergebnisse als CSV",
    fileName: "wordrace-ergebnisse.csv",
    rounds: "Runden im Rückblick",
  },
  report: {
    title: "Bericht nach Wörtern",
    order: "Die schwersten zuerst. Bots zählen nicht mit.",
    solved: (solved, players) =>
      `${solved} von ${players} ${plural(solved, { one: "hat", other: "haben" })} es gelöst`,
    inGuesses: (mean) => `, im Schnitt ${inGuesses(mean)}`,
    misses: "Häufige Fehlversuche:",
    csv: "Bericht als CSV",
    fileName: "wordrace-woerter.csv",
    playHard: "Schwere Wörter wiederholen",
    noneHard: "Alle haben jedes Wort gelöst, es gibt also keine schweren.",
    listTooLong:
      "Deine Liste ist zu lang, um sie danach wiederherzustellen. Sie bleibt deshalb, wie sie ist.",
    backToList: "Zurück zur ganzen Liste",
    backToBuiltIn: "Zurück zur Standardliste",
  },
  challenges: {
    friend: "Freunde herausfordern",
    homework: "Als Hausaufgabe",
    yours: "Deine Challenges",
    ghost: "Geist",
    ghostOf: (name) => `Geist von ${name}`,
  },
  share: {
    copied: "Kopiert",
    byHand: "Bitte von Hand kopieren",
    text: "Text zum Kopieren",
    nobodyScored: "wordrace: Niemand hat gepunktet",
    battle: (facts) => `Battle: ${facts}`,
    team: (team, place, teams) => `Team ${team}: ${ordinal(place)} Platz von ${teams}`,
    result: (place, players, score) => `wordrace: ${ordinal(place)} Platz von ${players}, ${points(score)}`,
  },
};
