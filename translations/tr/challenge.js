import { dateOf, moment, ordinal, people, rounds, someOf } from "./grammar.js";

/** @type {import("../grammar.js").OfNumber} */
const played = (n) => (n === 0 ? "Henüz kimse oynamadı" : `${people(n)} oynadı`);

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Meydan okuma",
    making: "Linkin hazırlanıyor…",
    howItWorks: "Bu linki açan aynı kelimeleri oynar ve kendinden öncekilerin hayaletleriyle yarışır.",
    link: "Link",
    seeTable: "Oynayanları gör",
    seeResults: "Sonuçları gör",
    closing: (at) => `${at > Date.now() ? "Kapanış" : "Kapandı"}: ${moment(at)}.`,
    invited: "Sana meydan okundu!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Henüz kimse oynamadı, çıtayı sen belirle."
        : `${someOf(names)} bu kelimeleri oynadı. ${names.length > 1 ? "Hayaletleriyle" : "Hayaletiyle"} yarış!`,
    oneGo: "Tek hakkın var ve süre hemen başlar.",
    toBeat: "Geçilecek puanlar",
    begin: "Yarışa başla",
    resume: "Devam et",
    interrupted: "Oyununa çok uzun ara verdin. Bitirdiğin turlar yine de sayılır.",
    playedAgain: (n) =>
      `Uzun süre yoktun, bu yüzden oyun baştan başlıyor. İlk ${n === 1 ? "tur" : rounds(n)} için önceki puanın geçerli.`,
    place: (place, players) => `${people(players)} arasında ${ordinal(place)} sıradasın`,
    played: (n) => (n === 1 ? "Geçilecek puan" : played(n)),
    partly: (n, all) => `Oynanan tur: ${n}/${all}`,
    bonusMoves:
      "Herkes tek bir yarıştaymış gibi puanlanır; yani daha hızlı biri, önce oynayanın bonusunu kapabilir.",
    ownGame: "Oyun kur",
    refresh: "Yenile",
    refreshed: (n) => `Güncellendi. ${played(n)}.`,
    closed: { title: "Bu meydan okuma kapandı", text: "Süresi doldu ama bizde kelime bitmez." },
    missing: {
      title: "Böyle bir meydan okuma yok",
      text: "Linkin eksiksiz olduğundan emin ol. Meydan okumalar kapandıktan bir süre sonra silinir.",
    },
    badToken: {
      title: "Bu özel link çalışmıyor",
      text: "Bir kısmı eksik olabilir. Sonuna kadar yeniden kopyala.",
    },
    unreadable: "Bu meydan okuma açılamıyor",
    playToday: "Bugünün kelimesini oyna",
    madeOf: {
      game: (at) => `Senin oyunun, ${moment(at)}`,
      word: (at) => `Senin kelimen, ${moment(at)}`,
      homework: (at) => `Verilen ödev, ${moment(at)}`,
    },
    received: "Sana gönderilen bir meydan okuma",
    noneKept: "Tüm meydan okumaların sona erdi.",
  },
  homework: {
    what: "Her öğrenci aynı yeni kelimeleri bu kurallarla, istediği zaman, bir kez oynar.",
    lastDay: "Oynamak için son gün",
    badDay: (firstDay, lastDay) => `${dateOf(firstDay)} ile ${dateOf(lastDay)} arasında bir gün seç.`,
    make: "Linkleri oluştur",
    earlier: "Önceki ödevler",
    isSet: "Ödev hazır.",
    publicLink: "Öğrenci linki",
    copyPublic: "Öğrenci linkini kopyala",
    copyPrivate: "Özel linki kopyala",
    keepPrivate:
      "Özel link, sonuçları ve kelimeleri her cihazda gösterir. Onu kaydet ve öğrencilerinle paylaşma.",
    results: "Ödev sonuçları",
    progress: (players, finished) =>
      players === finished ? `${played(players)}.` : `${played(players)}, ${people(finished)} bitirdi.`,
    columns: ["Sıra", "Ad", "Tur", "Bulunan", "Puan"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Sıraya göre",
    byName: "Ada göre",
    order: "En zorlar başta.",
  },
};
