import { days, forRounds, isolated, listOfNumbers, number, ordinal, plural, wordHas } from "./grammar.js";

const soon = "Spróbuj za chwilę.";
const asCsv = "Zapisz go jako CSV albo wklej słowa.";
const asTable = "Zapisz go jako CSV lub .xlsx albo wklej słowa.";
const pickEncoding = "Wybierz kodowanie, zapisz plik jako CSV UTF-8 albo wklej słowa.";
const freed = "Pokój zwalnia miejsce po dwóch godzinach bezczynności.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Twój adres wyczerpał limit wyzwań (${number(challenges)}). Każde zwalnia miejsce 30 dni po zamknięciu.`,
    address_full_of_connections: "Z twojego adresu jest za dużo połączeń. Zamknij kilka kart.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Twój adres wyczerpał limit zachowanych pokoi (${number(lobbies)}). Usuń jeden albo wyłącz jego zachowywanie.`,
    address_full_of_lists: ({ mib }) =>
      `Twój adres wyczerpał limit miejsca na listy słów (${number(mib)} MB). ${freed}`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Twój adres wyczerpał limit pokoi (${number(lobbies)}). ${freed}`,
    address_waiting: `Z twojego adresu czeka już za dużo takich żądań. ${soon}`,
    articles_dropped: ({ words }) =>
      `Pominięto rodzajnik lub angielskie „to” przy ${plural(words, { one: "# słowie", few: "# słowach", many: "# słowach", other: "# słowa" })}.`,
    board_damaged: "Ta plansza została zmieniona albo pochodzi z innego pokoju. Zacznij od nowa.",
    body_too_large: ({ kib }) => `Naraz można wysłać najwyżej ${number(kib)} KB.`,
    bot_cannot_host: "Bot nie może być gospodarzem.",
    bot_takes_no_help: "Fory można dać tylko człowiekowi. Wybierz bota o innym poziomie.",
    cells_too_large: ({ kib }) =>
      `Komórki tego pliku mają ponad ${number(kib)} KB tekstu. Zostaw tylko słowa i podpowiedzi.`,
    challenge_closed: "To wyzwanie jest zamknięte.",
    challenge_full: ({ runs }) => `To wyzwanie ma już komplet graczy (${number(runs)}).`,
    challenge_is_fixed: "W wyzwanie gra się raz, w pojedynkę i według ustalonych zasad.",
    closing_out_of_range: ({ days: n }) => `Termin musi być w przyszłości, najpóźniej za ${days(n)}.`,
    clues_cut: ({ clues, characters }) =>
      `Skrócono ${plural(clues, { one: "# podpowiedź", few: "# podpowiedzi", many: "# podpowiedzi", other: "# podpowiedzi" })} do ${plural(characters, { one: "# znaku", few: "# znaków", many: "# znaków", other: "# znaku" })}.`,
    clues_need_column: "Aby użyć podpowiedzi, wybierz jedną kolumnę ze słowami.",
    code_in_use: "Ten kod jest już zajęty.",
    copies_missing: ({ copies, letter }) =>
      `Tryb trudny: litera ${isolated(letter)} musi wystąpić ${plural(copies, { one: "# raz", few: "# razy", many: "# razy", other: "# raza" })}.`,
    creators_seat: "Miejsce twórcy pokoju może zmieniać tylko on sam.",
    crowd_off: "Gospodarz nie włączył gry dla widowni.",
    emoji_only: "Wśród nieznajomych można używać tylko emoji.",
    encoding_assumed: "Jeśli litery wyglądają dziwnie, wybierz inne kodowanie niż Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name}: podaj liczbę całkowitą od ${number(min)} do ${number(max)}.`,
    file_is_archive: `Ten plik to dokument, archiwum albo skoroszyt uszkodzony lub inny niż .xlsx. ${asTable}`,
    file_is_binary: `Ten plik zawiera dane binarne, a nie zwykły tekst. ${asCsv}`,
    file_is_office: `Ten plik to starszy skoroszyt lub dokument albo jest chroniony hasłem. ${asTable}`,
    file_is_pdf: `Ten plik to PDF, a nie zwykły tekst. ${asCsv}`,
    file_is_picture: "Ten plik to obraz, a nie tekst. Zapisz listę jako CSV albo wklej słowa.",
    file_is_rich_text: `Ten plik to tekst sformatowany (RTF), a nie zwykły. ${asCsv}`,
    file_is_web_page: `Ten plik to strona internetowa, a nie zwykły tekst. ${asCsv}`,
    file_is_xml: `Ten plik to XML, a nie zwykły tekst. ${asCsv}`,
    foreign_letters: ({ language, letters }) =>
      `W alfabecie wybranego języka (${isolated(language)}) nie ma tych liter: ${isolated(letters)}. Sprawdź język i kodowanie.`,
    game_not_kept: "Nie ma tu zakończonej gry o tym numerze.",
    game_running: "Gra już trwa.",
    headers_too_large: ({ kib, count }) =>
      `Przeglądarka wysłała za dużo dodatkowych danych (limit to ${number(kib)} KB i ${plural(count, { one: "# wpis", few: "# wpisy", many: "# wpisów", other: "# wpisu" })}). Spróbuj usunąć ciasteczka tej strony.`,
    heir_away: "Ta osoba jest offline. Przekaż jej prowadzenie, gdy wróci.",
    host_only: "Może to zrobić tylko gospodarz.",
    is_out: ({ mode }) => `${mode}: jesteś już poza grą.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name}: do wyboru tylko ${listOfNumbers(lengths)}. Ten język (${isolated(language)}) ma za mało słów innej długości.`,
    letter_missing: ({ letter }) => `Tryb trudny: słowo musi zawierać literę ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Tryb trudny: na ${ordinal(position)} miejscu musi być litera ${isolated(letter)}.`,
    list_in_game: "Listę słów można zmienić tylko między grami.",
    list_is_empty: "Lista jest pusta. Wpisz po jednym słowie w wierszu.",
    list_is_json: ({ line }) =>
      `Plik wygląda na JSON, ale w wierszu ${line} ma błąd albo się urywa. ${asCsv}`,
    lobby_busy: `Ten pokój jest przeciążony. ${soon}`,
    lobby_failed: "Serwer nie zdołał obsłużyć tego pokoju.",
    lobby_full: ({ seats }) => `Wszystkie miejsca (${number(seats)}) są zajęte.`,
    lobby_locked: "Gospodarz zablokował ten pokój.",
    lobby_restarting: `Pokój uruchamia się ponownie. ${soon}`,
    maybe_column: ({ column }) => `Słowa mogą być w kolumnie ${column}.`,
    maybe_every_column: "Słowa mogą być we wszystkich kolumnach.",
    maybe_header: "Pierwszy wiersz może być nagłówkiem.",
    maybe_no_header: "Pierwszy wiersz może być słowem.",
    moved_on: "Gra poszła już dalej.",
    name_blank: "Imię musi mieć co najmniej jeden widoczny znak.",
    name_locked: "Twoje imię może zmienić tylko gospodarz.",
    name_rude: "To imię jest w tej grze niedozwolone. Wybierz inne.",
    name_taken: "Ktoś ma tu już takie lub podobne imię. Wybierz inne.",
    name_tells_answer: "To imię zdradziłoby odpowiedź.",
    name_too_long: ({ characters, bytes }) =>
      `Imię może mieć najwyżej ${plural(characters, { one: "# znak", few: "# znaki", many: "# znaków", other: "# znaku" })} (${plural(bytes, { one: "# bajt", few: "# bajty", many: "# bajtów", other: "# bajta" })}).`,
    no_board: "Prowadzisz grę bez własnej planszy.",
    no_crowd_word: "Dla widowni nie ma słów takiej długości jak w tej rundzie.",
    no_free_code: "Nie udało się znaleźć wolnego kodu. Spróbuj ponownie.",
    no_free_seat: `Nie udało się znaleźć miejsca. ${soon}`,
    no_game: "Nie trwa teraz żadna gra.",
    no_game_ended: "Żadna gra jeszcze się tu nie skończyła.",
    no_players: "Do gry potrzeba co najmniej jednego gracza.",
    no_round: "Nie trwa teraz żadna runda.",
    no_seat: "Nie masz miejsca w tym pokoju. Dołącz ponownie.",
    no_such_address: "Pod tym adresem nic nie ma.",
    no_such_challenge:
      "Nie ma takiego wyzwania. Sprawdź link; zamknięte wyzwania są po pewnym czasie usuwane.",
    no_such_column: ({ column, columns }) =>
      `Nie ma kolumny ${column}: plik ma ${plural(columns, { one: "# kolumnę", few: "# kolumny", many: "# kolumn", other: "# kolumny" })}.`,
    no_such_lobby: "Nie ma takiego pokoju. Sprawdź kod; pokój znika po dwóch godzinach bezczynności.",
    no_such_player: "Tego gracza nie ma w pokoju.",
    no_teams: "W tym pokoju gra się bez drużyn.",
    no_word_played: "W tamtej grze nie ma twojego słowa, które można podać dalej.",
    no_words: ({ line, text, why }) =>
      `Nie znaleziono słowa o długości od 2 do 12 liter. W wierszu ${line} jest „${isolated(text)}”. ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `W kolumnie „${isolated(header)}” nie znaleziono słowa o długości od 2 do 12 liter. W wierszu ${line} jest „${isolated(text)}”. ${why}`,
    not_admin_token: "Potrzebny jest właściwy klucz administratora.",
    not_an_answer: "Wyzwanie można zrobić tylko ze słowa, które losuje sama gra.",
    not_in_list: "Tego słowa nie ma w słowniku.",
    not_its_token: "Do tego potrzebny jest prywatny link wyzwania.",
    not_letters: "Słowo może zawierać tylko litery.",
    old_encoding: `Ten plik ma starsze kodowanie, więc litery mogą zostać źle odczytane. ${pickEncoding}`,
    only_a_header: "Jest nagłówek, ale nie ma pod nim słów.",
    other_puzzle: "Ta próba dotyczyła innego słowa.",
    other_round: "Ta próba dotyczyła innej rundy.",
    other_row: ({ row, next_row }) => `Ta próba dotyczyła wiersza ${row}, a jesteś w wierszu ${next_row}.`,
    others_list: "Listę widzi tylko gospodarz, który ją dodał.",
    others_seat: "Cudze miejsce może zmieniać tylko gospodarz.",
    out_of_range: ({ name, min, max }) =>
      `${name}: podaj liczbę całkowitą od ${number(min)} do ${number(max)}.`,
    own_seat_only: "Tylko sam gracz może zmienić swój awatar lub zgłosić gotowość.",
    owner_only: "Może to zrobić tylko twórca pokoju lub wskazany przez niego gospodarz.",
    password_needed: "Aby utworzyć tu grę, trzeba podać hasło.",
    paused: "Gra jest wstrzymana.",
    plays_next_game: "Tę grę oglądasz, a zagrasz w rewanżu.",
    plays_next_round: "Grasz od następnej rundy.",
    quick_match_off: "Na tym serwerze nie ma szybkich gier.",
    read_column: ({ header }) => `Odczytano jako tabelę, tylko z kolumny „${isolated(header)}”.`,
    read_columns: ({ header }) => `Odczytano jako tabelę, tylko z kolumny „${isolated(header)}” i podobnych.`,
    read_first_parts: "Odczytano jako słowa z definicjami, tylko z pierwszej części każdego wiersza.",
    read_json: "Odczytano jako listę w formacie JSON.",
    read_lines: "Odczytano jako listę, po jednym słowie w wierszu.",
    read_numbered_column: ({ column }) => `Odczytano jako tabelę, tylko z kolumny ${column}.`,
    read_one_line: "Odczytano jako listę słów w jednym wierszu.",
    read_row: ({ header }) => `Odczytano jako tabelę, tylko z wiersza „${isolated(header)}”.`,
    read_rows: ({ header }) => `Odczytano jako tabelę, tylko z wiersza „${isolated(header)}” i podobnych.`,
    read_second_parts: "Odczytano jako słowa z definicjami, tylko z drugiej części każdego wiersza.",
    read_sheet: ({ sheet }) => `Użyto arkusza „${isolated(sheet)}”.`,
    read_spaced_words: "Odczytano jako listę słów rozdzielonych spacjami.",
    read_whole_lines: "Odczytano jako listę, ze wszystkimi słowami z każdego wiersza.",
    rename_after_solving: "Znasz już słowo, więc imię zmienisz po tej rundzie.",
    request_failed: "Na serwerze wystąpił błąd.",
    request_too_slow: ({ seconds }) =>
      `Dane nie dotarły do serwera w ciągu ${number(seconds)} s. Sprawdź połączenie.`,
    rightful_hosts_seat: "To miejsce może zmieniać tylko gospodarz wskazany przez twórcę pokoju.",
    round_finished: "Tę rundę masz już za sobą.",
    round_not_ended: "W ostatniej grze nie ma zakończonej rundy o tym numerze.",
    round_not_played: "Podsumowanie rundy widzą tylko ci, którzy ją rozegrali.",
    same_column: "Słowa i podpowiedzi nie mogą być w tej samej kolumnie.",
    seat_in_game: "Można to zmienić tylko między grami.",
    server_behind: `Serwer jest przeciążony. ${soon}`,
    server_full_of_challenges: "Serwer nie pomieści więcej wyzwań. Spróbuj innego dnia.",
    server_full_of_connections: `Serwer nie przyjmie więcej połączeń. ${soon}`,
    server_full_of_kept_lobbies:
      "Serwer nie ma miejsca, by zachować kolejny pokój. Nadal możesz grać bez zachowywania.",
    server_full_of_lists: "Serwer nie pomieści więcej list słów. Spróbuj później.",
    server_full_of_lobbies: "Serwer nie pomieści więcej pokoi. Spróbuj później.",
    server_restarting: `Serwer uruchamia się ponownie. ${soon}`,
    settings_in_game: "W trakcie gry można zmienić tylko blokadę i liczbę miejsc.",
    skip_above_header: "Jest nad nagłówkiem tabeli.",
    skip_damaged: "Przy zapisie pliku uszkodziła się litera.",
    skip_empty_cell: "W tym wierszu kolumna ze słowami jest pusta.",
    skip_heading: "Wygląda na tytuł lub nagłówek.",
    skip_no_letters: "Nie ma w tym liter.",
    skip_not_letters: "Zawiera znak, który nie jest literą.",
    skip_repeated_header: "Powtarza nagłówek tabeli.",
    skip_several_words: "To więcej niż jedno słowo.",
    skip_too_long: "Ma więcej niż 12 liter.",
    skip_too_short: "Ma mniej niż 2 litery.",
    skip_total: "Wygląda na podsumowanie tabeli.",
    store_unavailable: `Serwer nie może teraz zapisywać gier. ${soon}`,
    token_needed: "Do tego trzeba mieć miejsce w grze. Dołącz ponownie.",
    too_few_players: ({ mode, players }) =>
      `Tryb „${mode}” wymaga co najmniej ${plural(players, { one: "# gracza", few: "# graczy", many: "# graczy", other: "# gracza" })}.`,
    too_few_teams: ({ mode, players }) =>
      `Tryb „${mode}” wymaga co najmniej ${plural(players, { one: "# drużyny", few: "# drużyn", many: "# drużyn", other: "# drużyny" })} z graczami.`,
    too_few_words: ({ rounds, words }) =>
      `Na ${forRounds(rounds)} potrzeba ${plural(rounds, { one: "# słowa", few: "# słów", many: "# słów", other: "# słowa" })}, a twoja lista ma ich ${number(words)}. Dodaj słowa albo zmniejsz liczbę rund.`,
    too_many_games: "Z twojego adresu utworzono za dużo gier. Odczekaj chwilę.",
    too_many_moves: "Z twojego adresu przyszło za dużo ruchów. Odczekaj chwilę.",
    too_many_requests: "Za dużo naraz. Odczekaj chwilę.",
    too_many_wrong_codes: "Z twojego adresu przyszło za dużo błędnych kodów. Sprawdź kod i odczekaj chwilę.",
    too_many_wrong_secrets: "Z twojego adresu było za dużo nieudanych prób wejścia. Odczekaj chwilę.",
    unlikely_encoding: ({ text, language }) =>
      `W kodowaniu Windows-1252 wychodzi „${isolated(text)}”, z literą spoza alfabetu wybranego języka (${isolated(language)}). ${pickEncoding}`,
    word_length: ({ length }) => wordHas(length),
    workbook_damaged: ({ part }) =>
      `Ten skoroszyt jest uszkodzony: nie da się odczytać jego części „${isolated(part)}”. ${asCsv}`,
    workbook_is_empty: "W żadnym widocznym arkuszu tego skoroszytu nie ma słów.",
    workbook_too_large: ({ mib }) =>
      `Ten skoroszyt po rozpakowaniu ma ponad ${number(mib)} MB. Zapisz arkusz ze słowami jako CSV albo wklej słowa.`,
    wrong_password: "Nieprawidłowe hasło.",
  },
};
