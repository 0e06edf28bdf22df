import { isolated, letters, listOfNumbers, number, players, plural, rounds, words } from "./grammar.js";

const soon = "Probeer het zo nog eens.";
const saveAsCsv = "Sla het op als CSV, of plak de woorden.";
const saveAsWorkbook = "Sla het op als CSV of .xlsx, of plak de woorden.";
const pickEncoding = "Kies de juiste codering, sla het op als CSV UTF-8, of plak de woorden.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Per netwerk is er ruimte voor ${plural(challenges, { one: "# uitdaging", other: "# uitdagingen" })}, en dat van jou zit vol. Een uitdaging maakt 30 dagen na het sluiten weer ruimte vrij.`,
    address_full_of_connections:
      "Er staan te veel verbindingen open vanaf je netwerk. Sluit een paar tabbladen.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Per netwerk kun je ${plural(lobbies, { one: "# kamer", other: "# kamers" })} bewaren, en dat van jou zit vol. Verwijder er een, of zet daar ‘Kamer bewaren’ uit.`,
    address_full_of_lists: ({ mib }) =>
      `Per netwerk is er ruimte voor ${number(mib)} MiB aan woordenlijsten, en dat van jou zit vol. Een lobby maakt na twee uur zonder activiteit weer ruimte vrij.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Per netwerk is er ruimte voor ${plural(lobbies, { one: "# lobby", other: "# lobby’s" })}, en dat van jou zit vol. Een lobby maakt na twee uur zonder activiteit weer ruimte vrij.`,
    address_waiting: `Er wachten al te veel van zulke verzoeken vanaf je netwerk. ${soon}`,
    articles_dropped: ({ words: n }) => `Bij ${words(n)} is een lidwoord of ‘to’ weggelaten.`,
    board_damaged: "Dat bord is gewijzigd of komt uit een andere lobby. Begin opnieuw.",
    body_too_large: ({ kib }) => `Dat is te groot. Het maximum is ${number(kib)} KiB.`,
    bot_cannot_host: "Een bot kan geen host zijn.",
    bot_takes_no_help: "Alleen mensen kunnen hulp krijgen. Kies een bot van een ander niveau.",
    cells_too_large: ({ kib }) =>
      `De cellen van dit bestand bevatten meer dan ${number(kib)} KiB tekst. Laat alleen de woorden en hun hints staan.`,
    challenge_closed: "Deze uitdaging is gesloten.",
    challenge_full: ({ runs }) => `Deze uitdaging zit vol: er was plek voor ${players(runs)}.`,
    challenge_is_fixed: "Een uitdaging speel je één keer, alleen, en met de vastgelegde regels.",
    closing_out_of_range: ({ days }) =>
      `Kies een einddatum binnen ${plural(days, { one: "# dag", other: "# dagen" })} vanaf nu.`,
    clues_cut: ({ clues, characters }) =>
      `${plural(clues, { one: "# hint is", other: "# hints zijn" })} ingekort tot ${plural(characters, { one: "# teken", other: "# tekens" })}.`,
    clues_need_column: "Voor hints moeten de woorden in één kolom staan. Kies die kolom.",
    code_in_use: "Die code is al in gebruik.",
    copies_missing: ({ copies, letter }) =>
      `Expertmodus: je poging moet ${number(copies)} keer de letter ${isolated(letter)} bevatten.`,
    creators_seat: "Alleen de maker van de lobby kan die plek wijzigen.",
    crowd_off: "De host laat het publiek niet meespelen.",
    emoji_only: "Met onbekenden kun je alleen emoji’s gebruiken.",
    encoding_assumed: "Zien accenten er vreemd uit? Kies dan een andere codering dan Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `‘${name}’ moet een heel getal van ${number(min)} tot en met ${number(max)} zijn.`,
    file_is_archive: `Dit bestand is een document, een archief, of een werkmap die beschadigd of geen .xlsx is. ${saveAsWorkbook}`,
    file_is_binary: `Dit bestand bevat besturingstekens en is geen platte tekst. ${saveAsCsv}`,
    file_is_office: `Dit bestand heeft een ouder Office-formaat of een wachtwoord. ${saveAsWorkbook}`,
    file_is_pdf: `Dit bestand is een pdf, geen platte tekst. ${saveAsCsv}`,
    file_is_picture: `Dit bestand is een afbeelding, geen platte tekst. ${saveAsCsv}`,
    file_is_rich_text: `Dit bestand is opgemaakte tekst (RTF), geen platte tekst. ${saveAsCsv}`,
    file_is_web_page: `Dit bestand is een webpagina, geen platte tekst. ${saveAsCsv}`,
    file_is_xml: `Dit bestand is XML, geen platte tekst. ${saveAsCsv}`,
    foreign_letters: ({ language, letters: foreign }) =>
      `Sommige letters (${isolated(foreign)}) horen niet bij het alfabet van de taal ${isolated(language)}. Controleer de taal en de codering.`,
    game_not_kept: "Er is hier geen afgelopen spel met dat nummer bewaard.",
    game_running: "Er is al een spel bezig.",
    headers_too_large: ({ kib, count }) =>
      `Je browser stuurt te veel extra gegevens mee (maximaal ${number(kib)} KiB en ${plural(count, { one: "# onderdeel", other: "# onderdelen" })}). Het kan helpen de cookies van deze site te wissen.`,
    heir_away: "Die speler is afwezig. Draag het spel over als die terug is.",
    host_only: "Dat kan alleen de host.",
    is_out: ({ mode }) => `${mode}: je ligt eruit.`,
    length_not_offered: ({ name, lengths, language }) =>
      `‘${name}’: voor ${isolated(language)} kun je alleen kiezen uit ${listOfNumbers(lengths)}. Van andere lengtes zijn er te weinig woorden.`,
    letter_missing: ({ letter }) => `Expertmodus: je poging moet de letter ${isolated(letter)} bevatten.`,
    letter_moved: ({ position, letter }) =>
      `Expertmodus: letter ${position} moet een ${isolated(letter)} zijn.`,
    list_in_game: "De woordenlijst kun je alleen tussen twee spellen wijzigen.",
    list_is_empty: "De lijst is leeg. Zet op elke regel één woord.",
    list_is_json: ({ line }) =>
      `Dit lijkt op JSON, maar op regel ${line} staat een fout of ontbreekt iets. Sla het op als CSV, of plak alleen de woorden.`,
    lobby_busy: `Het is te druk in deze lobby. ${soon}`,
    lobby_failed: "De server heeft een probleem met deze lobby.",
    lobby_full: ({ seats }) =>
      plural(seats, { one: "De enige plek is bezet.", other: "Alle # plekken zijn bezet." }),
    lobby_locked: "De host heeft deze lobby op slot gezet.",
    lobby_restarting: `De lobby start opnieuw op. ${soon}`,
    maybe_column: ({ column }) => `Misschien staan de woorden in kolom ${column}.`,
    maybe_every_column: "Misschien zijn alle kolommen bedoeld.",
    maybe_header: "Misschien is de eerste rij een koprij.",
    maybe_no_header: "Misschien is de eerste rij al een woord.",
    moved_on: "Het spel is al verder.",
    name_blank: "Een naam heeft minstens één zichtbaar teken nodig.",
    name_locked: "Alleen de host kan je naam wijzigen.",
    name_rude: "Die naam mag niet in dit spel. Kies een andere.",
    name_taken: "Iemand hier heeft die naam al, of een die erop lijkt. Kies een andere.",
    name_tells_answer: "Die naam zou het antwoord verklappen.",
    name_too_long: ({ characters, bytes }) =>
      `Een naam mag hoogstens ${plural(characters, { one: "# teken", other: "# tekens" })} (${number(bytes)} bytes) lang zijn.`,
    no_board: "Je bent host zonder eigen bord.",
    no_crowd_word: "Voor het publiek is er geen woord met de lengte van deze ronde.",
    no_free_code: "Er is geen vrije code gevonden. Probeer het opnieuw.",
    no_free_seat: `Er is geen vrije plek gevonden. ${soon}`,
    no_game: "Er is geen spel bezig.",
    no_game_ended: "Er is hier nog geen spel afgelopen.",
    no_players: "Voor een spel is minstens één speler nodig.",
    no_round: "Er is geen ronde bezig.",
    no_seat: "Je hebt geen plek in deze lobby. Doe opnieuw mee.",
    no_such_address: "Op dit adres is niets te vinden.",
    no_such_challenge:
      "Deze uitdaging bestaat niet. Controleer de link; een uitdaging wordt een tijdje na het sluiten verwijderd.",
    no_such_column: ({ column, columns }) =>
      `Kolom ${column} bestaat niet: het bestand heeft ${plural(columns, { one: "# kolom", other: "# kolommen" })}.`,
    no_such_lobby:
      "Deze lobby bestaat niet. Controleer de code; een lobby wordt na twee uur zonder activiteit verwijderd.",
    no_such_player: "Die speler zit niet in deze lobby.",
    no_teams: "Deze lobby speelt zonder teams.",
    no_word_played: "In dat spel heb je geen woord gespeeld om door te geven.",
    no_words: ({ line, text, why }) =>
      `Geen woord van 2 tot en met 12 letters gevonden. Op regel ${line} staat ‘${isolated(text)}’. ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `Onder ‘${isolated(header)}’ staat geen woord van 2 tot en met 12 letters. Op regel ${line} staat ‘${isolated(text)}’. ${why}`,
    not_admin_token: "Daarvoor heb je het beheertoken nodig.",
    not_an_answer: "Een uitdaging kan alleen met een woord uit de standaardlijst van de taal.",
    not_in_list: "Dat staat niet in de woordenlijst.",
    not_its_token: "Daarvoor heb je de privélink van deze uitdaging nodig.",
    not_letters: "Een poging mag alleen letters bevatten.",
    old_encoding: `Dit bestand heeft een oudere codering, dus de letters zijn niet met zekerheid te lezen. ${pickEncoding}`,
    only_a_header: "Er is een koprij, maar er staan geen woorden onder.",
    other_puzzle: "Die poging was voor een ander woord.",
    other_round: "Die poging was voor een andere ronde.",
    other_row: ({ row, next_row }) => `Die poging was voor rij ${row}; je bent bij rij ${next_row}.`,
    others_list: "Alleen de host van wie de lijst komt, kan hem lezen.",
    others_seat: "Alleen de host kan de plek van een ander wijzigen.",
    out_of_range: ({ name, min, max }) =>
      `‘${name}’ moet een heel getal van ${number(min)} tot en met ${number(max)} zijn.`,
    own_seat_only: "Je kunt alleen je eigen avatar wijzigen en alleen jezelf op ‘klaar’ zetten.",
    owner_only: "Dat kan alleen de maker van de kamer, of een host die de maker heeft aangewezen.",
    password_needed: "Om hier een spel te maken heb je een wachtwoord nodig.",
    paused: "Het spel is gepauzeerd.",
    plays_next_game: "Bij dit spel kijk je mee, in de revanche speel je zelf.",
    plays_next_round: "Je speelt mee vanaf de volgende ronde.",
    quick_match_off: "Deze server heeft geen snelle spellen.",
    read_column: ({ header }) => `Gelezen als tabel, alleen de kolom ‘${isolated(header)}’.`,
    read_columns: ({ header }) =>
      `Gelezen als tabel, alleen de kolom ‘${isolated(header)}’ en vergelijkbare kolommen.`,
    read_first_parts: "Gelezen als woorden met omschrijvingen, alleen het eerste deel van elke regel.",
    read_json: "Gelezen als JSON-lijst.",
    read_lines: "Gelezen als lijst met één woord per regel.",
    read_numbered_column: ({ column }) => `Gelezen als tabel, alleen kolom ${column}.`,
    read_one_line: "Gelezen als lijst van woorden op één regel.",
    read_row: ({ header }) => `Gelezen als tabel, alleen de rij ‘${isolated(header)}’.`,
    read_rows: ({ header }) =>
      `Gelezen als tabel, alleen de rij ‘${isolated(header)}’ en vergelijkbare rijen.`,
    read_second_parts: "Gelezen als woorden met omschrijvingen, alleen het tweede deel van elke regel.",
    read_sheet: ({ sheet }) => `Het werkblad is ‘${isolated(sheet)}’.`,
    read_spaced_words: "Gelezen als lijst van woorden met spaties ertussen.",
    read_whole_lines: "Gelezen als lijst, met alle woorden van elke regel.",
    rename_after_solving: "Je hebt het woord al geraden, dus je kunt je naam pas na deze ronde wijzigen.",
    request_failed: "Er ging iets mis op de server.",
    request_too_slow: ({ seconds }) =>
      `Het versturen duurde langer dan ${number(seconds)} s. Controleer je verbinding.`,
    rightful_hosts_seat: "Alleen de aangewezen host zelf kan die plek wijzigen.",
    round_finished: "Je bent klaar met deze ronde.",
    round_not_ended: "In het laatste spel is geen ronde met dat nummer afgelopen.",
    round_not_played: "Het overzicht van die ronde is alleen voor wie heeft meegespeeld.",
    same_column: "De woorden en hun hints kunnen niet in dezelfde kolom staan.",
    seat_in_game: "Dat kun je alleen tussen twee spellen wijzigen.",
    server_behind: `De server heeft het te druk. ${soon}`,
    server_full_of_challenges:
      "Deze server heeft geen ruimte voor meer uitdagingen. Probeer het op een andere dag.",
    server_full_of_connections: `De server kan niet meer verbindingen aan. ${soon}`,
    server_full_of_kept_lobbies:
      "Deze server heeft geen ruimte om nog een kamer te bewaren. Spelen kan wel gewoon.",
    server_full_of_lists:
      "Deze server heeft geen ruimte voor meer woordenlijsten. Probeer het later nog eens.",
    server_full_of_lobbies: "Deze server heeft geen ruimte voor meer lobby’s. Probeer het later nog eens.",
    server_restarting: `De server start opnieuw op. ${soon}`,
    settings_in_game: "Tijdens een spel kun je alleen het slot en het aantal plekken wijzigen.",
    skip_above_header: "Dit staat boven de koprij van de tabel.",
    skip_damaged: "Bij het opslaan van het bestand is een letter beschadigd.",
    skip_empty_cell: "In deze rij is de kolom met woorden leeg.",
    skip_heading: "Dit lijkt op een titel of een kopje.",
    skip_no_letters: "Dit bevat geen letters.",
    skip_not_letters: "Dit bevat een teken dat geen letter is.",
    skip_repeated_header: "Dit herhaalt de koprij van de tabel.",
    skip_several_words: "Dit is meer dan één woord.",
    skip_too_long: "Dit heeft meer dan 12 letters.",
    skip_too_short: "Dit heeft minder dan 2 letters.",
    skip_total: "Dit lijkt op het totaal van de tabel.",
    store_unavailable: `De server kan nu geen spellen opslaan. ${soon}`,
    token_needed: "Daarvoor heb je een plek in dit spel nodig. Doe eerst mee.",
    too_few_players: ({ mode, players: n }) => `${mode}: daarvoor heb je minstens ${players(n)} nodig.`,
    too_few_teams: ({ mode, players: n }) =>
      `${mode}: daarvoor heb je minstens ${plural(n, { one: "# team", other: "# teams" })} met spelers nodig.`,
    too_few_words: ({ rounds: n, words: has }) =>
      `Voor ${rounds(n)} heb je ${words(n)} nodig, en je lijst heeft er ${number(has)}. Voeg woorden toe of speel minder rondes.`,
    too_many_games: "Er zijn te veel nieuwe spellen gemaakt vanaf je netwerk. Wacht even.",
    too_many_moves: "Er kwamen te veel zetten vanaf je netwerk. Wacht even.",
    too_many_requests: "Dat was te veel tegelijk. Wacht even.",
    too_many_wrong_codes: "Er kwamen te veel foute codes vanaf je netwerk. Controleer de code en wacht even.",
    too_many_wrong_secrets: "Er is te vaak iets fouts ingevuld vanaf je netwerk. Wacht even.",
    unlikely_encoding: ({ text, language }) =>
      `Gelezen als Windows-1252 bevat dit bestand ‘${isolated(text)}’, met een letter die niet bij het alfabet van de taal ${isolated(language)} hoort. ${pickEncoding}`,
    word_length: ({ length }) => `Het woord heeft ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Dit bestand is beschadigd: het onderdeel ‘${isolated(part)}’ is niet te lezen. ${saveAsCsv}`,
    workbook_is_empty: "Op geen enkel zichtbaar blad van deze werkmap staan woorden.",
    workbook_too_large: ({ mib }) =>
      `Deze werkmap is uitgepakt groter dan ${number(mib)} MiB. Sla het blad met de woorden op als CSV, of plak de woorden.`,
    wrong_password: "Dat wachtwoord klopt niet.",
  },
};
