import { isolated, number, ofLetters, ofRounds, plural, words } from "./grammar.js";

/** @import { OfTwo } from "../grammar.js" */

/** @type {OfTwo} */
const wordsAndClues = (n, clues) =>
  words(n) +
  (clues
    ? ` و${plural(clues, { zero: "# تلميح", one: "تلميح واحد", two: "تلميحان", few: "# تلميحات", many: "# تلميحا", other: "# تلميح" })}`
    : "");

/** @type {typeof import("../en/word-list.js").wordList} */
export const wordList = {
  words: {
    paste: (limits) =>
      limits
        ? `يمكنك لصق كلمات من ${limits.settings.word_length.min} إلى ${ofLetters(limits.settings.word_length.max)}، بأي لغة`
        : "يمكنك لصق كلمات بأي لغة",
    use: "استخدام هذه الكلمات",
    upload: "رفع ملف",
    drop: "العودة إلى كلمات اللعبة",
    someoneElses: "القائمة الحالية من مضيف آخر، فلا يمكنك رؤيتها. ستحل قائمتك محلها.",
    tooLarge: (bytes) =>
      `حجم القائمة يتجاوز ${number(bytes / 1024)} كيلوبايت. تلزم قائمة أقصر، في ملف نصي أو CSV.`,
    unreadable: "تعذر فتح الملف.",
    taken: (n, clues) => `المقبول: ${wordsAndClues(n, clues)}`,
    skipped: (n) => `المستبعد: ${number(n)}`,
    summary: (taken, skipped) => `في القائمة ${words(taken)}، والمستبعد ${number(skipped)}.`,
    columns: ["السطر", "النص", "السبب"],
    notInDictionary: "سيرفض قاموس هذه اللعبة معظم المحاولات مع هذه القائمة.",
    allowAny: "قبول أي حروف",
    tooFew: (rounds) => `هذه الكلمات لا تكفي للعب ${ofRounds(rounds)}.`,
    cluesAreOff: "تلميحات القائمة غير معروضة.",
    showClues: "عرض التلميحات",

    checkText: "مراجعة الجدول",
    checkFile: (name) => `مراجعة ${isolated(name)}`,
    firstRows: "الصفوف الأولى",
    column: (n) => `العمود ${n}`,
    uses: { words: "كلمات", clues: "تلميحات", none: "مستبعد" },
    twoReadings: "يمكن قراءته بطريقتين. أيهما الصحيحة؟",
    reading: (first, all) => `${isolated(first.join("، "))}${all > first.length ? "…" : ""} (${words(all)})`,
    wordsIn: "الكلمات في",
    everyColumn: "كل الأعمدة",
    cluesIn: "التلميحات في",
    noClues: "لا عمود",
    hasHeader: "الصف الأول للعناوين",
    encoding: "الترميز",
    asSaved: (encoding) => (encoding ? `المعتاد (${isolated(encoding)})` : "المعتاد"),
    charsets: {
      "UTF-8": "UTF-8",
      "UTF-16LE": "UTF-16",
      "windows-1252": "غربي (1252)",
      macintosh: "غربي (Mac)",
      "windows-1250": "أوروبا الوسطى (1250)",
      "ISO-8859-2": "أوروبا الوسطى (ISO)",
      "windows-1251": "سيريلي (1251)",
      "KOI8-R": "سيريلي (KOI8-R)",
      "windows-1253": "يوناني (1253)",
      "windows-1254": "تركي (1254)",
      "windows-1255": "عبري (1255)",
      "windows-1256": "عربي (1256)",
      "windows-1257": "بلطيقي (1257)",
      GB18030: "صيني (GB)",
      Big5: "صيني (Big5)",
      Shift_JIS: "ياباني (Shift JIS)",
      "windows-949": "كوري (949)",
    },
    found: (n, clues) => `الموجود: ${wordsAndClues(n, clues)}`,
    wouldTake: (taken, skipped) => `الناتج ${words(taken)}، والمستبعد ${number(skipped)}.`,
    cancel: "إلغاء",

    edit: "تعديل الكلمات والتلميحات",
    parts: { word: "الكلمة", clue: "التلميح" },
    wordNumber: (n) => `الكلمة ${n}`,
    clueNumber: (n) => `التلميح ${n}`,
    remove: (n) => `حذف الكلمة ${n}`,
    add: "إضافة كلمة",
    earlier: "السابق",
    later: "التالي",
    page: (page, pages) => `${number(page)} من ${number(pages)}`,
    mend: (text, why) => `يلزم تصحيح «${isolated(text)}» أو حذفها. ${why}`,

    keepTitle: "حفظ للحصة القادمة",
    name: "اسم القائمة",
    keep: "حفظ",
    replace: "استبدال",
    kept: (name) => `قائمة «${isolated(name)}» محفوظة في هذا المتصفح.`,
    tooMany: (n) => `تعذر الحفظ: بلغت القوائم في هذا المتصفح حدها (${n}). يلزم حذف إحداها أولا.`,
    full: "تعذر الحفظ: مساحة هذا المتصفح ممتلئة أو معطلة. يمكنك حذف قائمة لإفساح المجال.",
    keptLists: "محفوظة في هذا المتصفح",
    keptFacts: (n, language) => `${words(n)} · ${String(language).toUpperCase()}`,
    useKept: "استخدام",
    useKeptNamed: (name) => `استخدام ${name}`,
    forget: (name) => `حذف ${name}`,
    forgotten: (name) => `تم حذف «${isolated(name)}».`,
    undo: "تراجع",
  },
};
