import { dateOf, moment, number, ordinal, plural, rounds, someOf } from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const played = (n) =>
  n === 0 ? "Ninguém jogou ainda" : plural(n, { one: "# pessoa já jogou", other: "# pessoas já jogaram" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Desafio",
    making: "Criando seu link…",
    howItWorks: "Quem abrir este link joga as mesmas palavras e enfrenta os fantasmas de quem jogou antes.",
    link: "O link",
    seeTable: "Ver quem já jogou",
    seeResults: "Ver os resultados",
    closing: (at) => `${at > Date.now() ? "Aberto até" : "Encerrado:"} ${moment(at)}.`,
    invited: "Você recebeu um desafio!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Ninguém jogou ainda, então você dita o ritmo."
        : `${someOf(names)} ${plural(names.length, { one: "já jogou estas palavras. Enfrente esse fantasma!", other: "já jogaram estas palavras. Enfrente esses fantasmas!" })}`,
    oneGo: "Você só tem uma chance, e o relógio começa a contar na hora.",
    toBeat: "Marcas a superar",
    begin: "Começar o desafio",
    resume: "Continuar",
    interrupted: "Sua partida ficou parada por muito tempo. As rodadas que você terminou continuam valendo.",
    playedAgain: (n) =>
      `Você ficou muito tempo fora, então o desafio recomeça. ${plural(n, { one: "Sua primeira rodada mantém", other: "Suas primeiras # rodadas mantêm" })} os pontos de antes.`,
    place: (place, all) => `Você está em ${ordinal(place)} lugar de ${number(all)}`,
    played: (n) => (n === 1 ? "A marca a superar" : played(n)),
    partly: (n, all) => `Jogou ${n} de ${rounds(all)}`,
    bonusMoves:
      "Todos pontuam como se fosse uma só corrida, então alguém mais rápido pode tirar o bônus de quem jogou antes.",
    ownGame: "Criar partida",
    refresh: "Atualizar",
    refreshed: (n) => `Atualizado. ${played(n)}.`,
    closed: { title: "Este desafio foi encerrado", text: "O prazo acabou, mas sempre há outra palavra." },
    missing: {
      title: "Esse desafio não existe",
      text: "Confira se o link está completo. Os desafios também são apagados algum tempo depois de encerrados.",
    },
    badToken: {
      title: "Este link privado não funciona",
      text: "Pode estar faltando uma parte. Copie de novo, até o fim.",
    },
    unreadable: "Não foi possível abrir o desafio",
    playToday: "Jogar a palavra de hoje",
    madeOf: {
      game: (at) => `Sua partida de ${moment(at)}`,
      word: (at) => `Sua palavra de ${moment(at)}`,
      homework: (at) => `Tarefa de ${moment(at)}`,
    },
    received: "Um desafio que você recebeu",
    noneKept: "Todos os seus desafios já terminaram.",
  },
  homework: {
    what: "Cada estudante joga as mesmas palavras novas com estas regras, uma só vez, quando quiser.",
    lastDay: "Último dia para jogar",
    // The abbreviated month brings its own full stop.
    badDay: (firstDay, lastDay) => `Escolha um dia entre ${dateOf(firstDay)} e ${dateOf(lastDay)}`,
    make: "Criar os links",
    earlier: "Tarefas anteriores",
    isSet: "A tarefa está pronta.",
    publicLink: "Link da turma",
    copyPublic: "Copiar link da turma",
    copyPrivate: "Copiar link privado",
    keepPrivate:
      "O link privado mostra os resultados e as palavras em qualquer dispositivo. Guarde-o e não o mostre à turma.",
    results: "Resultados da tarefa",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, ${number(finished)} até o fim.`,
    columns: ["Posição", "Nome", "Rodadas", "Acertos", "Pontos"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Por posição",
    byName: "Por nome",
    order: "As mais difíceis primeiro.",
  },
};
