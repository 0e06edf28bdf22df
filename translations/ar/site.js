import { isolated, moment, number, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "يصل إلى إدارة الموقع رمز هذه اللعبة واختيارك هنا. ولن يعلم بذلك أحد في اللعبة.",
    about: {
      label: "ما المشكلة؟",
      options: { name: "اسم", words: "كلمات أو تلميحات", behaviour: "غش أو إزعاج" },
    },
    who: "من؟",
    nobody: "لا أحد بعينه",
    send: "إرسال البلاغ",
    sent: "شكرا لك. تم إرسال بلاغك.",
  },
  admin: {
    title: "الإدارة",
    token: "مفتاح الإدارة",
    enter: "دخول",
    wrongToken: "هذا ليس مفتاح الإدارة.",
    leave: "نسيان المفتاح",
    refresh: "تحديث",
    reports: "بلاغات الإساءة",
    noReports: "لم يصل أي بلاغ.",
    reported: (times, at) =>
      `${plural(times, { zero: "# بلاغ", one: "بلاغ واحد", two: "بلاغان", few: "# بلاغات", many: "# بلاغا", other: "# بلاغ" })}، ${moment(at)}`,
    look: "عرض",
    dismiss: "تجاهل",
    lobbies: "الغرف والتحديات",
    noLobbies: "لا يوجد شيء.",
    find: "بحث",
    code: "رمز أو رابط",
    more: "عرض المزيد",
    purposes: {
      hosted: "غرفة",
      quick_match: "مباراة سريعة",
      attempt: "مشاركة في التحدي",
      challenge: "التحدي",
    },
    phases: { waiting: "في الانتظار", countdown: "قيد اللعب", playing: "قيد اللعب", finished: "منتهية" },
    kept: "محفوظة",
    damaged: "تالفة",
    present: (n) => `الحاضرون: ${number(n)}`,
    close: "إغلاق",
    closeNamed: (code) => `إغلاق ${code}`,
    confirmClose: (code) => ({
      title: `إغلاق ${isolated(code)}؟`,
      text: "ستنتهي الآن عند الجميع، ويزول رابطها ومقاعدها ونقاطها نهائيا.",
      yes: "إغلاق",
    }),
    closed: (code) => `تم إغلاق ${isolated(code)}.`,
  },
};
