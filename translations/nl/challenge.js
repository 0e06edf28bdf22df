import { dateOf, moment, number, ordinal, plural, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Nog niemand heeft gespeeld"
    : plural(n, { one: "# speler heeft meegedaan", other: "# spelers hebben meegedaan" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Uitdaging",
    making: "Je link wordt gemaakt…",
    howItWorks: "Wie deze link opent, speelt dezelfde woorden en racet tegen de spoken van eerdere spelers.",
    link: "De link",
    seeTable: "Kijk wie al heeft gespeeld",
    seeResults: "Bekijk de uitslag",
    closing: (at) => `${at > Date.now() ? "Open tot" : "Gesloten op"} ${moment(at)}.`,
    invited: "Je bent uitgedaagd!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Nog niemand heeft gespeeld, dus jij bijt het spits af."
        : `${someOf(names)} ${plural(names.length, { one: "heeft deze woorden gespeeld. Race tegen het spook!", other: "hebben deze woorden gespeeld. Race tegen hun spoken!" })}`,
    oneGo: "Je krijgt één kans, en de klok loopt meteen.",
    toBeat: "Scores om te verslaan",
    begin: "Start de uitdaging",
    resume: "Speel verder",
    interrupted: "Je spel heeft te lang stilgelegen. De rondes die je hebt afgemaakt, tellen gewoon mee.",
    playedAgain: (n) =>
      `Je was lang weg, dus je begint opnieuw. Voor je ${plural(n, { one: "eerste ronde", other: "eerste # rondes" })} blijft je eerdere score staan.`,
    place: (place, players) => `Je staat ${ordinal(place)} van de ${number(players)}`,
    played: (n) => (n === 1 ? "De score om te verslaan" : played(n)),
    partly: (n, all) => `${n} van ${rounds(all)} gespeeld`,
    bonusMoves:
      "Iedereen krijgt punten alsof het één race is. Wie sneller is, kan dus de bonus van een eerdere speler afpakken.",
    ownGame: "Maak een spel",
    refresh: "Vernieuwen",
    refreshed: (n) => `Bijgewerkt. ${played(n)}.`,
    closed: {
      title: "Deze uitdaging is gesloten",
      text: "De tijd is om, maar er is altijd weer een nieuw woord.",
    },
    missing: {
      title: "Deze uitdaging bestaat niet",
      text: "Controleer of je de hele link hebt. Een uitdaging wordt ook een tijdje na het sluiten verwijderd.",
    },
    badToken: {
      title: "Deze privélink werkt niet",
      text: "Misschien ontbreekt er een stuk. Kopieer hem opnieuw, helemaal tot het eind.",
    },
    unreadable: "Kan deze uitdaging niet openen",
    playToday: "Speel het dagwoord",
    madeOf: {
      game: (at) => `Jouw spel, ${moment(at)}`,
      word: (at) => `Jouw woord, ${moment(at)}`,
      homework: (at) => `Huiswerk, opgegeven op ${moment(at)}`,
    },
    received: "Een uitdaging die je hebt gekregen",
    noneKept: "Al je uitdagingen zijn afgelopen.",
  },
  homework: {
    what: "Elke leerling speelt dezelfde nieuwe woorden met deze regels: één keer, wanneer het uitkomt.",
    lastDay: "Laatste speeldag",
    badDay: (firstDay, lastDay) => `Kies een dag van ${dateOf(firstDay)} tot en met ${dateOf(lastDay)}.`,
    make: "Maak de links",
    earlier: "Eerder huiswerk",
    isSet: "Het huiswerk staat klaar.",
    publicLink: "Link voor de leerlingen",
    copyPublic: "Kopieer leerlinglink",
    copyPrivate: "Kopieer privélink",
    keepPrivate:
      "De privélink toont de resultaten en de woorden, op elk apparaat. Bewaar hem en geef hem niet aan je leerlingen.",
    results: "Resultaten van het huiswerk",
    progress: (players, finished) =>
      players === finished
        ? `${played(players)}.`
        : `${played(players)}, van wie ${number(finished)} tot het eind.`,
    columns: ["Plaats", "Naam", "Rondes", "Geraden", "Punten"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Op plaats",
    byName: "Op naam",
    order: "Moeilijkste eerst.",
  },
};
