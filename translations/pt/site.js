import { isolated, moment, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Quem administra este site recebe o código da partida e o que você escolher aqui. Ninguém na partida fica sabendo.",
    about: {
      label: "Qual é o problema?",
      options: { name: "Um nome", words: "Palavras ou dicas", behaviour: "Trapaça ou spam" },
    },
    who: "Quem?",
    nobody: "Ninguém em especial",
    send: "Enviar a denúncia",
    sent: "Agradecemos. Sua denúncia foi enviada.",
  },
  admin: {
    title: "Administração",
    token: "Chave de administração",
    enter: "Entrar",
    wrongToken: "Essa não é a chave de administração.",
    leave: "Esquecer a chave",
    refresh: "Atualizar",
    reports: "Denúncias de abuso",
    noReports: "Ninguém denunciou nada.",
    reported: (times, at) => `${plural(times, { one: "# denúncia", other: "# denúncias" })}, ${moment(at)}`,
    look: "Ver",
    dismiss: "Descartar",
    lobbies: "Salas e desafios",
    noLobbies: "Não há nada.",
    find: "Procurar",
    code: "Um código ou um link",
    more: "Ver mais",
    purposes: {
      hosted: "Sala",
      quick_match: "Partida rápida",
      attempt: "Partida de desafio",
      challenge: "Desafio",
    },
    phases: { waiting: "em espera", countdown: "em jogo", playing: "em jogo", finished: "terminada" },
    kept: "guardada",
    damaged: "com danos",
    present: (n) => plural(n, { one: "# presente", other: "# presentes" }),
    close: "Fechar",
    closeNamed: (code) => `Fechar ${code}`,
    confirmClose: (code) => ({
      title: `Fechar ${isolated(code)}?`,
      text: "Termina agora para todos. O link, as vagas e os pontos se perdem para sempre.",
      yes: "Fechar",
    }),
    closed: (code) => `Você fechou ${isolated(code)}.`,
  },
};
