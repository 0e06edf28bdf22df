import { isolated, moment, number, people } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Bu oyunun kodu ve burada seçtiklerin site yöneticisine gönderilir. Oyundaki kimseye haber verilmez.",
    about: {
      label: "Sorun ne?",
      options: { name: "Bir ad", words: "Kelimeler ya da ipuçları", behaviour: "Hile ya da spam" },
    },
    who: "Kim?",
    nobody: "Belirli biri değil",
    send: "Şikâyeti gönder",
    sent: "Teşekkürler. Şikâyetin gönderildi.",
  },
  admin: {
    title: "Yönetim",
    token: "Yönetici anahtarı",
    enter: "Giriş",
    wrongToken: "Yönetici anahtarı yanlış.",
    leave: "Anahtarı unut",
    refresh: "Yenile",
    reports: "Şikâyetler",
    noReports: "Hiç şikâyet yok.",
    reported: (times, at) => `${number(times)} şikâyet, ${moment(at)}`,
    look: "İncele",
    dismiss: "Yok say",
    lobbies: "Odalar ve meydan okumalar",
    noLobbies: "Hiç yok.",
    find: "Bul",
    code: "Kod ya da link",
    more: "Daha fazla göster",
    purposes: { hosted: "Oda", quick_match: "Hızlı oyun", attempt: "Deneme", challenge: "Meydan okuma" },
    phases: { waiting: "bekliyor", countdown: "oynanıyor", playing: "oynanıyor", finished: "bitti" },
    kept: "saklanıyor",
    damaged: "bozuk",
    present: (n) => `${people(n)} içeride`,
    close: "Kapat",
    closeNamed: (code) => `Kapat: ${code}`,
    confirmClose: (code) => ({
      title: `${isolated(code)} kapatılsın mı?`,
      text: "Herkes için hemen sona erer. Linki, yerleri ve puanları kalıcı olarak silinir.",
      yes: "Kapat",
    }),
    closed: (code) => `${isolated(code)} kapatıldı.`,
  },
};
