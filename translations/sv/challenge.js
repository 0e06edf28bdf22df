import { dateOf, moment, number, ordinal, players, plural, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) => (n === 0 ? "Ingen har spelat än" : `${players(n)} har varit med`);

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Utmaning",
    making: "Skapar din länk…",
    howItWorks: "Alla som öppnar länken får samma ord och tävlar mot spökena av dem som har spelat före.",
    link: "Länken",
    seeTable: "Se vilka som har spelat",
    seeResults: "Se resultaten",
    closing: (at) => `${at > Date.now() ? "Öppen till" : "Stängde"} ${moment(at)}.`,
    invited: "Du har fått en utmaning!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Ingen har spelat än, så du sätter tempot."
        : `${someOf(names)} har spelat de här orden. Tävla mot ${plural(names.length, { one: "spöket", other: "spökena" })}!`,
    oneGo: "Du har ett enda försök, och klockan startar direkt.",
    toBeat: "Resultat att slå",
    begin: "Starta utmaningen",
    resume: "Fortsätt",
    interrupted: "Ditt spel stod stilla för länge. Rundorna som du spelade klart räknas ändå.",
    playedAgain: (n) =>
      `Du var borta länge, så spelet börjar om. ${plural(n, { one: "Poängen från din första runda", other: "Poängen från dina första # rundor" })} står kvar.`,
    place: (place, all) => `Du är ${ordinal(place)} av ${number(all)}`,
    played: (n) => (n === 1 ? "Resultatet att slå" : played(n)),
    partly: (n, all) => `Spelade ${n} av ${rounds(all)}`,
    bonusMoves:
      "Alla får poäng som om det vore ett enda lopp, så en snabbare spelare kan ta en bonus från en tidigare.",
    ownGame: "Starta ett spel",
    refresh: "Uppdatera",
    refreshed: (n) => `Uppdaterat. ${played(n)}.`,
    closed: { title: "Utmaningen är stängd", text: "Tiden är ute, men det finns alltid ett nytt ord." },
    missing: {
      title: "Utmaningen finns inte",
      text: "Kolla att du har hela länken. En utmaning raderas också en tid efter att den har stängt.",
    },
    badToken: {
      title: "Den privata länken fungerar inte",
      text: "En del av den kan saknas. Kopiera den igen, ända till slutet.",
    },
    unreadable: "Utmaningen kan inte öppnas",
    playToday: "Spela dagens ord",
    madeOf: {
      game: (at) => `Ditt spel, ${moment(at)}`,
      word: (at) => `Ditt ord, ${moment(at)}`,
      homework: (at) => `Läxa, utdelad ${moment(at)}`,
    },
    received: "En utmaning som du har fått",
    noneKept: "Alla dina utmaningar är slut.",
  },
  homework: {
    what: "Varje elev spelar samma nya ord med de här reglerna, en gång, när det passar.",
    lastDay: "Sista dag att spela",
    badDay: (firstDay, lastDay) => `Välj en dag inom perioden (${dateOf(firstDay)} till ${dateOf(lastDay)}).`,
    make: "Skapa länkarna",
    earlier: "Tidigare läxor",
    isSet: "Läxan är skapad.",
    publicLink: "Elevernas länk",
    copyPublic: "Kopiera elevlänk",
    copyPrivate: "Kopiera privat länk",
    keepPrivate:
      "Den privata länken visar resultaten och orden, på vilken enhet som helst. Spara den och visa den inte för eleverna.",
    results: "Läxans resultat",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, ${number(finished)} ända till slutet.`,
    columns: ["Plats", "Namn", "Rundor", "Lösta", "Poäng"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Efter placering",
    byName: "Efter namn",
    order: "Svårast först.",
  },
};
