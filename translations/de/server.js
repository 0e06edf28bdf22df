import {
  isolated,
  lettersAsObject,
  listOfNumbers,
  number,
  people,
  plural,
  rounds,
  words,
} from "./grammar.js";

const soon = "Versuch es gleich noch mal.";
const saveAsCsv = "Speichere sie als CSV oder füge die Wörter ein.";
const saveAsWorkbook = "Speichere sie als CSV oder .xlsx oder füge die Wörter ein.";
const pickEncoding = "Wähle ihre Kodierung, speichere sie als CSV UTF-8 oder füge die Wörter ein.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Pro Internetanschluss ${plural(challenges, { one: "ist # Challenge", other: "sind # Challenges" })} möglich, und bei deinem ist kein Platz mehr. Jede gibt ihren Platz 30 Tage nach ihrem Ende frei.`,
    address_full_of_connections:
      "Von deinem Internetanschluss sind zu viele Verbindungen offen. Schließe ein paar Tabs.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Pro Internetanschluss kann man ${plural(lobbies, { one: "# Raum", other: "# Räume" })} behalten, und bei deinem ist kein Platz mehr. Lösche einen oder schalte dort „Raum behalten“ aus.`,
    address_full_of_lists: ({ mib }) =>
      `Pro Internetanschluss ist Platz für ${number(mib)} MiB an Wortlisten, und bei deinem ist er aufgebraucht. Eine Lobby gibt ihren Anteil nach zwei Stunden ohne Aktivität frei.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Pro Internetanschluss ${plural(lobbies, { one: "ist # Lobby", other: "sind # Lobbys" })} möglich, und bei deinem ist kein Platz mehr. Eine Lobby gibt ihren Platz nach zwei Stunden ohne Aktivität frei.`,
    address_waiting: `Von deinem Internetanschluss warten schon zu viele solcher Anfragen. ${soon}`,
    articles_dropped: ({ words: n }) =>
      `Bei ${plural(n, { one: "# Wort", other: "# Wörtern" })} wurde ein Artikel oder „to“ weggelassen.`,
    board_damaged: "Dieses Spielfeld wurde verändert oder stammt aus einer anderen Lobby. Fang von vorn an.",
    body_too_large: ({ kib }) => `Das ist zu groß. Erlaubt sind höchstens ${number(kib)} KiB.`,
    bot_cannot_host: "Ein Bot kann nicht Host sein.",
    bot_takes_no_help: "Hilfe gibt es nur für Menschen. Wähle stattdessen eine andere Bot-Stufe.",
    cells_too_large: ({ kib }) =>
      `Die Zellen dieser Datei enthalten mehr als ${number(kib)} KiB Text. Behalte nur die Wörter und ihre Tipps.`,
    challenge_closed: "Diese Challenge ist beendet.",
    challenge_full: ({ runs }) => `Diese Challenge ist voll: Sie hat nur Platz für ${people(runs)}.`,
    challenge_is_fixed: "Eine Challenge spielt man einmal, allein und nach den vorgegebenen Regeln.",
    closing_out_of_range: ({ days }) =>
      `Das Ende muss in der Zukunft liegen, aber höchstens ${plural(days, { one: "# Tag", other: "# Tage" })} entfernt.`,
    clues_cut: ({ clues, characters }) =>
      `${plural(clues, { one: "# Tipp musste", other: "# Tipps mussten" })} auf ${number(characters)} Zeichen gekürzt werden.`,
    clues_need_column: "Für Tipps müssen die Wörter in einer einzigen Spalte stehen. Wähle diese Spalte aus.",
    code_in_use: "Dieser Code ist schon vergeben.",
    copies_missing: ({ copies, letter }) =>
      `Profimodus: Dein Versuch muss ${number(copies)}-mal ${isolated(letter)} enthalten.`,
    creators_seat: "Diesen Platz kann nur ändern, wer die Lobby erstellt hat.",
    crowd_off: "Der Host lässt das Publikum nicht mitspielen.",
    emoji_only: "Unter Unbekannten gibt es nur Emojis.",
    encoding_assumed:
      "Wenn Umlaute oder Akzente falsch aussehen, wähle eine andere Kodierung als Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `„${name}“ muss eine ganze Zahl von ${number(min)} bis ${number(max)} sein.`,
    file_is_archive: `Diese Datei ist ein Dokument, ein Archiv oder eine Arbeitsmappe, die beschädigt oder keine .xlsx-Datei ist. ${saveAsWorkbook}`,
    file_is_binary: `Diese Datei enthält Steuerzeichen und ist kein reiner Text. ${saveAsCsv}`,
    file_is_office: `Diese Datei hat ein älteres Office-Format oder ein Passwort. ${saveAsWorkbook}`,
    file_is_pdf: `Diese Datei ist ein PDF, kein reiner Text. ${saveAsCsv}`,
    file_is_picture: `Diese Datei ist ein Bild, kein reiner Text. ${saveAsCsv}`,
    file_is_rich_text: `Diese Datei ist formatierter Text (RTF), kein reiner Text. ${saveAsCsv}`,
    file_is_web_page: `Diese Datei ist eine Webseite, kein reiner Text. ${saveAsCsv}`,
    file_is_xml: `Diese Datei ist XML, kein reiner Text. ${saveAsCsv}`,
    foreign_letters: ({ language, letters }) =>
      `Einige Buchstaben (${isolated(letters)}) gehören nicht zum Alphabet der Sprache ${isolated(language)}. Prüfe die Sprache und die Kodierung.`,
    game_not_kept: "Hier ist kein beendetes Spiel mit dieser Nummer gespeichert.",
    game_running: "Es läuft schon ein Spiel.",
    headers_too_large: ({ kib, count }) =>
      `Dein Browser sendet zu viele Zusatzdaten (Grenze: ${number(kib)} KiB, ${plural(count, { one: "# Angabe", other: "# Angaben" })}). Es kann helfen, die Cookies dieser Seite zu löschen.`,
    heir_away: "Diese Person ist gerade abwesend. Übergib, wenn sie zurück ist.",
    host_only: "Das kann nur der Host.",
    is_out: ({ mode }) => `Modus ${mode}: Du bist ausgeschieden.`,
    length_not_offered: ({ name, lengths, language }) =>
      `„${name}“: Für ${isolated(language)} gibt es nur die Längen ${listOfNumbers(lengths)}. Für andere fehlen die Wörter.`,
    letter_missing: ({ letter }) => `Profimodus: Dein Versuch muss ${isolated(letter)} enthalten.`,
    letter_moved: ({ position, letter }) =>
      `Profimodus: Buchstabe ${position} muss ${isolated(letter)} sein.`,
    list_in_game: "Die Wortliste lässt sich nur zwischen den Spielen ändern.",
    list_is_empty: "Die Liste ist leer. Schreib in jede Zeile ein Wort.",
    list_is_json: ({ line }) =>
      `Die Liste sieht aus wie JSON, hat aber in Zeile ${line} einen Fehler oder bricht dort ab. Speichere sie als CSV oder füge nur die Wörter ein.`,
    lobby_busy: `In dieser Lobby ist gerade zu viel los. ${soon}`,
    lobby_failed: "Der Server hat ein Problem mit dieser Lobby.",
    lobby_full: ({ seats }) =>
      plural(seats, { one: "Der einzige Platz ist belegt.", other: "Alle # Plätze sind belegt." }),
    lobby_locked: "Der Host hat diese Lobby gesperrt.",
    lobby_restarting: `Die Lobby startet neu. ${soon}`,
    maybe_column: ({ column }) => `Die Wörter stehen vielleicht in Spalte ${column}.`,
    maybe_every_column: "Vielleicht sind alle Spalten gemeint.",
    maybe_header: "Die erste Zeile ist vielleicht eine Kopfzeile.",
    maybe_no_header: "Die erste Zeile ist vielleicht schon ein Wort.",
    moved_on: "Das Spiel ist schon weiter.",
    name_blank: "Ein Name braucht mindestens ein sichtbares Zeichen.",
    name_locked: "Nur der Host kann deinen Namen ändern.",
    name_rude: "Dieser Name ist in diesem Spiel nicht erlaubt. Wähle einen anderen.",
    name_taken: "Hier heißt schon jemand so oder ganz ähnlich. Wähle einen anderen Namen.",
    name_tells_answer: "Dieser Name würde die Lösung verraten.",
    name_too_long: ({ characters, bytes }) =>
      `Ein Name darf höchstens ${number(characters)} Zeichen (${number(bytes)} Byte) lang sein.`,
    no_board: "Du leitest das Spiel und hast kein Spielfeld.",
    no_crowd_word: "Für das Publikum gibt es kein Wort in der Länge dieser Runde.",
    no_free_code: "Es wurde kein freier Code gefunden. Versuch es noch mal.",
    no_free_seat: `Es wurde kein freier Platz gefunden. ${soon}`,
    no_game: "Gerade läuft kein Spiel.",
    no_game_ended: "Hier ist noch kein Spiel zu Ende gegangen.",
    no_players: "Mindestens eine Person muss mitspielen.",
    no_round: "Gerade läuft keine Runde.",
    no_seat: "Du hast in dieser Lobby keinen Platz. Tritt noch mal bei.",
    no_such_address: "Unter dieser Adresse gibt es nichts.",
    no_such_challenge:
      "Diese Challenge gibt es nicht. Prüfe den Link. Challenges werden einige Zeit nach ihrem Ende gelöscht.",
    no_such_column: ({ column, columns }) =>
      `Spalte ${column} gibt es nicht: Die Datei hat ${plural(columns, { one: "# Spalte", other: "# Spalten" })}.`,
    no_such_lobby:
      "Diese Lobby gibt es nicht. Prüfe den Code. Lobbys werden nach zwei Stunden ohne Aktivität gelöscht.",
    no_such_player: "Diese Person ist nicht in dieser Lobby.",
    no_teams: "Diese Lobby spielt ohne Teams.",
    no_word_played: "In diesem Spiel hast du kein Wort gespielt, das du weitergeben könntest.",
    no_words: ({ line, text, why }) =>
      `Kein Wort mit 2 bis 12 Buchstaben gefunden. In Zeile ${line} steht „${isolated(text)}“. ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `Unter „${isolated(header)}“ steht kein Wort mit 2 bis 12 Buchstaben. In Zeile ${line} steht „${isolated(text)}“. ${why}`,
    not_admin_token: "Dafür brauchst du das Admin-Token.",
    not_an_answer: "Eine Challenge geht nur mit einem Lösungswort dieser Sprache.",
    not_in_list: "Das steht nicht in der Wortliste.",
    not_its_token: "Dafür brauchst du den privaten Link dieser Challenge.",
    not_letters: "Ein Versuch darf nur Buchstaben enthalten.",
    old_encoding: `Diese Datei hat eine ältere Kodierung, ihre Buchstaben lassen sich nicht sicher lesen. ${pickEncoding}`,
    only_a_header: "Es gibt eine Kopfzeile, aber keine Wörter darunter.",
    other_puzzle: "Dieser Versuch war für ein anderes Wort.",
    other_round: "Dieser Versuch war für eine andere Runde.",
    other_row: ({ row, next_row }) =>
      `Dieser Versuch war für Zeile ${row}, du bist aber in Zeile ${next_row}.`,
    others_list: "Die Liste kann nur der Host lesen, von dem sie stammt.",
    others_seat: "Nur der Host kann die Plätze anderer ändern.",
    out_of_range: ({ name, min, max }) =>
      `„${name}“ muss eine ganze Zahl von ${number(min)} bis ${number(max)} sein.`,
    own_seat_only: "Du kannst nur deinen eigenen Avatar ändern und nur dich selbst bereit melden.",
    owner_only: "Das kann nur, wer den Raum erstellt hat oder von dieser Person zum Host gemacht wurde.",
    password_needed: "Um hier ein Spiel zu erstellen, brauchst du ein Passwort.",
    paused: "Das Spiel ist pausiert.",
    plays_next_game: "Bei diesem Spiel schaust du zu, bei der Revanche spielst du mit.",
    plays_next_round: "Du spielst ab der nächsten Runde mit.",
    quick_match_off: "Auf diesem Server gibt es keine schnellen Spiele.",
    read_column: ({ header }) => `Als Tabelle gelesen, nur die Spalte „${isolated(header)}“.`,
    read_columns: ({ header }) => `Als Tabelle gelesen, nur die Spalte „${isolated(header)}“ und ähnliche.`,
    read_first_parts: "Als Wörter mit Erklärungen gelesen, nur der erste Teil jeder Zeile.",
    read_json: "Als JSON-Liste gelesen.",
    read_lines: "Als Liste mit einem Wort pro Zeile gelesen.",
    read_numbered_column: ({ column }) => `Als Tabelle gelesen, nur Spalte ${column}.`,
    read_one_line: "Als Liste von Wörtern in einer Zeile gelesen.",
    read_row: ({ header }) => `Als Tabelle gelesen, nur die Zeile „${isolated(header)}“.`,
    read_rows: ({ header }) => `Als Tabelle gelesen, nur die Zeile „${isolated(header)}“ und ähnliche.`,
    read_second_parts: "Als Wörter mit Erklärungen gelesen, nur der zweite Teil jeder Zeile.",
    read_sheet: ({ sheet }) => `Das Tabellenblatt ist „${isolated(sheet)}“.`,
    read_spaced_words: "Als Liste von Wörtern mit Leerzeichen dazwischen gelesen.",
    read_whole_lines: "Als Liste gelesen, mit allen Wörtern jeder Zeile.",
    rename_after_solving: "Du hast das Wort schon gelöst. Deinen Namen kannst du nach der Runde ändern.",
    request_failed: "Auf dem Server ist etwas schiefgegangen.",
    request_too_slow: ({ seconds }) =>
      `Das Senden hat länger als ${number(seconds)} s gedauert. Prüfe deine Verbindung.`,
    rightful_hosts_seat: "Diesen Platz kann nur der ernannte Host selbst ändern.",
    round_finished: "Du bist mit dieser Runde fertig.",
    round_not_ended: "Im letzten Spiel ist keine Runde mit dieser Nummer zu Ende gegangen.",
    round_not_played: "Die Auswertung dieser Runde sieht nur, wer sie gespielt hat.",
    same_column: "Wörter und Tipps können nicht in derselben Spalte stehen.",
    seat_in_game: "Das lässt sich nur zwischen den Spielen ändern.",
    server_behind: `Der Server hat gerade zu viel zu tun. ${soon}`,
    server_full_of_challenges:
      "Dieser Server hat keinen Platz für weitere Challenges. Versuch es an einem anderen Tag.",
    server_full_of_connections: `Der Server kann keine weiteren Verbindungen annehmen. ${soon}`,
    server_full_of_kept_lobbies:
      "Dieser Server kann keinen weiteren Raum behalten. Spielen kannst du trotzdem.",
    server_full_of_lists:
      "Dieser Server hat keinen Platz für weitere Wortlisten. Versuch es später noch mal.",
    server_full_of_lobbies: "Dieser Server hat keinen Platz für weitere Lobbys. Versuch es später noch mal.",
    server_restarting: `Der Server startet neu. ${soon}`,
    settings_in_game: "Während eines Spiels lassen sich nur die Sperre und die Zahl der Plätze ändern.",
    skip_above_header: "Das steht über der Kopfzeile der Tabelle.",
    skip_damaged: "Beim Speichern der Datei wurde ein Buchstabe beschädigt.",
    skip_empty_cell: "In dieser Zeile ist die Spalte mit den Wörtern leer.",
    skip_heading: "Das sieht aus wie ein Titel oder eine Überschrift.",
    skip_no_letters: "Das enthält keine Buchstaben.",
    skip_not_letters: "Das enthält ein Zeichen, das kein Buchstabe ist.",
    skip_repeated_header: "Das wiederholt die Kopfzeile der Tabelle.",
    skip_several_words: "Das ist mehr als ein Wort.",
    skip_too_long: "Das hat mehr als 12 Buchstaben.",
    skip_too_short: "Das hat weniger als 2 Buchstaben.",
    skip_total: "Das sieht aus wie die Summenzeile der Tabelle.",
    store_unavailable: `Der Server kann gerade keine Spiele speichern. ${soon}`,
    token_needed: "Dafür brauchst du einen Platz in diesem Spiel. Tritt zuerst bei.",
    too_few_players: ({ mode, players }) => `Modus ${mode}: Dafür braucht es mindestens ${people(players)}.`,
    too_few_teams: ({ mode, players }) =>
      `Modus ${mode}: Dafür braucht es mindestens ${plural(players, { one: "# besetztes Team", other: "# besetzte Teams" })}.`,
    too_few_words: ({ rounds: n, words: has }) =>
      `Für ${rounds(n)} brauchst du ${words(n)}, deine Liste hat ${number(has)}. Füge Wörter hinzu oder spiel weniger Runden.`,
    too_many_games: "Von deinem Internetanschluss kamen zu viele neue Spiele. Warte kurz.",
    too_many_moves: "Von deinem Internetanschluss kamen zu viele Spielzüge. Warte kurz.",
    too_many_requests: "Das war zu viel auf einmal. Warte kurz.",
    too_many_wrong_codes:
      "Von deinem Internetanschluss kamen zu viele falsche Codes. Prüfe den Code und warte kurz.",
    too_many_wrong_secrets: "Von deinem Internetanschluss kamen zu viele falsche Eingaben. Warte kurz.",
    unlikely_encoding: ({ text, language }) =>
      `Als Windows-1252 gelesen enthält diese Datei „${isolated(text)}“, mit einem Buchstaben, der nicht zum Alphabet der Sprache ${isolated(language)} gehört. ${pickEncoding}`,
    word_length: ({ length }) => `Das Wort hat ${lettersAsObject(length)}.`,
    workbook_damaged: ({ part }) =>
      `Diese Arbeitsmappe ist beschädigt: Der Teil „${isolated(part)}“ ist nicht lesbar. ${saveAsCsv}`,
    workbook_is_empty: "Kein sichtbares Blatt dieser Arbeitsmappe enthält Wörter.",
    workbook_too_large: ({ mib }) =>
      `Diese Arbeitsmappe ist entpackt größer als ${number(mib)} MiB. Speichere das Blatt mit den Wörtern als CSV oder füge die Wörter ein.`,
    wrong_password: "Das Passwort stimmt nicht.",
  },
};
