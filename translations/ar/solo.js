import { dateOf, guesses, isolated, letters, number, ofGuesses, ofLetters, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "ما الكلمة المخفية؟ مع كل محاولة يتغير شكل المربعات:",
    daily: "كلمة اليوم",
    practice: "تدريب",
    length: "طول الكلمة",
    letters,
    realWords: { label: "كلمات حقيقية فقط", hint: "اللعبة الجارية تبقى على قاعدتها." },
    solved: (n) => `وجدتها في ${ofGuesses(n)}!`,
    comeBack: "تصل الكلمة التالية عند منتصف الليل.",
    today: "لعب كلمة اليوم",
    wordOf: (day) => `كلمة يوم ${dateOf(day)}.`,
    notOnOffer: (day) => `كلمة يوم ${dateOf(day)} غير متاحة الآن. إليك كلمة اليوم.`,
    newGame: (n) => `لعبة جديدة، ${letters(n)}.`,
    savedGame: (n) => `لعبتك بكلمة من ${ofLetters(n)}.`,
    guessesLeft: (n) => `بقيت ${guesses(n)}.`,
    waiting: "نحاول الوصول إلى الخادم…",
    dailyOf: (date) => `كلمة يوم ${isolated(date)}`,
    again: "كلمة أخرى",
    share: "مشاركة",
    forgotten: "لم تعد تلك اللعبة على الخادم. إليك لعبة جديدة.",
    record: "الإحصاءات",
    streaks: { now: "سلسلة الفوز", best: "أطول سلسلة", days: "سلسلة الأيام", bestDays: "أطول سلسلة أيام" },
    totals: { played: "الألعاب", won: "المحلولة", fewest: "أقل محاولات", fastest: "أسرع حل" },
    time: (s) => (s < 100 ? `${s} ث` : `${number(Math.round(s / 60))} د`),
    distribution: "المحاولات حتى الحل",
    bar: (n, games) =>
      `${guesses(n)}: ${plural(games, { zero: "# لعبة", one: "لعبة واحدة", two: "لعبتان", few: "# ألعاب", many: "# لعبة", other: "# لعبة" })}`,
    history: "السجل",
  },
};
