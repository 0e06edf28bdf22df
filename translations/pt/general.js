import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "pt",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `e mais ${number(n)}`,
  less: (setting) => `Diminuir: ${setting}`,
  more: (setting) => `Aumentar: ${setting}`,
  close: "Fechar",
  cancel: "Cancelar",
  reload: "Tentar de novo",
  toHome: "Início",
  loading: "Carregando…",
  notLoaded: {
    title: "Não foi possível carregar",
    text: "A conexão pode ter caído, ou o jogo acabou de ser atualizado.",
  },
  reconnecting: "Reconectando…",
  stillTrying: "O servidor está ocupado. Ainda tentando…",
  mute: "Desligar o som",
  unmute: "Ligar o som",
  standings: "Classificação",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Privacidade e termos",
  reportAbuse: "Denunciar abuso",

  lost: {
    elsewhere: {
      title: "Esta página não existe",
      text: "Confira o endereço ou digite o código de uma partida.",
    },
    join: { title: "Entre em uma partida", text: "Digite o código que aparece na tela do anfitrião." },
    tv: { title: "Mostre uma partida nesta tela", text: "Digite o código que aparece na tela do anfitrião." },
  },
  refusals: {
    unreachable: "Sem contato com o servidor. Verifique sua conexão e tente de novo.",
    rate_limited: "Foi muita coisa de uma vez. Espere um pouco e tente de novo.",
    busy: "O servidor está cheio. Tente de novo daqui a pouco.",
    store_unavailable: "O servidor não consegue guardar jogadas agora. Tente de novo daqui a pouco.",
    lobby_not_found: "Nenhuma partida tem esse código. Confirme com o anfitrião.",
    lobby_locked: "O anfitrião trancou a partida e ninguém mais pode entrar.",
    password_needed: "Para criar uma partida aqui, é preciso ter a senha certa.",
  },
  otherRefusal: "Não dá para fazer isso agora.",
  hardModeRule: "Modo difícil: mantenha as letras certas no lugar e use todas as que descobriu.",
};
