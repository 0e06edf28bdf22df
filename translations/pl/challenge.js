import { dateOf, moment, number, ordinal, plural, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) =>
  n === 0
    ? "Nikt jeszcze nie zagrał"
    : plural(n, {
        one: "Zagrała # osoba",
        few: "Zagrały # osoby",
        many: "Zagrało # osób",
        other: "Zagrało # osoby",
      });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Wyzwanie",
    making: "Tworzymy twój link…",
    howItWorks: "Kto otworzy ten link, dostanie te same słowa i będzie się ścigać z duchami poprzedników.",
    link: "Link",
    seeTable: "Zobacz, kto zagrał",
    seeResults: "Zobacz wyniki",
    closing: (at) => `${at > Date.now() ? "Otwarte do" : "Zamknięte"}: ${moment(at)}.`,
    invited: "Ktoś rzuca ci wyzwanie!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Nikt jeszcze nie zagrał, więc to ty nadajesz tempo."
        : names.length === 1
          ? `${someOf(names)} ma już te słowa za sobą. Ścigaj się z duchem tej osoby!`
          : `${someOf(names)} mają już te słowa za sobą. Ścigaj się z ich duchami!`,
    oneGo: "Masz jedno podejście, a czas rusza od razu.",
    toBeat: "Wyniki do pobicia",
    begin: "Podejmij wyzwanie",
    resume: "Graj dalej",
    interrupted: "Za długo nie było cię w grze. Ukończone rundy nadal się liczą.",
    playedAgain: (n) =>
      `Długo cię nie było, więc zaczynasz od nowa. ${plural(n, { one: "Pierwsza runda zachowuje", few: "Pierwsze # rundy zachowują", many: "Pierwszych # rund zachowuje", other: "Pierwsze # rundy zachowuje" })} poprzedni wynik.`,
    place: (place, players) => `Masz ${ordinal(place)} miejsce na ${number(players)}`,
    played: (n) => (n === 1 ? "Wynik do pobicia" : played(n)),
    partly: (n, rounds) => `Rozegrane rundy: ${n} z ${rounds}`,
    bonusMoves:
      "Punkty liczymy jak w jednym wyścigu, więc ktoś szybszy może odebrać bonus tym, którzy grali wcześniej.",
    ownGame: "Zacznij grę",
    refresh: "Odśwież",
    refreshed: (n) => `Odświeżono. ${played(n)}.`,
    closed: { title: "To wyzwanie jest zamknięte", text: "Jego czas minął, ale słów nie zabraknie." },
    missing: {
      title: "Nie ma takiego wyzwania",
      text: "Sprawdź, czy masz cały link. Zamknięte wyzwania są też po pewnym czasie usuwane.",
    },
    badToken: {
      title: "Ten prywatny link nie działa",
      text: "Może być niepełny. Skopiuj go jeszcze raz, do samego końca.",
    },
    unreadable: "Nie można otworzyć wyzwania",
    playToday: "Odgadnij słowo dnia",
    madeOf: {
      game: (at) => `Twoja gra: ${moment(at)}`,
      word: (at) => `Twoje słowo: ${moment(at)}`,
      homework: (at) => `Zadano do domu: ${moment(at)}`,
    },
    received: "Otrzymane wyzwanie",
    noneKept: "Wszystkie twoje wyzwania się skończyły.",
  },
  homework: {
    what: "Każdy uczeń dostaje te same nowe słowa i gra według tych zasad jeden raz, kiedy chce.",
    lastDay: "Ostatni dzień gry",
    badDay: (firstDay, lastDay) => `Wybierz dzień z zakresu: ${dateOf(firstDay)} – ${dateOf(lastDay)}.`,
    make: "Utwórz linki",
    earlier: "Poprzednie prace domowe",
    isSet: "Praca domowa zadana.",
    publicLink: "Link dla uczniów",
    copyPublic: "Kopiuj link dla uczniów",
    copyPrivate: "Kopiuj prywatny link",
    keepPrivate:
      "Prywatny link pokazuje wyniki i słowa na każdym urządzeniu. Zapisz go i nie pokazuj uczniom.",
    results: "Wyniki pracy domowej",
    progress: (players, finished) =>
      players === finished
        ? `${played(players)}.`
        : `${played(players)}, w tym ${number(finished)} do końca.`,
    columns: ["Miejsce", "Imię", "Rundy", "Trafione", "Punkty"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Wg miejsca",
    byName: "Wg imienia",
    order: "Od najtrudniejszych.",
  },
};
