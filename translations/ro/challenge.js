import { dateOf, moment, number, onPlace, plural, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Încă n-a jucat nimeni"
    : plural(n, { one: "A jucat o persoană", few: "Au jucat # persoane", other: "Au jucat # de persoane" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Provocare",
    making: "Îți pregătim linkul…",
    howItWorks: "Cine deschide linkul joacă aceleași cuvinte și se întrece cu fantomele celor dinainte.",
    link: "Linkul",
    seeTable: "Vezi cine a jucat",
    seeResults: "Vezi rezultatele",
    closing: (at) => `${at > Date.now() ? "Deschisă până" : "S-a închis"} ${moment(at)}.`,
    invited: "Ai primit o provocare!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Încă n-a jucat nimeni, așa că tu dai tonul."
        : `${someOf(names)} ${plural(names.length, { one: "a jucat aceste cuvinte. Întrece-i fantoma", few: "au jucat aceste cuvinte. Întrece-le fantomele", other: "au jucat aceste cuvinte. Întrece-le fantomele" })}!`,
    oneGo: "Joci o singură dată, iar cronometrul pornește imediat.",
    toBeat: "Scoruri de bătut",
    begin: "Începe provocarea",
    resume: "Continuă",
    interrupted: "Ai lipsit prea mult din joc. Rundele terminate contează în continuare.",
    playedAgain: (n) =>
      `Ai lipsit mult, așa că o iei de la capăt. ${plural(n, { one: "Prima rundă își păstrează", few: "Primele # runde își păstrează", other: "Primele # de runde își păstrează" })} scorul de dinainte.`,
    place: (place, players) => `Ești ${onPlace(place)} din ${number(players)}`,
    played: (n) => (n === 1 ? "Scorul de bătut" : played(n)),
    partly: (n, all) => `A jucat ${n} din ${rounds(all)}`,
    bonusMoves:
      "Toți sunt punctați ca într-o singură cursă, deci cine e mai iute poate lua bonusul cuiva care a jucat înainte.",
    ownGame: "Începe un joc",
    refresh: "Actualizează",
    refreshed: (n) => `Actualizat. ${played(n)}.`,
    closed: { title: "Provocarea s-a închis", text: "Timpul a expirat, dar mereu se găsește alt cuvânt." },
    missing: {
      title: "Provocarea nu există",
      text: "Verifică dacă ai tot linkul. Provocările se șterg la o vreme după ce se închid.",
    },
    badToken: {
      title: "Linkul privat nu merge",
      text: "Poate lipsește o parte din el. Copiază-l din nou, până la capăt.",
    },
    unreadable: "Provocarea nu se poate deschide",
    playToday: "Ghicește cuvântul de azi",
    madeOf: {
      game: (at) => `Jocul tău, ${moment(at)}`,
      word: (at) => `Cuvântul tău, ${moment(at)}`,
      homework: (at) => `Temă dată ${moment(at)}`,
    },
    received: "O provocare primită",
    noneKept: "Toate provocările tale s-au încheiat.",
  },
  homework: {
    what: "Fiecare elev joacă aceleași cuvinte noi, după aceste reguli, o singură dată, când poate.",
    lastDay: "Ultima zi de joc",
    badDay: (firstDay, lastDay) => `Alege o zi între ${dateOf(firstDay)} și ${dateOf(lastDay)}`,
    make: "Creează linkurile",
    earlier: "Teme anterioare",
    isSet: "Tema e pregătită.",
    publicLink: "Linkul elevilor",
    copyPublic: "Copiază linkul elevilor",
    copyPrivate: "Copiază linkul privat",
    keepPrivate:
      "Linkul privat arată rezultatele și cuvintele, pe orice dispozitiv. Salvează-l și nu-l da elevilor.",
    results: "Rezultatele temei",
    progress: (players, finished) =>
      players === finished
        ? `${played(players)}.`
        : `${played(players)}; până la capăt: ${number(finished)}.`,
    columns: ["Loc", "Nume", "Runde", "Ghicite", "Puncte"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "După loc",
    byName: "După nume",
    order: "Cele mai grele, primele.",
  },
};
