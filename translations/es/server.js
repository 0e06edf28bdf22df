import {
  characters,
  clues,
  days,
  isolated,
  letters,
  listOfNumbers,
  number,
  players,
  plural,
  rooms,
  rounds,
  words,
} from "./grammar.js";

const tryAgain = "Vuelve a intentarlo en un momento.";
const saveAsCsv = "Guárdalo como CSV o pega las palabras.";
const saveAsTable = "Guárdalo como CSV o .xlsx, o pega las palabras.";
const pickEncoding = "Elige su codificación, guárdalo como CSV UTF-8 o pega las palabras.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Tu red ya llegó al límite de ${plural(challenges, { one: "# reto", other: "# retos" })}. Cada reto deja de contar 30 días después de cerrarse.`,
    address_full_of_connections: "Hay demasiadas conexiones abiertas desde tu red. Cierra algunas pestañas.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Tu red ya llegó al límite de ${plural(lobbies, { one: "# sala guardada", other: "# salas guardadas" })}. Borra una o deja de guardarla.`,
    address_full_of_lists: ({ mib }) =>
      `Tu red ya llegó al límite de ${number(mib)} MiB en listas de palabras. Cada sala libera su parte tras dos horas sin actividad.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Tu red ya llegó al límite de ${rooms(lobbies)}. Cada sala deja de contar tras dos horas sin actividad.`,
    address_waiting: `Hay demasiadas solicitudes de tu red en espera. ${tryAgain}`,
    articles_dropped: ({ words: n }) => `Se quitó el artículo o el «to» de ${words(n)}.`,
    board_damaged: "Ese tablero está dañado o es de otra sala. Empieza uno nuevo.",
    body_too_large: ({ kib }) => `Es demasiado grande para enviarlo: el máximo es ${number(kib)} KiB.`,
    bot_cannot_host: "Un bot no puede ser anfitrión.",
    bot_takes_no_help: "Solo las personas pueden recibir ayuda. Elige un bot de otro nivel.",
    cells_too_large: ({ kib }) =>
      `Las celdas de este archivo suman más de ${number(kib)} KiB de texto. Deja solo las palabras y sus pistas.`,
    challenge_closed: "Este reto ya se cerró.",
    challenge_full: ({ runs }) => `Este reto ya llegó a su límite de ${players(runs)}.`,
    challenge_is_fixed: "Un reto se juega una sola vez, a solas y tal como se creó.",
    closing_out_of_range: ({ days: n }) =>
      `Elige una fecha de cierre futura, dentro de ${days(n)} como máximo.`,
    clues_cut: ({ clues: n, characters: most }) => `Hubo que recortar ${clues(n)} a ${characters(most)}.`,
    clues_need_column: "Para usar pistas, elige una sola columna de palabras.",
    code_in_use: "Ese código ya está en uso.",
    copies_missing: ({ copies, letter }) =>
      `Modo difícil: tu intento debe llevar ${plural(copies, { one: "# vez", other: "# veces" })} la ${isolated(letter)}.`,
    creators_seat: "Solo quien creó la sala puede cambiar su propio lugar.",
    crowd_off: "El anfitrión no ha permitido que el público juegue.",
    emoji_only: "Entre desconocidos solo se pueden usar emojis.",
    encoding_assumed: "Si las tildes se ven mal, elige una codificación distinta de Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name}: escribe un número entero de ${number(min)} a ${number(max)}.`,
    file_is_archive: `Este archivo es un documento, un archivo comprimido o una hoja de cálculo dañada o que no es .xlsx. ${saveAsTable}`,
    file_is_binary: `Este archivo es binario, no texto simple. ${saveAsCsv}`,
    file_is_office: `Este archivo es una hoja de cálculo o un documento de formato antiguo, o tiene contraseña. ${saveAsTable}`,
    file_is_pdf: `Este archivo es un PDF, no texto simple. ${saveAsCsv}`,
    file_is_picture: `Este archivo es una imagen, no texto simple. ${saveAsCsv}`,
    file_is_rich_text: `Este archivo es texto con formato, no texto simple. ${saveAsCsv}`,
    file_is_web_page: `Este archivo es una página web, no texto simple. ${saveAsCsv}`,
    file_is_xml: `Este archivo es XML, no texto simple. ${saveAsCsv}`,
    foreign_letters: ({ language, letters: found }) =>
      `Algunas letras (${isolated(found)}) no son del alfabeto del idioma elegido, ${isolated(language)}. Revisa el idioma y la codificación.`,
    game_not_kept: "Aquí no se guarda ninguna partida terminada con ese número.",
    game_running: "Ya hay una partida en curso.",
    headers_too_large: ({ kib, count }) =>
      `Tu navegador envió demasiados datos adicionales (máximo: ${number(kib)} KiB y ${plural(count, { one: "# elemento", other: "# elementos" })}). Prueba a borrar las cookies de este sitio.`,
    heir_away: "Esa persona está ausente. Cédele el mando cuando vuelva.",
    host_only: "Solo el anfitrión puede hacer eso.",
    is_out: ({ mode }) => `${mode}: ya estás fuera de esta partida.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name}: en ${isolated(language)} solo puedes elegir entre ${listOfNumbers(lengths)}, porque hay muy pocas palabras de otras longitudes.`,
    letter_missing: ({ letter }) => `Modo difícil: tu intento debe llevar la ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Modo difícil: la letra ${position} debe ser ${isolated(letter)}.`,
    list_in_game: "La lista de palabras solo se puede cambiar entre partidas.",
    list_is_empty: "La lista está vacía. Escribe una palabra en cada línea.",
    list_is_json: ({ line }) =>
      `Parece JSON, pero en la línea ${line} tiene un error o se corta. Guárdalo como CSV o pega solo las palabras.`,
    lobby_busy: `Esta sala está saturada. ${tryAgain}`,
    lobby_failed: "El servidor no pudo hacer funcionar esta sala.",
    lobby_full: ({ seats }) =>
      `La sala está llena: tiene ${plural(seats, { one: "# lugar", other: "# lugares" })}.`,
    lobby_locked: "El anfitrión bloqueó esta sala.",
    lobby_restarting: `La sala se está reiniciando. ${tryAgain}`,
    maybe_column: ({ column }) => `Puede que las palabras estén en la columna ${column}.`,
    maybe_every_column: "Puede que haya palabras en todas las columnas.",
    maybe_header: "Puede que la primera fila sea un encabezado.",
    maybe_no_header: "Puede que la primera fila sea una palabra.",
    moved_on: "La partida ya avanzó.",
    name_blank: "El nombre necesita al menos un carácter visible.",
    name_locked: "Solo el anfitrión puede cambiar tu nombre.",
    name_rude: "Ese nombre no se permite en esta partida. Elige otro.",
    name_taken: "Alguien ya tiene ese nombre o uno muy parecido. Elige otro.",
    name_tells_answer: "Ese nombre revelaría la respuesta.",
    name_too_long: ({ characters: most, bytes }) =>
      `El nombre puede tener como máximo ${characters(most)} (${number(bytes)} bytes).`,
    no_board: "Diriges la partida sin tablero.",
    no_crowd_word: "No hay palabras para el público con la longitud de esta ronda.",
    no_free_code: "No se encontró ningún código libre. Vuelve a intentarlo.",
    no_free_seat: `No se encontró ningún lugar libre. ${tryAgain}`,
    no_game: "No hay ninguna partida en curso.",
    no_game_ended: "Aquí aún no ha terminado ninguna partida.",
    no_players: "Una partida necesita al menos un jugador.",
    no_round: "No hay ninguna ronda en curso.",
    no_seat: "Ya no tienes lugar en esta sala. Vuelve a unirte.",
    no_such_address: "No hay nada en esta dirección.",
    no_such_challenge:
      "Ese reto no existe. Revisa el enlace; los retos se borran un tiempo después de cerrarse.",
    no_such_column: ({ column, columns }) =>
      `No existe la columna ${column}: el archivo tiene ${number(columns)}.`,
    no_such_lobby: "Esa sala no existe. Revisa el código; las salas se borran tras dos horas sin actividad.",
    no_such_player: "Esa persona no está en esta sala.",
    no_teams: "En esta sala se juega sin equipos.",
    no_word_played: "En esa partida no jugaste ninguna palabra que puedas compartir.",
    no_words: ({ line, text, why }) =>
      `No se encontró ninguna palabra de 2 a 12 letras. La línea ${line} dice «${isolated(text)}». ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `No se encontró ninguna palabra de 2 a 12 letras bajo «${isolated(header)}». La línea ${line} dice «${isolated(text)}». ${why}`,
    not_admin_token: "Hace falta la clave de administración correcta.",
    not_an_answer: "Solo se puede crear un reto con una de las palabras del juego en ese idioma.",
    not_in_list: "Esa palabra no está en la lista.",
    not_its_token: "Hace falta el enlace privado de este reto.",
    not_letters: "Un intento solo puede llevar letras.",
    old_encoding: `Este archivo usa una codificación antigua y sus letras podrían leerse mal. ${pickEncoding}`,
    only_a_header: "Hay un encabezado, pero ninguna palabra debajo.",
    other_puzzle: "Ese intento era para otra palabra.",
    other_round: "Ese intento era para otra ronda.",
    other_row: ({ row, next_row }) => `Ese intento era para la fila ${row}; estás en la fila ${next_row}.`,
    others_list: "Solo el anfitrión que puso la lista puede verla.",
    others_seat: "Solo el anfitrión puede hacer cambios a otra persona.",
    out_of_range: ({ name, min, max }) =>
      `${name}: escribe un número entero de ${number(min)} a ${number(max)}.`,
    own_seat_only: "Nadie puede cambiar el avatar de otra persona ni decir por ella que quiere empezar.",
    owner_only: "Solo puede hacerlo quien creó la sala o un anfitrión que haya nombrado.",
    password_needed: "Para crear una partida aquí necesitas una contraseña.",
    paused: "La partida está en pausa.",
    plays_next_game: "Esta partida te toca mirar; juegas en la revancha.",
    plays_next_round: "Juegas desde la próxima ronda.",
    quick_match_off: "Este servidor no tiene partidas rápidas.",
    read_column: ({ header }) => `Se leyó como tabla, usando solo la columna «${isolated(header)}».`,
    read_columns: ({ header }) =>
      `Se leyó como tabla, usando solo la columna «${isolated(header)}» y otras similares.`,
    read_first_parts: "Se leyó como palabras con definiciones, usando solo la primera parte de cada línea.",
    read_json: "Se leyó como lista en JSON.",
    read_lines: "Se leyó como lista con una palabra en cada línea.",
    read_numbered_column: ({ column }) => `Se leyó como tabla, usando solo la columna ${column}.`,
    read_one_line: "Se leyó como lista de palabras en una sola línea.",
    read_row: ({ header }) => `Se leyó como tabla, usando solo la fila «${isolated(header)}».`,
    read_rows: ({ header }) =>
      `Se leyó como tabla, usando solo la fila «${isolated(header)}» y otras similares.`,
    read_second_parts: "Se leyó como palabras con definiciones, usando solo la segunda parte de cada línea.",
    read_sheet: ({ sheet }) => `La hoja es «${isolated(sheet)}».`,
    read_spaced_words: "Se leyó como lista de palabras separadas por espacios.",
    read_whole_lines: "Se leyó como lista, usando todas las palabras de cada línea.",
    rename_after_solving: "Ya acertaste en esta ronda, así que podrás cambiar tu nombre cuando termine.",
    request_failed: "Algo falló en el servidor.",
    request_too_slow: ({ seconds }) =>
      `El envío tardó más de ${number(seconds)} s. Revisa tu conexión y vuelve a intentarlo.`,
    rightful_hosts_seat: "Solo puede cambiar ese lugar el anfitrión nombrado por quien creó la sala.",
    round_finished: "Ya terminaste esta ronda.",
    round_not_ended: "En la última partida no ha terminado ninguna ronda con ese número.",
    round_not_played: "El resumen de esa ronda es solo para quienes la jugaron.",
    same_column: "Las palabras y sus pistas no pueden estar en la misma columna.",
    seat_in_game: "Eso solo se puede cambiar entre partidas.",
    server_behind: `El servidor tiene demasiado trabajo pendiente. ${tryAgain}`,
    server_full_of_challenges: "En este servidor no caben más retos. Vuelve a intentarlo otro día.",
    server_full_of_connections: `El servidor no admite más conexiones. ${tryAgain}`,
    server_full_of_kept_lobbies:
      "Este servidor no tiene espacio para guardar otra sala. Puedes jugar sin guardarla.",
    server_full_of_lists: "En este servidor no caben más listas de palabras. Vuelve a intentarlo más tarde.",
    server_full_of_lobbies: "En este servidor no caben más salas. Vuelve a intentarlo más tarde.",
    server_restarting: `El servidor se está reiniciando. ${tryAgain}`,
    settings_in_game: "Durante una partida solo se pueden cambiar el bloqueo y el número de lugares.",
    skip_above_header: "Está encima del encabezado de la tabla.",
    skip_damaged: "Una letra se dañó al guardar el archivo.",
    skip_empty_cell: "Esta fila no tiene nada en la columna de palabras.",
    skip_heading: "Parece un título o un encabezado.",
    skip_no_letters: "No tiene letras.",
    skip_not_letters: "Tiene un carácter que no es una letra.",
    skip_repeated_header: "Repite el encabezado de la tabla.",
    skip_several_words: "Es más de una palabra.",
    skip_too_long: "Tiene más de 12 letras.",
    skip_too_short: "Tiene menos de 2 letras.",
    skip_total: "Parece el total de la tabla.",
    store_unavailable: `El servidor no puede guardar partidas ahora. ${tryAgain}`,
    token_needed: "Para hacer eso tienes que unirte a la partida.",
    too_few_players: ({ mode, players: n }) => `El modo ${mode} necesita al menos ${players(n)}.`,
    too_few_teams: ({ mode, players: n }) =>
      `El modo ${mode} necesita al menos ${plural(n, { one: "# equipo", other: "# equipos" })} con jugadores.`,
    too_few_words: ({ rounds: n, words: has }) =>
      `Para ${rounds(n)} necesitas ${words(n)} y tu lista tiene ${number(has)}. Añade palabras o juega menos rondas.`,
    too_many_games: "Se crearon demasiadas partidas desde tu red. Espera un momento.",
    too_many_moves: "Llegaron demasiadas jugadas desde tu red. Espera un momento.",
    too_many_requests: "Demasiadas cosas a la vez. Espera un momento.",
    too_many_wrong_codes:
      "Llegaron demasiados códigos incorrectos desde tu red. Revisa el código y espera un momento.",
    too_many_wrong_secrets: "Hubo demasiados intentos fallidos desde tu red. Espera un momento.",
    unlikely_encoding: ({ text, language }) =>
      `Leído como Windows-1252, este archivo contiene «${isolated(text)}», con una letra que no es del alfabeto del idioma elegido, ${isolated(language)}. ${pickEncoding}`,
    word_length: ({ length }) => `La palabra tiene ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Este archivo está dañado: no se puede leer su parte «${isolated(part)}». ${saveAsCsv}`,
    workbook_is_empty: "Ninguna hoja visible de este archivo tiene palabras.",
    workbook_too_large: ({ mib }) =>
      `Descomprimido, este archivo ocupa más de ${number(mib)} MiB. Guarda la hoja de palabras como CSV o pega las palabras.`,
    wrong_password: "Esa no es la contraseña.",
  },
};
