import { dateOf, moment, number, plural, rounds, someOf } from "./grammar.js";

/** @import { OfNumber } from "../grammar.js" */

/** @type {OfNumber} */
const played = (n) =>
  n === 0
    ? "Aún no ha jugado nadie"
    : plural(n, { one: "Ha jugado # persona", other: "Han jugado # personas" });

/** @type {typeof import("../en/challenge.js").challenge} */
export const challenge = {
  challenge: {
    title: "Reto",
    making: "Creando tu enlace…",
    howItWorks:
      "Quien abra este enlace juega las mismas palabras y compite con los fantasmas de quienes jugaron antes.",
    link: "El enlace",
    seeTable: "Ver quién ha jugado",
    seeResults: "Ver los resultados",
    closing: (at) => `${at > Date.now() ? "Abierto hasta el" : "Se cerró el"} ${moment(at)}.`,
    invited: "¡Tienes un reto!",
    whoHasPlayed: (names) =>
      names.length === 0
        ? "Aún no ha jugado nadie, así que tú marcas el ritmo."
        : `${someOf(names)} ${plural(names.length, { one: "ya jugó estas palabras. ¡Compite con su fantasma!", other: "ya jugaron estas palabras. ¡Compite con sus fantasmas!" })}`,
    oneGo: "Tienes una sola oportunidad y el reloj arranca de inmediato.",
    toBeat: "Marcas a superar",
    begin: "Empezar el reto",
    resume: "Continuar",
    interrupted: "Dejaste la partida demasiado tiempo. Las rondas que terminaste siguen contando.",
    playedAgain: (n) =>
      `Te ausentaste mucho tiempo, así que el reto empieza de nuevo. ${plural(n, { one: "Tu primera ronda conserva", other: "Tus primeras # rondas conservan" })} los puntos de antes.`,
    place: (place, all) => `Estás en el puesto ${number(place)} de ${number(all)}`,
    played: (n) => (n === 1 ? "La marca a superar" : played(n)),
    partly: (n, all) => `Jugó ${n} de ${rounds(all)}`,
    bonusMoves:
      "Todos puntúan como en una misma carrera, así que alguien más rápido puede quitarle los puntos extra a quien jugó antes.",
    ownGame: "Crear partida",
    refresh: "Actualizar",
    refreshed: (n) => `Actualizado. ${played(n)}.`,
    closed: { title: "Este reto ya se cerró", text: "Se acabó el plazo, pero siempre hay otra palabra." },
    missing: {
      title: "Ese reto no existe",
      text: "Revisa que el enlace esté completo. Además, los retos se borran un tiempo después de cerrarse.",
    },
    badToken: {
      title: "Este enlace privado no funciona",
      text: "Puede que le falte una parte. Cópialo de nuevo, hasta el final.",
    },
    unreadable: "No se puede abrir este reto",
    playToday: "Jugar la palabra de hoy",
    madeOf: {
      game: (at) => `Tu partida del ${moment(at)}`,
      word: (at) => `Tu palabra del ${moment(at)}`,
      homework: (at) => `Tarea creada el ${moment(at)}`,
    },
    received: "Un reto que recibiste",
    noneKept: "Todos tus retos han terminado.",
  },
  homework: {
    what: "Cada estudiante juega las mismas palabras nuevas con estas reglas, una sola vez y cuando quiera.",
    lastDay: "Último día para jugar",
    badDay: (firstDay, lastDay) => `Elige un día entre el ${dateOf(firstDay)} y el ${dateOf(lastDay)}.`,
    make: "Crear los enlaces",
    earlier: "Tareas anteriores",
    isSet: "La tarea está lista.",
    publicLink: "Enlace para la clase",
    copyPublic: "Copiar enlace de la clase",
    copyPrivate: "Copiar enlace privado",
    keepPrivate:
      "El enlace privado muestra los resultados y las palabras en cualquier dispositivo. Guárdalo y no lo compartas con tus estudiantes.",
    results: "Resultados de la tarea",
    progress: (all, finished) =>
      all === finished ? `${played(all)}.` : `${played(all)}, ${number(finished)} hasta el final.`,
    columns: ["Puesto", "Nombre", "Rondas", "Aciertos", "Puntos"],
    outOf: (n, all) => `${n}/${all}`,
    byPlace: "Por puesto",
    byName: "Por nombre",
    order: "Primero las más difíciles.",
  },
};
