import { dateOf, inPlace, leftToRight, moment, number, ofRounds, plural, someOf } from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const played = (n) =>
  plural(n, {
    zero: "لم يلعب أحد بعد",
    one: "شارك لاعب واحد",
    two: "شارك لاعبان",
    few: "شارك # لاعبين",
    many: "شارك # لاعبا",
    other: "شارك # لاعب",
  });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "التحدي",
    making: "نجهز رابطك…",
    howItWorks: "كل من يفتح هذا الرابط يلعب الكلمات نفسها ويسابق أشباح من لعبوا قبله.",
    link: "الرابط",
    seeTable: "عرض من لعبوا",
    seeResults: "عرض النتائج",
    closing: (at) => `${at > Date.now() ? "مفتوح حتى" : "مغلق منذ"} ${moment(at)}.`,
    invited: "هناك من يتحداك!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "لم يلعب أحد بعد، فالبداية لك."
        : `سباقك على هذه الكلمات مع ${plural(names.length, { zero: "أشباح", one: "شبح", two: "شبحي", few: "أشباح", many: "أشباح", other: "أشباح" })} ${someOf(names)}!`,
    oneGo: "لديك فرصة واحدة، ويبدأ الوقت فورا.",
    toBeat: "النتائج التي عليك تجاوزها",
    begin: "بدء التحدي",
    resume: "متابعة",
    interrupted: "طال غيابك عن اللعبة. الجولات التي أنهيتها ما زالت محسوبة.",
    playedAgain: (n) =>
      `طال غيابك، فسنبدأ من جديد. تبقى نقاطك السابقة في ${plural(n, { zero: "أول # جولة", one: "الجولة الأولى", two: "أول جولتين", few: "أول # جولات", many: "أول # جولة", other: "أول # جولة" })} كما هي.`,
    place: (place, players) => `أنت في ${inPlace(place)} من ${number(players)}`,
    played: (n) => (n === 1 ? "النتيجة المطلوب تجاوزها" : played(n)),
    partly: (n, rounds) => `${n} من أصل ${ofRounds(rounds)}`,
    bonusMoves: "تحسب نقاط الجميع كأنهم في سباق واحد، فقد يأخذ الأسرع المكافأة ممن لعب قبله.",
    ownGame: "بدء لعبة",
    refresh: "تحديث",
    refreshed: (n) => `تم التحديث. ${played(n)}.`,
    closed: { title: "هذا التحدي مغلق", text: "انتهى وقته، لكن هناك دائما كلمة أخرى." },
    missing: {
      title: "التحدي غير موجود",
      text: "يرجى التأكد من أن الرابط كامل. كما يحذف التحدي بعد مدة من إغلاقه.",
    },
    badToken: { title: "هذا الرابط الخاص لا يعمل", text: "قد يكون ناقصا. يرجى نسخه من جديد حتى آخره." },
    unreadable: "تعذر فتح هذا التحدي",
    playToday: "لعب كلمة اليوم",
    madeOf: {
      game: (at) => `لعبتك، ${moment(at)}`,
      word: (at) => `كلمتك، ${moment(at)}`,
      homework: (at) => `واجب بتاريخ ${moment(at)}`,
    },
    received: "من التحديات التي وصلتك",
    noneKept: "انتهت كل تحدياتك.",
  },
  homework: {
    what: "يلعب كل تلميذ الكلمات الجديدة نفسها بهذه القواعد، مرة واحدة، في الوقت الذي يناسبه.",
    lastDay: "آخر يوم للعب",
    badDay: (firstDay, lastDay) => `يرجى اختيار يوم من ${dateOf(firstDay)} إلى ${dateOf(lastDay)}.`,
    make: "إنشاء الرابطين",
    earlier: "الواجبات السابقة",
    isSet: "الواجب جاهز.",
    publicLink: "رابط التلاميذ",
    copyPublic: "نسخ رابط التلاميذ",
    copyPrivate: "نسخ الرابط الخاص",
    keepPrivate: "يعرض الرابط الخاص النتائج والكلمات على أي جهاز. يرجى حفظه بعيدا عن تلاميذك.",
    results: "نتائج الواجب",
    progress: (players, finished) =>
      players === finished
        ? `${played(players)}.`
        : `${played(players)}، وعدد من أكملوا ${number(finished)}.`,
    columns: ["المركز", "الاسم", "الجولات", "المحلولة", "النقاط"],
    outOf: (n, all) => leftToRight(`${n}/${all}`),
    byPlace: "حسب المركز",
    byName: "حسب الاسم",
    order: "الأصعب أولا.",
  },
};
