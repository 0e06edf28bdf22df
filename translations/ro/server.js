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
  teams,
  words,
} from "./grammar.js";

const saveAsCsv = "Salvează-l ca CSV sau lipește cuvintele.";
const saveAsSheet = "Salvează-l ca CSV ori .xlsx sau lipește cuvintele.";
const pickEncoding = "Alege-i codificarea, salvează-l ca CSV UTF-8 sau lipește cuvintele.";
const soon = "Încearcă din nou în scurt timp.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Din rețeaua ta s-a atins limita de ${plural(challenges, { one: "# provocare", few: "# provocări", other: "# de provocări" })}. Fiecare își eliberează locul la 30 de zile după ce se închide.`,
    address_full_of_connections: "Din rețeaua ta sunt deschise prea multe conexiuni. Închide câteva file.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Dintr-o rețea poți păstra cel mult ${rooms(lobbies)}, iar limita a fost atinsă. Șterge una sau n-o mai păstra.`,
    address_full_of_lists: ({ mib }) =>
      `Din rețeaua ta s-a atins limita de ${number(mib)} MiB pentru liste de cuvinte. O cameră își eliberează partea după două ore fără activitate.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Din rețeaua ta s-a atins limita de ${rooms(lobbies)}. O cameră își eliberează locul după două ore fără activitate.`,
    address_waiting: `Prea multe cereri din rețeaua ta așteaptă la rând. ${soon}`,
    articles_dropped: (p) => `Am scos articolul sau particula „to” de la ${words(p.words)}.`,
    board_damaged: "Tabla a fost modificată sau e din altă cameră. Ia-o de la capăt.",
    body_too_large: ({ kib }) => `Poți trimite cel mult ${number(kib)} KiB odată.`,
    bot_cannot_host: "Un robot nu poate fi gazdă.",
    bot_takes_no_help: "Doar oamenii pot primi ajutor. Alege un robot de alt nivel.",
    cells_too_large: ({ kib }) =>
      `Celulele fișierului au peste ${number(kib)} KiB de text. Lasă doar cuvintele și indiciile lor.`,
    challenge_closed: "Provocarea s-a închis.",
    challenge_full: ({ runs }) => `Provocarea a atins limita de ${players(runs)}.`,
    challenge_is_fixed: "O provocare se joacă o singură dată, individual, așa cum a fost creată.",
    closing_out_of_range: (p) => `Termenul trebuie să fie în viitor, peste cel mult ${days(p.days)}.`,
    clues_cut: (p) => `Am scurtat ${clues(p.clues)} la ${characters(p.characters)}.`,
    clues_need_column: "Ca să ai indicii, alege o singură coloană pentru cuvinte.",
    code_in_use: "Codul e deja folosit.",
    copies_missing: ({ copies, letter }) =>
      `Mod dificil: încearcă un cuvânt cu litera ${isolated(letter)} ${plural(copies, { one: "o dată", few: "de # ori", other: "de # de ori" })}.`,
    creators_seat: "Doar cine a creat camera își poate modifica locul.",
    crowd_off: "Gazda nu a lăsat publicul să joace.",
    emoji_only: "Cu necunoscuții poți folosi doar emoji.",
    encoding_assumed: "Dacă diacriticele arată greșit, alege altă codificare decât Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name}: alege un număr întreg de la ${number(min)} la ${number(max)}.`,
    file_is_archive: `Fișierul e un document, o arhivă ori un registru de calcul deteriorat sau în alt format decât .xlsx. ${saveAsSheet}`,
    file_is_binary: `Fișierul nu conține text simplu. ${saveAsCsv}`,
    file_is_office: `Fișierul e un registru de calcul ori un document mai vechi, sau are parolă. ${saveAsSheet}`,
    file_is_pdf: `Fișierul e un PDF, nu text simplu. ${saveAsCsv}`,
    file_is_picture: `Fișierul e o imagine, nu text simplu. ${saveAsCsv}`,
    file_is_rich_text: `Fișierul e text formatat, nu text simplu. ${saveAsCsv}`,
    file_is_web_page: `Fișierul e o pagină web, nu text simplu. ${saveAsCsv}`,
    file_is_xml: `Fișierul e XML, nu text simplu. ${saveAsCsv}`,
    foreign_letters: (p) =>
      `Unele litere (${isolated(p.letters)}) nu sunt în alfabetul limbii alese (${isolated(p.language)}): verifică limba și codificarea.`,
    game_not_kept: "Acel joc încheiat nu e păstrat aici.",
    game_running: "Un joc e deja în desfășurare.",
    headers_too_large: ({ kib, count }) =>
      `Browserul a trimis prea multe date însoțitoare (limita: ${number(kib)} KiB și ${plural(count, { one: "# element", few: "# elemente", other: "# de elemente" })}). Încearcă să ștergi cookie-urile site-ului.`,
    heir_away: "Acel jucător lipsește. Predă-i rolul când revine.",
    host_only: "Doar gazda poate face asta.",
    is_out: ({ mode }) => `Modul ${mode}: ai ieșit din joc.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name}: pentru ${isolated(language)} poți alege doar ${listOfNumbers(lengths)}. Sunt prea puține cuvinte de alte lungimi.`,
    letter_missing: ({ letter }) => `Mod dificil: încearcă un cuvânt cu litera ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Mod dificil: litera ${position} trebuie să fie ${isolated(letter)}.`,
    list_in_game: "Lista de cuvinte se poate schimba doar între jocuri.",
    list_is_empty: "Lista e goală. Scrie câte un cuvânt pe rând.",
    list_is_json: ({ line }) =>
      `Pare un JSON, dar pe rândul ${number(line)} are o greșeală sau se întrerupe. ${saveAsCsv}`,
    lobby_busy: `Camera e prea aglomerată. ${soon}`,
    lobby_failed: "Serverul a avut o problemă cu această cameră.",
    lobby_full: ({ seats }) => `Toate locurile (${seats}) sunt ocupate.`,
    lobby_locked: "Gazda a încuiat camera.",
    lobby_restarting: `Camera repornește. ${soon}`,
    maybe_column: ({ column }) => `Poate că în coloana ${column} sunt cuvintele.`,
    maybe_every_column: "Poate că toate coloanele conțin cuvinte de jucat.",
    maybe_header: "Primul rând ar putea fi un antet.",
    maybe_no_header: "Primul rând ar putea fi un cuvânt.",
    moved_on: "Jocul a mers mai departe.",
    name_blank: "Numele are nevoie de cel puțin un caracter vizibil.",
    name_locked: "Doar gazda îți poate schimba numele.",
    name_rude: "Acest nume nu e permis în joc. Alege altul.",
    name_taken: "Cineva de aici are acest nume sau unul asemănător. Alege altul.",
    name_tells_answer: "Acest nume ar da de gol răspunsul.",
    name_too_long: (p) =>
      `Un nume poate avea cel mult ${characters(p.characters)} (${plural(p.bytes, { one: "# octet", few: "# octeți", other: "# de octeți" })}).`,
    no_board: "Ești gazdă și nu ai tablă.",
    no_crowd_word: "Publicul nu are cuvinte de lungimea celui din această rundă.",
    no_free_code: "Nu s-a găsit un cod liber. Încearcă din nou.",
    no_free_seat: `Nu s-a găsit niciun loc. ${soon}`,
    no_game: "Niciun joc nu e în desfășurare.",
    no_game_ended: "Aici încă nu s-a încheiat niciun joc.",
    no_players: "Un joc are nevoie de cel puțin un jucător.",
    no_round: "Acum nu se joacă nicio rundă.",
    no_seat: "Nu ai un loc în această cameră. Intră din nou.",
    no_such_address: "Nu e nimic la această adresă.",
    no_such_challenge:
      "Provocarea nu există. Verifică linkul; provocările se șterg la o vreme după ce se închid.",
    no_such_column: ({ column, columns }) =>
      `Coloana ${column} nu există: fișierul are ${plural(columns, { one: "# coloană", few: "# coloane", other: "# de coloane" })}.`,
    no_such_lobby:
      "Camera nu există. Mai verifică o dată codul; camerele se șterg după două ore fără activitate.",
    no_such_player: "Acel jucător nu e în această cameră.",
    no_teams: "În această cameră se joacă fără echipe.",
    no_word_played: "În acel joc n-ai niciun cuvânt de dat mai departe.",
    no_words: ({ line, text, why }) =>
      `N-am găsit niciun cuvânt de 2–12 litere. Pe rândul ${number(line)} scrie „${isolated(text)}”. ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `N-am găsit niciun cuvânt de 2–12 litere sub „${isolated(header)}”. Pe rândul ${number(line)} scrie „${isolated(text)}”. ${why}`,
    not_admin_token: "Ai nevoie de cheia de administrator corectă.",
    not_an_answer: "Doar un cuvânt din lista de răspunsuri a limbii poate deveni provocare.",
    not_in_list: "Nu e în lista de cuvinte.",
    not_its_token: "Ai nevoie de linkul privat al acestei provocări.",
    not_letters: "O încercare poate conține doar litere.",
    old_encoding: `Fișierul are o codificare mai veche, așa că literele nu se pot citi sigur. ${pickEncoding}`,
    only_a_header: "Există un antet, dar niciun cuvânt sub el.",
    other_puzzle: "Încercarea era pentru alt cuvânt.",
    other_round: "Încercarea era pentru altă rundă.",
    other_row: ({ row, next_row }) => `Încercarea era pentru rândul ${row}; tu ești la rândul ${next_row}.`,
    others_list: "Doar gazda care a adus lista o poate citi.",
    others_seat: "Doar gazda poate modifica locul altcuiva.",
    out_of_range: ({ name, min, max }) =>
      `${name}: alege un număr întreg de la ${number(min)} la ${number(max)}.`,
    own_seat_only: "Fiecare își alege propriul avatar și anunță personal că e gata.",
    owner_only: "Doar cine a creat camera, sau o gazdă pe care a numit-o, poate face asta.",
    password_needed: "Ca să creezi un joc aici, ai nevoie de parolă.",
    paused: "Jocul e pe pauză.",
    plays_next_game: "Acum privești, iar la revanșă joci.",
    plays_next_round: "Joci din runda următoare.",
    quick_match_off: "Acest server nu are jocuri rapide.",
    read_column: ({ header }) => `Am citit lista ca tabel și am luat doar coloana „${isolated(header)}”.`,
    read_columns: ({ header }) =>
      `Am citit lista ca tabel și am luat doar coloana „${isolated(header)}” și pe cele asemănătoare.`,
    read_first_parts:
      "Am citit lista drept cuvinte cu definiții și am luat doar prima parte a fiecărui rând.",
    read_json: "Am citit lista ca JSON.",
    read_lines: "Am citit câte un cuvânt de pe fiecare rând.",
    read_numbered_column: ({ column }) => `Am citit lista ca tabel și am luat doar coloana ${column}.`,
    read_one_line: "Am citit lista ca un singur rând de cuvinte.",
    read_row: ({ header }) => `Am citit lista ca tabel și am luat doar rândul „${isolated(header)}”.`,
    read_rows: ({ header }) =>
      `Am citit lista ca tabel și am luat doar rândul „${isolated(header)}” și pe cele asemănătoare.`,
    read_second_parts:
      "Am citit lista drept cuvinte cu definiții și am luat doar a doua parte a fiecărui rând.",
    read_sheet: ({ sheet }) => `Foaia folosită este „${isolated(sheet)}”.`,
    read_spaced_words: "Am citit lista drept cuvinte despărțite prin spații.",
    read_whole_lines: "Am luat toate cuvintele de pe fiecare rând.",
    rename_after_solving: "Ai ghicit cuvântul, așa că îți poți schimba numele după ce se încheie runda.",
    request_failed: "Serverul a dat o eroare.",
    request_too_slow: ({ seconds }) =>
      `Trimiterea a durat peste ${number(seconds)} s. Verifică-ți conexiunea.`,
    rightful_hosts_seat: "Doar gazda numită de cine a creat camera poate modifica acel loc.",
    round_finished: "Ai terminat această rundă.",
    round_not_ended: "În ultimul joc nu s-a încheiat nicio rundă cu acest număr.",
    round_not_played: "Rezumatul rundei e doar pentru cine a jucat-o.",
    same_column: "Cuvintele și indiciile nu pot fi în aceeași coloană.",
    seat_in_game: "Asta se poate schimba doar între jocuri.",
    server_behind: `Serverul are prea multe de făcut. ${soon}`,
    server_full_of_challenges: "Pe server nu mai încap provocări. Încearcă în altă zi.",
    server_full_of_connections: `Serverul nu mai poate primi conexiuni. ${soon}`,
    server_full_of_kept_lobbies:
      "Serverul nu are loc să păstreze încă o cameră. Poți juca și fără s-o păstrezi.",
    server_full_of_lists: "Pe server nu mai încap liste de cuvinte. Încearcă mai târziu.",
    server_full_of_lobbies: "Pe server nu mai încap camere. Încearcă mai târziu.",
    server_restarting: `Serverul repornește. ${soon}`,
    settings_in_game: "În timpul jocului poți doar să-l încui, să-l descui sau să schimbi numărul de locuri.",
    skip_above_header: "E deasupra antetului tabelului.",
    skip_damaged: "O literă s-a stricat la salvarea fișierului.",
    skip_empty_cell: "Acest rând nu are nimic în coloana de cuvinte.",
    skip_heading: "Pare un titlu sau un subtitlu.",
    skip_no_letters: "Nu are litere.",
    skip_not_letters: "Are un caracter care nu e literă.",
    skip_repeated_header: "Repetă antetul tabelului.",
    skip_several_words: "Sunt mai multe cuvinte.",
    skip_too_long: "Are peste 12 litere.",
    skip_too_short: "Are mai puțin de 2 litere.",
    skip_total: "Pare totalul tabelului.",
    store_unavailable: `Serverul nu poate salva jocuri acum. ${soon}`,
    token_needed: "Ai nevoie de un loc în joc. Intră din nou.",
    too_few_players: (p) => `Modul ${p.mode} are nevoie de cel puțin ${players(p.players)}.`,
    too_few_teams: (p) => `Modul ${p.mode} are nevoie de cel puțin ${teams(p.players)} cu jucători.`,
    too_few_words: (p) =>
      `Pentru ${rounds(p.rounds)} ai nevoie de ${words(p.rounds)}, iar lista ta are ${number(p.words)}. Adaugă cuvinte sau joacă mai puține runde.`,
    too_many_games: "Din rețeaua ta s-au creat prea multe jocuri. Așteaptă puțin.",
    too_many_moves: "Din rețeaua ta au venit prea multe mutări. Așteaptă puțin.",
    too_many_requests: "Prea multe cereri. Așteaptă puțin.",
    too_many_wrong_codes:
      "Din rețeaua ta au venit prea multe coduri greșite. Mai verifică o dată codul și așteaptă puțin.",
    too_many_wrong_secrets: "Din rețeaua ta au venit prea multe încercări greșite. Așteaptă puțin.",
    unlikely_encoding: ({ text, language }) =>
      `Citit ca Windows-1252, fișierul conține „${isolated(text)}”, cu o literă care nu e în alfabetul limbii alese (${isolated(language)}). ${pickEncoding}`,
    word_length: ({ length }) => `Cuvântul are ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Registrul de calcul e deteriorat: partea „${isolated(part)}” nu se poate citi. ${saveAsCsv}`,
    workbook_is_empty: "Nicio foaie vizibilă din registrul de calcul nu conține cuvinte.",
    workbook_too_large: ({ mib }) =>
      `Dezarhivat, registrul de calcul depășește ${number(mib)} MiB. Salvează foaia cu cuvinte ca CSV sau lipește cuvintele.`,
    wrong_password: "Parola e greșită.",
  },
};
