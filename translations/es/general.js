import { number, ordinal } from "./grammar.js";

/** @type {typeof import("../en/general.js").general} */
export const general = {
  language: "es",
  direction: "ltr",
  number,
  ordinal,
  plus: (n) => `+${number(n)}`,
  minus: (n) => `−${number(n)}`,
  andMore: (n) => `y ${number(n)} más`,
  less: (setting) => `Reducir: ${setting}`,
  more: (setting) => `Aumentar: ${setting}`,
  close: "Cerrar",
  cancel: "Cancelar",
  reload: "Reintentar",
  toHome: "Inicio",
  loading: "Cargando…",
  notLoaded: {
    title: "No se pudo cargar",
    text: "Puede que no haya conexión o que el juego se acabe de actualizar.",
  },
  reconnecting: "Reconectando…",
  stillTrying: "El servidor está ocupado. Seguimos intentándolo…",
  mute: "Silenciar",
  unmute: "Activar el sonido",
  standings: "Clasificación",
  tabTitle: (subject, site) => `${subject} · ${site}`,
  legal: "Privacidad y aviso legal",
  reportAbuse: "Denunciar un abuso",

  lost: {
    elsewhere: {
      title: "Esta página no existe",
      text: "Revisa la dirección o escribe el código de una partida.",
    },
    join: { title: "Únete a una partida", text: "Escribe el código que ves en la pantalla del anfitrión." },
    tv: {
      title: "Muestra una partida en esta pantalla",
      text: "Escribe el código que ves en la pantalla del anfitrión.",
    },
  },
  refusals: {
    unreachable: "No hay conexión con el servidor. Revisa tu red y vuelve a intentarlo.",
    rate_limited: "Demasiadas cosas a la vez. Espera un momento y vuelve a intentarlo.",
    busy: "El servidor está lleno. Vuelve a intentarlo en un momento.",
    store_unavailable: "El servidor no puede guardar jugadas ahora. Vuelve a intentarlo en un momento.",
    lobby_not_found: "Ninguna partida tiene ese código. Confírmalo con el anfitrión.",
    lobby_locked: "El anfitrión bloqueó la partida y no puede entrar nadie más.",
    password_needed: "Para crear una partida aquí necesitas la contraseña correcta.",
  },
  otherRefusal: "Ahora no se puede hacer eso.",
  hardModeRule: "Modo difícil: deja las letras correctas en su lugar y usa todas las descubiertas.",
};
