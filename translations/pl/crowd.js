import { compact, inGuesses, isolated, number, plural, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Widownia",
    playAlong: "Zagraj i ty",
    mayPlay: "Widownia też gra",
    youAreIn: "Jesteś na widowni",
    getReady: "Jesteś na widowni. Planszę dostaniesz na początku rundy.",
    about: (ownWord) => (ownWord ? "Widownia ma własne słowo." : "Masz to samo słowo co gracze."),
    tally: (playing, solved) => `Widownia: ${number(playing)} w grze · ${number(solved)} na mecie`,
    solvedIn: (n) => `Odgadnięte ${inGuesses(n)}!`,
    resultComes: "Po rundzie zobaczysz, jak ci poszło.",
    title: "Widownia",
    wordWas: "Słowo widowni",
    spokenWord: (word) => `Słowo widowni to ${isolated(word)}.`,
    solvedOf: (solved, playing) => `Odgadnięte przez ${number(solved)} z ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "Nieodgadnięte",
    missed: "Tym razem się nie udało.",
    beat: (names) => `Za tobą: ${someOf(names)}.`,
    level: (names) => `Na równi z tobą: ${someOf(names)}.`,
    beatNobody: "Każdy gracz potrzebował mniej prób.",
    aheadOf: (n) =>
      `Wyprzedzasz ${plural(n, { one: "# osobę", few: "# osoby", many: "# osób", other: "# osoby" })} z widowni.`,
    refusals: {
      bad_request: "Zapisana plansza była uszkodzona, więc zaczynasz od nowa.",
      already_finished: "Ta plansza była już ukończona, więc zaczynasz od nowa.",
      stale_guess: "Ta plansza była z wcześniejszej rundy. Oto nowa.",
      wrong_phase: "Runda jest wstrzymana albo już się skończyła.",
      crowd_off: "W tej rundzie nie ma słowa dla widowni.",
    },
  },
};
