import { dateOf, guesses, letters, number, plural } from "./grammar.js";

/** @type {typeof import("../en/solo.js").solo} */
export const solo = {
  solo: {
    goal: "Descubre la palabra oculta. Con cada intento, las casillas cambian de forma:",
    daily: "Del día",
    practice: "Práctica",
    length: "Número de letras",
    letters,
    realWords: { label: "Solo palabras reales", hint: "Una partida empezada mantiene su regla." },
    solved: (n) => `¡Acertaste en ${guesses(n)}!`,
    comeBack: "La próxima palabra del día llega a medianoche.",
    today: "Jugar la palabra de hoy",
    wordOf: (day) => `La palabra del ${dateOf(day)}.`,
    notOnOffer: (day) => `La palabra del ${dateOf(day)} no se puede jugar ahora. Aquí tienes la de hoy.`,
    newGame: (n) => `Nueva partida, ${letters(n)}.`,
    savedGame: (n) => `Tu partida de ${letters(n)}.`,
    guessesLeft: (n) => plural(n, { one: "Queda # intento.", other: "Quedan # intentos." }),
    waiting: "Intentando conectar con el servidor…",
    dailyOf: (date) => `Del día ${date}`,
    again: "Jugar otra",
    share: "Compartir",
    forgotten: "El servidor ya no recuerda esa partida. Aquí tienes una nueva.",
    record: "Estadísticas",
    streaks: { now: "Racha actual", best: "Mejor racha", days: "Días seguidos", bestDays: "Récord de días" },
    totals: { played: "Jugadas", won: "Acertadas", fewest: "Menos intentos", fastest: "Mejor tiempo" },
    time: (s) => (s < 100 ? `${number(s)} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Intentos necesarios",
    bar: (n, games) => `${guesses(n)}: ${plural(games, { one: "# partida", other: "# partidas" })}`,
    history: "Historial",
  },
};
