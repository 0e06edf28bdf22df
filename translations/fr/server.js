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

const saveAsCsv = "Enregistre-le en CSV, ou colle les mots.";
const saveAsWorkbook = "Enregistre-le en CSV ou en .xlsx, ou colle les mots.";
const pickEncoding = "Choisis son encodage, enregistre-le en CSV UTF-8, ou colle les mots.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Ta connexion a atteint sa limite de ${plural(challenges, { one: "# défi", other: "# défis" })}. Chaque défi libère sa place 30 jours après sa fin.`,
    address_full_of_connections: "Le jeu est ouvert trop de fois sur ta connexion. Ferme quelques onglets.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Ta connexion a atteint sa limite de ${plural(lobbies, { one: "# salon gardé", other: "# salons gardés" })}. Supprimes-en un, ou cesse de le garder.`,
    address_full_of_lists: ({ mib }) =>
      `Ta connexion a atteint sa limite de ${number(mib)} Mio de listes de mots. Un salon libère sa part après deux heures d’inactivité.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Ta connexion a atteint sa limite de ${plural(lobbies, { one: "# salon", other: "# salons" })}. Un salon libère sa place après deux heures d’inactivité.`,
    address_waiting: "Trop de demandes de ta connexion sont en attente. Réessaie dans un instant.",
    articles_dropped: ({ words: n }) => `Un article ou un « to » a été retiré devant ${words(n)}.`,
    board_damaged:
      "Cette grille a été modifiée, ou vient d’un autre salon. Recommence avec une nouvelle grille.",
    body_too_large: ({ kib }) => `C’est trop volumineux : la limite est de ${number(kib)} Kio.`,
    bot_cannot_host: "Un bot ne peut pas être l’hôte.",
    bot_takes_no_help: "Seule une personne peut recevoir de l’aide. Choisis plutôt un autre niveau de bot.",
    cells_too_large: ({ kib }) =>
      `Les cellules de ce fichier contiennent plus de ${number(kib)} Kio de texte. Ne garde que les mots et leurs indices.`,
    challenge_closed: "Ce défi est terminé.",
    challenge_full: ({ runs }) => `Ce défi a atteint sa limite de ${players(runs)}.`,
    challenge_is_fixed: "Un défi se joue une seule fois, en solo, tel qu’il a été créé.",
    closing_out_of_range: ({ days }) =>
      `La date de fin doit être à venir, dans ${plural(days, { one: "# jour", other: "# jours" })} au plus.`,
    clues_cut: ({ clues, characters: n }) =>
      `${plural(clues, { one: "# indice a été raccourci", other: "# indices ont été raccourcis" })} à ${characters(n)}.`,
    clues_need_column: "Pour avoir des indices, choisis une seule colonne de mots.",
    code_in_use: "Ce code est déjà utilisé.",
    copies_missing: ({ copies, letter }) =>
      `Mode difficile : ton mot doit contenir ${number(copies)} fois la lettre ${isolated(letter)}.`,
    creators_seat: "Seule la personne qui a créé le salon peut modifier sa propre place.",
    crowd_off: "L’hôte n’a pas ouvert le jeu au public.",
    emoji_only: "Entre inconnus, seuls les émojis sont permis.",
    encoding_assumed: "Si les accents s’affichent mal, choisis un autre encodage que Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name} : il faut un nombre entier entre ${number(min)} et ${number(max)}.`,
    file_is_archive: `Ce fichier est un document, une archive, ou un classeur endommagé ou dans un autre format que .xlsx. ${saveAsWorkbook}`,
    file_is_binary: `Ce fichier contient autre chose que du texte brut. ${saveAsCsv}`,
    file_is_office: `Ce fichier est un ancien classeur ou document, ou il est protégé par un mot de passe. ${saveAsWorkbook}`,
    file_is_pdf: `Ce fichier est un PDF, pas du texte brut. ${saveAsCsv}`,
    file_is_picture: `Ce fichier est une image, pas du texte brut. ${saveAsCsv}`,
    file_is_rich_text: `Ce fichier est du texte mis en forme, pas du texte brut. ${saveAsCsv}`,
    file_is_web_page: `Ce fichier est une page web, pas du texte brut. ${saveAsCsv}`,
    file_is_xml: `Ce fichier est du XML, pas du texte brut. ${saveAsCsv}`,
    foreign_letters: ({ language, letters: found }) =>
      `Certaines lettres (${isolated(found)}) ne sont pas dans l’alphabet de la langue choisie (${isolated(language)}) : vérifie la langue et l’encodage.`,
    game_not_kept: "Aucune partie terminée portant ce numéro n’est gardée ici.",
    game_running: "Une partie est déjà en cours.",
    headers_too_large: ({ kib, count }) =>
      `Ton navigateur envoie trop de données (limite : ${number(kib)} Kio et ${plural(count, { one: "# élément", other: "# éléments" })}). Essaie d’effacer les cookies de ce site.`,
    heir_away: "Cette personne est hors ligne. Passe-lui la main à son retour.",
    host_only: "C’est réservé à l’hôte.",
    is_out: ({ mode }) => `Mode ${mode} : tu es hors course.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name} : cette langue (${isolated(language)}) n’a assez de mots que pour les longueurs ${listOfNumbers(lengths)}.`,
    letter_missing: ({ letter }) => `Mode difficile : ton mot doit contenir un ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Mode difficile : la lettre ${position} doit être un ${isolated(letter)}.`,
    list_in_game: "La liste de mots ne peut changer qu’entre deux parties.",
    list_is_empty: "La liste est vide. Mets un mot par ligne.",
    list_is_json: ({ line }) =>
      `Ce fichier ressemble à du JSON, mais il contient une erreur ou s’interrompt à la ligne ${line}. Enregistre-le en CSV, ou colle seulement les mots.`,
    lobby_busy: "Ce salon est surchargé. Réessaie dans un instant.",
    lobby_failed: "Le serveur n’a pas pu faire fonctionner ce salon.",
    lobby_full: ({ seats }) =>
      `${plural(seats, { one: "La seule place est prise", other: "Les # places sont prises" })}.`,
    lobby_locked: "L’hôte a verrouillé ce salon.",
    lobby_restarting: "Le salon redémarre. Réessaie dans un instant.",
    maybe_column: ({ column }) => `Les mots sont peut-être dans la colonne ${column}.`,
    maybe_every_column: "Il faut peut-être prendre toutes les colonnes.",
    maybe_header: "La première ligne est peut-être un en-tête.",
    maybe_no_header: "La première ligne est peut-être un mot.",
    moved_on: "La partie est passée à la suite.",
    name_blank: "Un pseudo doit avoir au moins un caractère visible.",
    name_locked: "C’est l’hôte qui peut changer ton pseudo.",
    name_rude: "Ce pseudo n’est pas autorisé dans cette partie. Choisis-en un autre.",
    name_taken: "Quelqu’un ici a déjà ce pseudo, ou un qui lui ressemble. Choisis-en un autre.",
    name_tells_answer: "Ce pseudo dévoilerait la réponse.",
    name_too_long: ({ characters: n, bytes }) =>
      `Un pseudo ne peut pas dépasser ${characters(n)} (${plural(bytes, { one: "# octet", other: "# octets" })}).`,
    no_board: "Tu animes la partie, sans grille.",
    no_crowd_word: "Il n’y a pas de mot de cette longueur pour le public dans cette manche.",
    no_free_code: "Aucun code libre n’a été trouvé. Réessaie.",
    no_free_seat: "Aucune place n’a été trouvée. Réessaie dans un instant.",
    no_game: "Aucune partie n’est en cours.",
    no_game_ended: "Aucune partie ne s’est encore terminée ici.",
    no_players: "Il faut au moins un joueur pour une partie.",
    no_round: "Aucune manche n’est en cours.",
    no_seat: "Tu n’as pas de place dans ce salon. Rejoins-le à nouveau.",
    no_such_address: "Il n’y a rien à cette adresse.",
    no_such_challenge:
      "Ce défi est introuvable. Vérifie le lien ; un défi est supprimé quelque temps après sa fin.",
    no_such_column: ({ column, columns }) =>
      `Il n’y a pas de colonne ${column} : le fichier en a ${number(columns)}.`,
    no_such_lobby:
      "Ce salon est introuvable. Vérifie le code ; un salon est supprimé après deux heures d’inactivité.",
    no_such_player: "Cette personne n’est pas dans ce salon.",
    no_teams: "Ce salon joue sans équipes.",
    no_word_played: "Tu n’as joué dans cette partie aucun mot à transmettre.",
    no_words: ({ line, text, why }) =>
      `Aucun mot de 2 à 12 lettres n’a été trouvé. La ligne ${line} contient « ${isolated(text)} ». ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `Aucun mot de 2 à 12 lettres n’a été trouvé sous « ${isolated(header)} ». La ligne ${line} contient « ${isolated(text)} ». ${why}`,
    not_admin_token: "Il faut la clé d’administration.",
    not_an_answer: "Seul un mot que le jeu fait deviner dans cette langue peut devenir un défi.",
    not_in_list: "Ce mot n’est pas dans la liste.",
    not_its_token: "Il faut le lien privé de ce défi.",
    not_letters: "Un essai ne peut contenir que des lettres.",
    old_encoding: `Ce fichier utilise un ancien encodage : ses lettres risquent d’être mal lues. ${pickEncoding}`,
    only_a_header: "Il y a un en-tête, mais aucun mot en dessous.",
    other_puzzle: "Cet essai était pour un autre mot.",
    other_round: "Cet essai était pour une autre manche.",
    other_row: ({ row, next_row }) =>
      `Cet essai était pour la ligne ${row} ; tu en es à la ligne ${next_row}.`,
    others_list: "La liste n’est visible que par l’hôte qui l’a fournie.",
    others_seat: "Modifier la place de quelqu’un d’autre est réservé à l’hôte.",
    out_of_range: ({ name, min, max }) =>
      `${name} : il faut un nombre entier entre ${number(min)} et ${number(max)}.`,
    own_seat_only: "Tu ne peux pas changer l’avatar de quelqu’un d’autre, ni dire « On y va ! » à sa place.",
    owner_only: "C’est réservé à la personne qui a créé le salon, ou à l’hôte de son choix.",
    password_needed: "Ici, il faut un mot de passe pour créer une partie.",
    paused: "La partie est en pause.",
    plays_next_game: "Tu regardes cette partie, et tu joueras la revanche.",
    plays_next_round: "Tu joues dès la prochaine manche.",
    quick_match_off: "Ce serveur ne propose pas de parties rapides.",
    read_column: ({ header }) => `Lu comme un tableau, en ne prenant que la colonne « ${isolated(header)} ».`,
    read_columns: ({ header }) =>
      `Lu comme un tableau, en ne prenant que la colonne « ${isolated(header)} » et celles du même type.`,
    read_first_parts:
      "Lu comme des mots avec leurs définitions, en ne prenant que la première partie de chaque ligne.",
    read_json: "Lu comme une liste en JSON.",
    read_lines: "Lu comme une liste avec un mot par ligne.",
    read_numbered_column: ({ column }) => `Lu comme un tableau, en ne prenant que la colonne ${column}.`,
    read_one_line: "Lu comme une liste de mots sur une seule ligne.",
    read_row: ({ header }) => `Lu comme un tableau, en ne prenant que la ligne « ${isolated(header)} ».`,
    read_rows: ({ header }) =>
      `Lu comme un tableau, en ne prenant que la ligne « ${isolated(header)} » et celles du même type.`,
    read_second_parts:
      "Lu comme des mots avec leurs définitions, en ne prenant que la seconde partie de chaque ligne.",
    read_sheet: ({ sheet }) => `La feuille utilisée est « ${isolated(sheet)} ».`,
    read_spaced_words: "Lu comme une liste de mots séparés par des espaces.",
    read_whole_lines: "Lu comme une liste, en prenant tous les mots de chaque ligne.",
    rename_after_solving: "Tu as trouvé le mot : tu pourras changer de pseudo à la fin de la manche.",
    request_failed: "Le serveur n’a pas pu traiter cette demande.",
    request_too_slow: ({ seconds }) =>
      `L’envoi a pris plus de ${number(seconds)} s. Vérifie ta connexion et réessaie.`,
    rightful_hosts_seat:
      "Cette place appartient à l’hôte qu’a choisi la personne qui a créé le salon : personne d’autre ne peut la modifier.",
    round_finished: "Tu as terminé cette manche.",
    round_not_ended: "Aucune manche portant ce numéro ne s’est terminée dans la dernière partie.",
    round_not_played: "Le résumé de cette manche est réservé à ceux qui l’ont jouée.",
    same_column: "Les mots et leurs indices ne peuvent pas être dans la même colonne.",
    seat_in_game: "Ça ne peut changer qu’entre deux parties.",
    server_behind: "Le serveur est débordé. Réessaie dans un instant.",
    server_full_of_challenges: "Ce serveur ne peut pas accueillir plus de défis. Réessaie un autre jour.",
    server_full_of_connections: "Le serveur ne peut pas accueillir plus de monde. Réessaie dans un instant.",
    server_full_of_kept_lobbies:
      "Ce serveur n’a plus de place pour garder un salon. Tu peux quand même jouer sans le garder.",
    server_full_of_lists: "Ce serveur ne peut pas accueillir plus de listes de mots. Réessaie plus tard.",
    server_full_of_lobbies: "Ce serveur ne peut pas accueillir plus de salons. Réessaie plus tard.",
    server_restarting: "Le serveur redémarre. Réessaie dans un instant.",
    settings_in_game: "Pendant une partie, seuls le verrouillage et le nombre de places peuvent changer.",
    skip_above_header: "C’est au-dessus de l’en-tête du tableau.",
    skip_damaged: "Une lettre a été abîmée à l’enregistrement du fichier.",
    skip_empty_cell: "Cette ligne n’a rien dans la colonne des mots.",
    skip_heading: "Ça ressemble à un titre.",
    skip_no_letters: "Il n’y a aucune lettre.",
    skip_not_letters: "Un caractère n’est pas une lettre.",
    skip_repeated_header: "C’est une répétition de l’en-tête du tableau.",
    skip_several_words: "Il y a plusieurs mots.",
    skip_too_long: "Il y a plus de 12 lettres.",
    skip_too_short: "Il y a moins de 2 lettres.",
    skip_total: "Ça ressemble au total du tableau.",
    store_unavailable:
      "Le serveur ne peut pas enregistrer les parties pour le moment. Réessaie dans un instant.",
    token_needed: "Il te faut une place pour faire ça. Rejoins d’abord la partie.",
    too_few_players: ({ mode, players: n }) => `Mode ${mode} : il faut au moins ${players(n)}.`,
    too_few_teams: ({ mode, players: n }) =>
      `Mode ${mode} : il faut au moins ${plural(n, { one: "# équipe", other: "# équipes" })} avec des joueurs.`,
    too_few_words: ({ rounds: n, words: listed }) =>
      `Pour ${rounds(n)}, il faut ${words(n)}, et ta liste en a ${number(listed)}. Ajoute des mots ou joue moins de manches.`,
    too_many_games: "Trop de parties ont été créées depuis ta connexion. Patiente un instant.",
    too_many_moves: "Trop de coups ont été joués depuis ta connexion. Patiente un instant.",
    too_many_requests: "Ça fait trop de demandes. Patiente un instant.",
    too_many_wrong_codes:
      "Trop de codes incorrects ont été saisis depuis ta connexion. Vérifie le code et patiente un instant.",
    too_many_wrong_secrets: "Trop de tentatives ont échoué depuis ta connexion. Patiente un instant.",
    unlikely_encoding: ({ text, language }) =>
      `Lu en Windows-1252, ce fichier contient « ${isolated(text)} », dont une lettre n’est pas dans l’alphabet de la langue choisie (${isolated(language)}). ${pickEncoding}`,
    word_length: ({ length }) => `Le mot a ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Ce classeur est endommagé : sa partie « ${isolated(part)} » est illisible. ${saveAsCsv}`,
    workbook_is_empty: "Aucune feuille visible de ce classeur ne contient de mots.",
    workbook_too_large: ({ mib }) =>
      `Une fois décompressé, ce classeur dépasse ${number(mib)} Mio. Enregistre sa feuille de mots en CSV, ou colle les mots.`,
    wrong_password: "Ce n’est pas le bon mot de passe.",
  },
};
