import { isolated, moment, plural } from "./grammar.js";

/** @type {typeof import("../en/site.js").site} */
export const site = {
  abuse: {
    how: "Quien administra este sitio recibe el código de la partida y lo que elijas aquí. No se avisa a nadie de la partida.",
    about: {
      label: "¿Cuál es el problema?",
      options: { name: "Un nombre", words: "Palabras o pistas", behaviour: "Trampas o spam" },
    },
    who: "¿Quién?",
    nobody: "Nadie en particular",
    send: "Enviar la denuncia",
    sent: "Gracias. Tu denuncia se envió.",
  },
  admin: {
    title: "Administración",
    token: "Clave de administración",
    enter: "Entrar",
    wrongToken: "Esa no es la clave de administración.",
    leave: "Olvidar la clave",
    refresh: "Actualizar",
    reports: "Denuncias de abuso",
    noReports: "Nadie ha denunciado nada.",
    reported: (times, at) => `${plural(times, { one: "# denuncia", other: "# denuncias" })}, ${moment(at)}`,
    look: "Ver",
    dismiss: "Descartar",
    lobbies: "Salas y retos",
    noLobbies: "No hay nada.",
    find: "Buscar",
    code: "Un código o un enlace",
    more: "Ver más",
    purposes: {
      hosted: "Sala",
      quick_match: "Partida rápida",
      attempt: "Partida de reto",
      challenge: "Reto",
    },
    phases: { waiting: "en espera", countdown: "en juego", playing: "en juego", finished: "terminada" },
    kept: "guardada",
    damaged: "con daños",
    present: (n) => plural(n, { one: "# presente", other: "# presentes" }),
    close: "Cerrar",
    closeNamed: (code) => `Cerrar ${code}`,
    confirmClose: (code) => ({
      title: `¿Cerrar ${isolated(code)}?`,
      text: "Termina ahora para todos. El enlace, los lugares y los puntos se pierden para siempre.",
      yes: "Cerrar",
    }),
    closed: (code) => `Se cerró ${isolated(code)}.`,
  },
};
