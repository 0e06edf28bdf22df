import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Descubra a palavra secreta. A cada tentativa, as peças mudam de forma:",
    daily: "Do dia",
    practice: "Treino",
    length: "Número de letras",
    letters,
    realWords: { label: "Só palavras reais", hint: "Uma partida já começada mantém sua regra." },
    solved: (n) => `Acertou em ${guesses(n)}!`,
    comeBack: "A próxima palavra do dia chega à meia-noite.",
    today: "Jogar a palavra de hoje",
    // The abbreviated month brings its own full stop.
    wordOf: (day) => `A palavra de ${dateOf(day)}`,
    notOnOffer: (day) => `A palavra de ${dateOf(day)} não pode ser jogada agora. Aqui está a de hoje.`,
    newGame: (n) => `Nova partida, ${letters(n)}.`,
    savedGame: (n) => `Sua partida de ${letters(n)}.`,
    guessesLeft: (n) => plural(n, { one: "Resta # tentativa.", other: "Restam # tentativas." }),
    waiting: "Tentando conectar ao servidor…",
    dailyOf: (date) => `Do dia ${date}`,
    again: "Jogar outra",
    share: "Compartilhar",
    forgotten: "O servidor já não tem essa partida. Aqui está uma nova.",
    record: "Estatísticas",
    streaks: {
      now: "Sequência atual",
      best: "Melhor sequência",
      days: "Dias seguidos",
      bestDays: "Recorde de dias",
    },
    totals: { played: "Partidas", won: "Acertos", fewest: "Menos tentativas", fastest: "Melhor tempo" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Tentativas necessárias",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# partida", other: "# partidas" })}`,
    history: "Histórico",
  },
};
