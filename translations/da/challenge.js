import { dateOf, moment, number, players, plural, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) => (n === 0 ? "Ingen har spillet endnu" : `${players(n)} har været med`);

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Udfordring",
    making: "Laver dit link…",
    howItWorks:
      "Alle, der åbner linket, får de samme ord og dyster mod spøgelserne af dem, der har spillet før.",
    link: "Linket",
    seeTable: "Se, hvem der har spillet",
    seeResults: "Se resultaterne",
    closing: (at) => `${at > Date.now() ? "Åben indtil" : "Lukkede"} ${moment(at)}.`,
    invited: "Du er blevet udfordret!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Ingen har spillet endnu, så du sætter tempoet."
        : `${someOf(names)} har spillet disse ord. Dyst mod ${plural(names.length, { one: "spøgelset", other: "spøgelserne" })}!`,
    oneGo: "Du har ét forsøg, og uret starter med det samme.",
    toBeat: "Resultater at slå",
    begin: "Start udfordringen",
    resume: "Fortsæt",
    interrupted: "Dit spil stod stille for længe. De runder, du gjorde færdige, tæller stadig.",
    playedAgain: (n) =>
      `Du var væk længe, så spillet starter forfra. ${plural(n, { one: "Pointene fra din første runde", other: "Pointene fra dine første # runder" })} står ved magt.`,
    place: (place, all) => `Du er nr. ${number(place)} af ${number(all)}`,
    played: (n) => (n === 1 ? "Resultatet at slå" : played(n)),
    partly: (n, all) => `Spillede ${n} af ${rounds(all)}`,
    bonusMoves:
      "Alle får point, som om det var ét kapløb, så en hurtigere spiller kan snuppe en bonus fra en tidligere.",
    ownGame: "Start et spil",
    refresh: "Opdater",
    refreshed: (n) => `Opdateret. ${played(n)}.`,
    closed: { title: "Udfordringen er lukket", text: "Tiden er gået, men der er altid et nyt ord." },
    missing: {
      title: "Udfordringen findes ikke",
      text: "Tjek, at du har hele linket. En udfordring bliver også slettet et stykke tid efter, at den er lukket.",
    },
    badToken: {
      title: "Det private link virker ikke",
      text: "Måske mangler en del af det. Kopiér det igen, helt til enden.",
    },
    unreadable: "Udfordringen kan ikke åbnes",
    playToday: "Spil dagens ord",
    madeOf: {
      game: (at) => `Dit spil, ${moment(at)}`,
      word: (at) => `Dit ord, ${moment(at)}`,
      homework: (at) => `Lektie, givet ${moment(at)}`,
    },
    received: "En udfordring, du har fået",
    noneKept: "Alle dine udfordringer er slut.",
  },
  homework: {
    what: "Hver elev spiller de samme nye ord efter disse regler, én gang, når det passer.",
    lastDay: "Sidste spilledag",
    badDay: (firstDay, lastDay) => `Vælg en dag i perioden (${dateOf(firstDay)} til ${dateOf(lastDay)}).`,
    make: "Lav linkene",
    earlier: "Tidligere lektier",
    isSet: "Lektien er klar.",
    publicLink: "Elevernes link",
    copyPublic: "Kopiér elevernes link",
    copyPrivate: "Kopiér privat link",
    keepPrivate:
      "Det private link viser resultaterne og ordene på enhver enhed. Gem det, og vis det ikke til eleverne.",
    results: "Lektiens resultater",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, ${number(finished)} helt til slut.`,
    columns: ["Nr.", "Navn", "Runder", "Løst", "Point"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Efter placering",
    byName: "Efter navn",
    order: "De sværeste først.",
  },
};
