import { compact, isolated, number, ofGuesses, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "الجمهور",
    playAlong: "اللعب معهم",
    mayPlay: "الجمهور يلعب أيضا",
    youAreIn: "أنت مع الجمهور",
    getReady: "أنت مع الجمهور. تظهر لوحتك عند بدء الجولة.",
    about: (ownWord) => (ownWord ? "للجمهور كلمته الخاصة." : "كلمتك هي كلمة اللاعبين."),
    tally: (playing, solved) => `الجمهور: يلعب ${number(playing)} · وجدها ${number(solved)}`,
    solvedIn: (n) => `وجدتها في ${ofGuesses(n)}!`,
    resultComes: "تظهر نتيجتك عند نهاية الجولة.",
    title: "الجمهور",
    wordWas: "كلمة الجمهور",
    spokenWord: (word) => `كلمة الجمهور هي «${isolated(word)}».`,
    solvedOf: (solved, playing) => `وجدها ${number(solved)} من ${number(playing)}`,
    few: (n) => compact(n),
    notSolved: "بلا حل",
    missed: "فاتتك هذه المرة.",
    beat: (names) => `تفوقت على ${someOf(names)}.`,
    level: (names) => `تعادلت مع ${someOf(names)}.`,
    beatNobody: "كل اللاعبين وجدوها بمحاولات أقل.",
    aheadOf: (n) => `تفوقت على ${number(n)} من الجمهور.`,
    refusals: {
      bad_request: "لوحتك المحفوظة تالفة، فسنبدأ من جديد.",
      already_finished: "تلك اللوحة منتهية، فسنبدأ من جديد.",
      stale_guess: "تلك اللوحة من جولة سابقة. إليك لوحة جديدة.",
      wrong_phase: "الجولة متوقفة أو منتهية.",
      crowd_off: "ليس للجمهور كلمة في هذه الجولة.",
    },
  },
};
