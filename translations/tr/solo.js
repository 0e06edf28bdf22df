import { dateOf, guesses, letters, number } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Gizli kelimeyi bul. Her tahminde kutular şekil değiştirir:",
    daily: "Günlük",
    practice: "Alıştırma",
    length: "Kelime uzunluğu",
    letters,
    realWords: { label: "Sadece gerçek kelimeler", hint: "Başlamış oyunun kuralı değişmez." },
    solved: (n) => `${n} tahminde buldun!`,
    comeBack: "Yeni günün kelimesi gece yarısı gelir.",
    today: "Bugünün kelimesini oyna",
    wordOf: (day) => `${dateOf(day)} gününün kelimesi.`,
    notOnOffer: (day) => `${dateOf(day)} gününün kelimesi şu an oynanamıyor. İşte bugünkü.`,
    newGame: (n) => `Yeni oyun, ${letters(n)}.`,
    savedGame: (n) => `${n} harfli oyunun.`,
    guessesLeft: (n) => `${guesses(n)} hakkın kaldı.`,
    waiting: "Sunucuya ulaşmaya çalışıyoruz…",
    dailyOf: (date) => `Günlük ${date}`,
    again: "Bir daha oyna",
    share: "Paylaş",
    forgotten: "Sunucu o oyunu artık hatırlamıyor. İşte yenisi.",
    record: "İstatistikler",
    streaks: { now: "Galibiyet serisi", best: "En iyi seri", days: "Günlük seri", bestDays: "Günlük rekor" },
    totals: { played: "Oynanan", won: "Bulunan", fewest: "En az tahmin", fastest: "En hızlı" },
    time: (s) => (s < 100 ? `${s} sn` : `${number(Math.round(s / 60))} dk`),
    distribution: "Tahmin dağılımı",
    bar: (n, games) => `${guesses(n)}: ${number(games)} oyun`,
    history: "Geçmiş",
  },
};
