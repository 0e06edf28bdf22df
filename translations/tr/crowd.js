import { compact, isolated, number, people, someOf } from "./grammar.js";

/** @type {typeof import("../en/crowd.js").crowd} */
export const crowd = {
  crowd: {
    side: "Tribün",
    playAlong: "Sen de oyna",
    mayPlay: "Tribün de oynuyor",
    youAreIn: "Tribündesin",
    getReady: "Tribündesin. Tur başlayınca tahtan gelecek.",
    about: (ownWord) => (ownWord ? "Tribünün kelimesi ayrı." : "Kelimen oyuncularınkiyle aynı."),
    tally: (playing, solved) => `Tribün: ${people(playing)} oynuyor · ${people(solved)} buldu`,
    solvedIn: (n) => `${n} tahminde buldun!`,
    resultComes: "Tur bitince sonucunu göreceksin.",
    title: "Tribün",
    wordWas: "Tribünün kelimesi",
    spokenWord: (word) => `Tribünün kelimesi: ${isolated(word)}.`,
    solvedOf: (solved, playing) => `${number(playing)} kişiden ${people(solved)} buldu`,
    few: (n) => compact(n),
    notSolved: "Bulunamadı",
    missed: "Bu sefer bulamadın.",
    beat: (names) => `${someOf(names)} senin gerinde kaldı.`,
    level: (names) => `${someOf(names)} ile berabere kaldın.`,
    beatNobody: "Tüm oyuncular daha az tahminde buldu.",
    aheadOf: (n) => `Tribünde ${number(n)} kişiyi geride bıraktın.`,
    refusals: {
      bad_request: "Kayıtlı tahtan bozulmuş, baştan başlıyorsun.",
      already_finished: "O tahta zaten bitmişti, baştan başlıyorsun.",
      stale_guess: "O tahta önceki bir turdan kalmaydı. İşte yenisi.",
      wrong_phase: "Tur duraklatıldı ya da bitti.",
      crowd_off: "Bu turda tribün için kelime yok.",
    },
  },
};
