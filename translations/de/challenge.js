import { dateOf, moment, number, ordinal, plural, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Noch hat niemand gespielt"
    : plural(n, { one: "# Person hat gespielt", other: "# Personen haben gespielt" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Challenge",
    making: "Dein Link wird erstellt …",
    howItWorks:
      "Wer diesen Link öffnet, spielt dieselben Wörter und tritt gegen die Geister aller an, die vorher dran waren.",
    link: "Der Link",
    seeTable: "Wer hat gespielt?",
    seeResults: "Ergebnisse ansehen",
    closing: (at) => `${at > Date.now() ? "Offen bis" : "Beendet am"} ${moment(at)}.`,
    invited: "Du wurdest herausgefordert!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Noch hat niemand gespielt, also legst du vor."
        : `${someOf(names)} ${plural(names.length, { one: "hat diese Wörter gespielt. Tritt gegen den Geist an!", other: "haben diese Wörter gespielt. Tritt gegen ihre Geister an!" })}`,
    oneGo: "Du hast nur eine Chance, und die Zeit läuft sofort.",
    toBeat: "Das gilt es zu schlagen",
    begin: "Challenge starten",
    resume: "Weiterspielen",
    interrupted: "Dein Spiel war zu lange unterbrochen. Deine abgeschlossenen Runden zählen trotzdem.",
    playedAgain: (n) =>
      `Du warst lange weg, deshalb geht es von vorn los. Für deine ${plural(n, { one: "erste Runde", other: "ersten # Runden" })} zählen die bisherigen Punkte.`,
    place: (place, players) => `Du bist auf dem ${ordinal(place)} Platz von ${number(players)}`,
    played: (n) => (n === 1 ? "Das gilt es zu schlagen" : played(n)),
    partly: (n, all) => `${n} von ${rounds(all)} gespielt`,
    bonusMoves:
      "Alle werden wie in einem einzigen Rennen gewertet. Wer schneller ist, kann anderen also noch den Bonus abnehmen.",
    ownGame: "Spiel erstellen",
    refresh: "Aktualisieren",
    refreshed: (n) => `Aktualisiert. ${played(n)}.`,
    closed: {
      title: "Diese Challenge ist beendet",
      text: "Die Zeit ist um, aber das nächste Wort wartet schon.",
    },
    missing: {
      title: "Diese Challenge gibt es nicht",
      text: "Prüfe, ob der Link vollständig ist. Challenges werden außerdem einige Zeit nach ihrem Ende gelöscht.",
    },
    badToken: {
      title: "Dieser private Link funktioniert nicht",
      text: "Vielleicht fehlt ein Teil. Kopiere ihn noch mal, bis ganz zum Ende.",
    },
    unreadable: "Die Challenge lässt sich nicht öffnen",
    playToday: "Heutiges Wort spielen",
    madeOf: {
      game: (at) => `Dein Spiel, ${moment(at)}`,
      word: (at) => `Dein Wort, ${moment(at)}`,
      homework: (at) => `Hausaufgabe vom ${moment(at)}`,
    },
    received: "Eine Challenge für dich",
    noneKept: "Deine Challenges sind alle vorbei.",
  },
  homework: {
    what: "Alle in der Klasse spielen dieselben neuen Wörter nach diesen Regeln: einmal, und wann sie möchten.",
    lastDay: "Spielbar bis",
    badDay: (firstDay, lastDay) => `Wähle einen Tag von ${dateOf(firstDay)} bis ${dateOf(lastDay)} aus.`,
    make: "Links erstellen",
    earlier: "Frühere Hausaufgaben",
    isSet: "Die Hausaufgabe ist erstellt.",
    publicLink: "Link für die Klasse",
    copyPublic: "Klassenlink kopieren",
    copyPrivate: "Privaten Link kopieren",
    keepPrivate:
      "Der private Link zeigt auf jedem Gerät die Ergebnisse und die Wörter. Speichere ihn und gib ihn nicht an die Klasse weiter.",
    results: "Ergebnisse der Hausaufgabe",
    progress: (players, finished) =>
      players === finished ? `${played(players)}.` : `${played(players)}, ${number(finished)} bis zum Ende.`,
    columns: ["Platz", "Name", "Runden", "Gelöst", "Punkte"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Nach Platz",
    byName: "Nach Name",
    order: "Die schwersten zuerst.",
  },
};
