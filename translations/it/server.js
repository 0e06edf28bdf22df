import {
  characters,
  isolated,
  letters,
  listOfNumbers,
  number,
  players,
  plural,
  rounds,
  words,
} from "./grammar.js";

const saveAsCsv = "Salvalo come CSV, oppure incolla le parole.";
const saveAsWorkbook = "Salvalo come CSV o .xlsx, oppure incolla le parole.";
const pickEncoding = "Scegli la codifica, salvalo come CSV UTF-8, oppure incolla le parole.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `La tua rete ha raggiunto il limite di ${plural(challenges, { one: "# sfida", other: "# sfide" })}. Ogni sfida libera il suo spazio 30 giorni dopo la chiusura.`,
    address_full_of_connections: "Il gioco è aperto troppe volte sulla tua rete. Chiudi qualche scheda.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `La tua rete ha raggiunto il limite di ${plural(lobbies, { one: "# stanza conservata", other: "# stanze conservate" })}. Eliminane una, o smetti di conservarla.`,
    address_full_of_lists: ({ mib }) =>
      `La tua rete ha raggiunto il limite di ${number(mib)} MiB di liste di parole. Una stanza libera il suo spazio dopo due ore di inattività.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `La tua rete ha raggiunto il limite di ${plural(lobbies, { one: "# stanza", other: "# stanze" })}. Una stanza libera il suo spazio dopo due ore di inattività.`,
    address_waiting: "Ci sono troppe richieste in attesa dalla tua rete. Riprova tra un attimo.",
    articles_dropped: ({ words: n }) => `È stato tolto un articolo o un «to» da ${words(n)}.`,
    board_damaged: "Questa griglia è stata modificata, o viene da un’altra stanza. Ricomincia con una nuova.",
    body_too_large: ({ kib }) => `È troppo grande: il limite è di ${number(kib)} KiB.`,
    bot_cannot_host: "Un bot non può fare da host.",
    bot_takes_no_help: "Solo una persona può ricevere aiuto. Scegli invece un bot di un altro livello.",
    cells_too_large: ({ kib }) =>
      `Le celle di questo file contengono più di ${number(kib)} KiB di testo. Tieni solo le parole e i loro indizi.`,
    challenge_closed: "Questa sfida è chiusa.",
    challenge_full: ({ runs }) => `Questa sfida ha raggiunto il limite di ${players(runs)}.`,
    challenge_is_fixed: "Una sfida si gioca una volta sola, in singolo, così com’è stata creata.",
    closing_out_of_range: ({ days }) =>
      `La chiusura dev’essere nel futuro, entro ${plural(days, { one: "# giorno", other: "# giorni" })}.`,
    clues_cut: ({ clues, characters: n }) =>
      `${plural(clues, { one: "# indizio è stato accorciato", other: "# indizi sono stati accorciati" })} a ${characters(n)}.`,
    clues_need_column: "Per avere gli indizi, scegli una sola colonna di parole.",
    code_in_use: "Questo codice è già in uso.",
    copies_missing: ({ copies, letter }) =>
      `Modalità difficile: la parola deve contenere ${plural(copies, { one: "# volta", other: "# volte" })} la lettera ${isolated(letter)}.`,
    creators_seat: "Solo chi ha creato la stanza può modificare quel posto, perché è il suo.",
    crowd_off: "L’host non ha aperto il gioco al pubblico.",
    emoji_only: "Tra sconosciuti si usano solo le emoji.",
    encoding_assumed: "Se gli accenti sembrano sbagliati, scegli una codifica diversa da Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name}: serve un numero intero da ${number(min)} a ${number(max)}.`,
    file_is_archive: `Questo file è un documento, un archivio, o un foglio di calcolo danneggiato o non in formato .xlsx. ${saveAsWorkbook}`,
    file_is_binary: `Questo file non contiene testo semplice. ${saveAsCsv}`,
    file_is_office: `Questo file è un foglio di calcolo o un documento in un vecchio formato, oppure ha una password. ${saveAsWorkbook}`,
    file_is_pdf: `Questo file è un PDF, non testo semplice. ${saveAsCsv}`,
    file_is_picture: `Questo file è un’immagine, non testo semplice. ${saveAsCsv}`,
    file_is_rich_text: `Questo file è testo formattato, non testo semplice. ${saveAsCsv}`,
    file_is_web_page: `Questo file è una pagina web, non testo semplice. ${saveAsCsv}`,
    file_is_xml: `Questo file è XML, non testo semplice. ${saveAsCsv}`,
    foreign_letters: ({ language, letters: found }) =>
      `Alcune lettere (${isolated(found)}) non sono nell’alfabeto della lingua scelta (${isolated(language)}): controlla la lingua e la codifica.`,
    game_not_kept: "Qui non è conservata nessuna partita finita con quel numero.",
    game_running: "C’è già una partita in corso.",
    headers_too_large: ({ kib, count }) =>
      `Il tuo browser invia troppi dati (limite: ${number(kib)} KiB e ${plural(count, { one: "# elemento", other: "# elementi" })}). Prova a cancellare i cookie di questo sito.`,
    heir_away: "Questa persona è assente. Cedile il ruolo quando torna.",
    host_only: "Può farlo solo l’host.",
    is_out: ({ mode }) => `Modalità ${mode}: sei fuori gara.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name}: questa lingua (${isolated(language)}) ha abbastanza parole solo per le lunghezze ${listOfNumbers(lengths)}.`,
    letter_missing: ({ letter }) =>
      `Modalità difficile: la parola deve contenere la lettera ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Modalità difficile: la lettera ${position} dev’essere ${isolated(letter)}.`,
    list_in_game: "La lista di parole si può cambiare solo tra una partita e l’altra.",
    list_is_empty: "La lista è vuota. Metti una parola per riga.",
    list_is_json: ({ line }) =>
      `Sembra un file JSON, ma alla riga ${line} ha un errore o si interrompe. Salvalo come CSV, oppure incolla solo le parole.`,
    lobby_busy: "Questa stanza è sovraccarica. Riprova tra un attimo.",
    lobby_failed: "Il server non è riuscito a far funzionare questa stanza.",
    lobby_full: ({ seats }) =>
      `La stanza è al completo: ${plural(seats, { one: "# posto occupato", other: "# posti occupati" })}.`,
    lobby_locked: "L’host ha bloccato questa stanza.",
    lobby_restarting: "La stanza si sta riavviando. Riprova tra un attimo.",
    maybe_column: ({ column }) => `Forse le parole sono nella colonna ${column}.`,
    maybe_every_column: "Forse vanno prese tutte le colonne.",
    maybe_header: "Forse la prima riga è un’intestazione.",
    maybe_no_header: "Forse la prima riga è una parola.",
    moved_on: "La partita è andata avanti.",
    name_blank: "Un nome deve avere almeno un carattere visibile.",
    name_locked: "Solo l’host può cambiare il tuo nome.",
    name_rude: "Questo nome non è ammesso in questa partita. Scegline un altro.",
    name_taken: "Qui qualcuno ha già questo nome, o uno simile. Scegline un altro.",
    name_tells_answer: "Questo nome svelerebbe la soluzione.",
    name_too_long: ({ characters: n, bytes }) =>
      `Un nome può avere al massimo ${characters(n)} (${number(bytes)} byte).`,
    no_board: "Conduci la partita, senza griglia.",
    no_crowd_word: "Per il pubblico non ci sono parole lunghe come quella di questo round.",
    no_free_code: "Non è stato trovato un codice libero. Riprova.",
    no_free_seat: "Non è stato trovato un posto. Riprova tra un attimo.",
    no_game: "Non c’è nessuna partita in corso.",
    no_game_ended: "Qui non è ancora finita nessuna partita.",
    no_players: "Per una partita serve almeno un giocatore.",
    no_round: "Non c’è nessun round in corso.",
    no_seat: "Non hai un posto in questa stanza. Entra di nuovo.",
    no_such_address: "A questo indirizzo non c’è nulla.",
    no_such_challenge:
      "Sfida non trovata. Controlla il link; le sfide vengono eliminate qualche tempo dopo la chiusura.",
    no_such_column: ({ column, columns }) =>
      `La colonna ${column} non esiste: il file ne ha ${number(columns)}.`,
    no_such_lobby:
      "Stanza non trovata. Controlla il codice; le stanze vengono eliminate dopo due ore di inattività.",
    no_such_player: "Questa persona non è nella stanza.",
    no_teams: "In questa stanza si gioca senza squadre.",
    no_word_played: "In quella partita non hai giocato nessuna parola da passare ad altri.",
    no_words: ({ line, text, why }) =>
      `Non è stata trovata nessuna parola da 2 a 12 lettere. Alla riga ${line} c’è «${isolated(text)}». ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `Sotto «${isolated(header)}» non è stata trovata nessuna parola da 2 a 12 lettere. Alla riga ${line} c’è «${isolated(text)}». ${why}`,
    not_admin_token: "Serve la chiave di gestione.",
    not_an_answer: "Può diventare una sfida solo una delle soluzioni previste per questa lingua.",
    not_in_list: "Questa parola non è nella lista.",
    not_its_token: "Serve il link privato di questa sfida.",
    not_letters: "Un tentativo può contenere solo lettere.",
    old_encoding: `Questo file usa una vecchia codifica, quindi le lettere potrebbero essere lette male. ${pickEncoding}`,
    only_a_header: "C’è un’intestazione, ma sotto non ci sono parole.",
    other_puzzle: "Quel tentativo era per un’altra parola.",
    other_round: "Quel tentativo era per un altro round.",
    other_row: ({ row, next_row }) => `Quel tentativo era per la riga ${row}; ora sei alla riga ${next_row}.`,
    others_list: "Solo l’host che ha fornito la lista può leggerla.",
    others_seat: "Solo l’host può modificare il posto di qualcun altro.",
    out_of_range: ({ name, min, max }) =>
      `${name}: serve un numero intero da ${number(min)} a ${number(max)}.`,
    own_seat_only: "Non puoi cambiare l’avatar di qualcun altro, né dire «Ci sono» al posto suo.",
    owner_only: "Può farlo solo chi ha creato la stanza, o l’host che ha nominato.",
    password_needed: "Qui per creare una partita serve una password.",
    paused: "La partita è in pausa.",
    plays_next_game: "Questa partita la guardi, poi giochi la rivincita.",
    plays_next_round: "Giochi dal prossimo round.",
    quick_match_off: "Su questo server non ci sono partite rapide.",
    read_column: ({ header }) => `Letto come tabella, prendendo solo la colonna «${isolated(header)}».`,
    read_columns: ({ header }) =>
      `Letto come tabella, prendendo solo la colonna «${isolated(header)}» e quelle simili.`,
    read_first_parts: "Letto come parole con definizioni, prendendo solo la prima parte di ogni riga.",
    read_json: "Letto come lista in JSON.",
    read_lines: "Letto come lista con una parola per riga.",
    read_numbered_column: ({ column }) => `Letto come tabella, prendendo solo la colonna ${column}.`,
    read_one_line: "Letto come lista di parole su una sola riga.",
    read_row: ({ header }) => `Letto come tabella, prendendo solo la riga «${isolated(header)}».`,
    read_rows: ({ header }) =>
      `Letto come tabella, prendendo solo la riga «${isolated(header)}» e quelle simili.`,
    read_second_parts: "Letto come parole con definizioni, prendendo solo la seconda parte di ogni riga.",
    read_sheet: ({ sheet }) => `Il foglio usato è «${isolated(sheet)}».`,
    read_spaced_words: "Letto come lista di parole separate da spazi.",
    read_whole_lines: "Letto come lista, prendendo tutte le parole di ogni riga.",
    rename_after_solving: "Hai già indovinato: potrai cambiare nome a fine round.",
    request_failed: "Il server non è riuscito a completare la richiesta.",
    request_too_slow: ({ seconds }) =>
      `L’invio ha richiesto più di ${number(seconds)} s. Controlla la connessione e riprova.`,
    rightful_hosts_seat:
      "Quel posto può modificarlo solo l’host che ha ricevuto il ruolo da chi ha creato la stanza.",
    round_finished: "Hai finito questo round.",
    round_not_ended: "Nell’ultima partita non è finito nessun round con quel numero.",
    round_not_played: "Il riepilogo di quel round è solo per chi l’ha giocato.",
    same_column: "Le parole e i loro indizi non possono stare nella stessa colonna.",
    seat_in_game: "Si può cambiare solo tra una partita e l’altra.",
    server_behind: "Il server è sovraccarico. Riprova tra un attimo.",
    server_full_of_challenges: "Questo server non ha spazio per altre sfide. Riprova un altro giorno.",
    server_full_of_connections: "Il server non può accogliere altre persone. Riprova tra un attimo.",
    server_full_of_kept_lobbies:
      "Questo server non ha spazio per conservare un’altra stanza. Puoi comunque giocare senza conservarla.",
    server_full_of_lists: "Questo server non ha spazio per altre liste di parole. Riprova più tardi.",
    server_full_of_lobbies: "Questo server non ha spazio per altre stanze. Riprova più tardi.",
    server_restarting: "Il server si sta riavviando. Riprova tra un attimo.",
    settings_in_game: "Durante una partita si possono cambiare solo il blocco e il numero di posti.",
    skip_above_header: "Sta sopra l’intestazione della tabella.",
    skip_damaged: "Una lettera si è danneggiata nel salvataggio del file.",
    skip_empty_cell: "Questa riga non ha nulla nella colonna delle parole.",
    skip_heading: "Sembra un titolo.",
    skip_no_letters: "Non contiene lettere.",
    skip_not_letters: "Contiene un carattere che non è una lettera.",
    skip_repeated_header: "Ripete l’intestazione della tabella.",
    skip_several_words: "È più di una parola.",
    skip_too_long: "Ha più di 12 lettere.",
    skip_too_short: "Ha meno di 2 lettere.",
    skip_total: "Sembra il totale della tabella.",
    store_unavailable: "Al momento il server non riesce a salvare le partite. Riprova tra un attimo.",
    token_needed: "Per farlo ti serve un posto. Prima entra nella partita.",
    too_few_players: ({ mode, players: n }) => `Modalità ${mode}: si gioca con almeno ${players(n)}.`,
    too_few_teams: ({ mode, players: n }) =>
      `Modalità ${mode}: ${plural(n, { one: "serve almeno # squadra", other: "servono almeno # squadre" })} con dei giocatori.`,
    too_few_words: ({ rounds: n, words: listed }) =>
      `Per ${rounds(n)} ${plural(n, { one: "serve", other: "servono" })} ${words(n)}, e la tua lista ne ha ${number(listed)}. Aggiungi parole o gioca meno round.`,
    too_many_games: "Dalla tua rete sono state create troppe partite. Aspetta un attimo.",
    too_many_moves: "Dalla tua rete sono arrivate troppe mosse. Aspetta un attimo.",
    too_many_requests: "Troppe richieste. Aspetta un attimo.",
    too_many_wrong_codes:
      "Dalla tua rete sono arrivati troppi codici sbagliati. Controlla il codice e aspetta un attimo.",
    too_many_wrong_secrets:
      "Dalla tua rete sono arrivati troppi tentativi di accesso sbagliati. Aspetta un attimo.",
    unlikely_encoding: ({ text, language }) =>
      `Letto come Windows-1252, questo file contiene «${isolated(text)}», con una lettera che non è nell’alfabeto della lingua scelta (${isolated(language)}). ${pickEncoding}`,
    word_length: ({ length }) => `La parola ha ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Questo file è danneggiato: la parte «${isolated(part)}» non si riesce a leggere. ${saveAsCsv}`,
    workbook_is_empty: "Nessun foglio visibile di questo file contiene parole.",
    workbook_too_large: ({ mib }) =>
      `Una volta decompresso, questo file supera ${number(mib)} MiB. Salva il foglio delle parole come CSV, oppure incolla le parole.`,
    wrong_password: "La password non è corretta.",
  },
};
