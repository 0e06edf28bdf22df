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

const tryAgain = "Tente de novo daqui a pouco.";
const saveAsCsv = "Guarde-o como CSV ou cole as palavras.";
const saveAsTable = "Guarde-o como CSV ou .xlsx, ou cole as palavras.";
const pickEncoding = "Escolha a codificação, guarde-o como CSV UTF-8 ou cole as palavras.";

/** @type {typeof import("../en/server.js").server} */
export const server = {
  reasons: {
    address_full_of_challenges: ({ challenges }) =>
      `Sua rede chegou ao limite de ${plural(challenges, { one: "# desafio", other: "# desafios" })}. Cada desafio deixa de contar 30 dias depois de encerrado.`,
    address_full_of_connections: "Há conexões demais abertas na sua rede. Feche algumas páginas do jogo.",
    address_full_of_kept_lobbies: ({ lobbies }) =>
      `Sua rede chegou ao limite de ${plural(lobbies, { one: "# sala guardada", other: "# salas guardadas" })}. Apague uma ou deixe de guardá-la.`,
    address_full_of_lists: ({ mib }) =>
      `Sua rede chegou ao limite de ${number(mib)} MiB em listas de palavras. Cada sala libera sua parte após duas horas sem atividade.`,
    address_full_of_lobbies: ({ lobbies }) =>
      `Sua rede chegou ao limite de ${rooms(lobbies)}. Cada sala deixa de contar após duas horas sem atividade.`,
    address_waiting: `Há pedidos demais da sua rede em espera. ${tryAgain}`,
    articles_dropped: ({ words: n }) => `O artigo ou o “to” foi retirado de ${words(n)}.`,
    board_damaged: "Esse tabuleiro está danificado ou é de outra sala. Comece um novo.",
    body_too_large: ({ kib }) => `É grande demais para enviar: o máximo é ${number(kib)} KiB.`,
    bot_cannot_host: "Um bot não pode ser anfitrião.",
    bot_takes_no_help: "Só pessoas podem receber ajuda. Escolha um bot de outro nível.",
    cells_too_large: ({ kib }) =>
      `As células deste arquivo somam mais de ${number(kib)} KiB de texto. Deixe só as palavras e as dicas.`,
    challenge_closed: "Este desafio foi encerrado.",
    challenge_full: ({ runs }) => `Este desafio já chegou ao limite de ${players(runs)}.`,
    challenge_is_fixed: "Um desafio é jogado uma só vez, individualmente e tal como foi criado.",
    closing_out_of_range: ({ days: n }) =>
      `Escolha uma data de encerramento futura, daqui a no máximo ${days(n)}.`,
    clues_cut: ({ clues: n, characters: most }) =>
      `Foi preciso encurtar ${clues(n)} para ${characters(most)}.`,
    clues_need_column: "Para usar dicas, escolha uma só coluna de palavras.",
    code_in_use: "Esse código já está em uso.",
    copies_missing: ({ copies, letter }) =>
      `Modo difícil: use a letra ${isolated(letter)} ${plural(copies, { one: "# vez", other: "# vezes" })}.`,
    creators_seat: "Só quem criou a sala pode alterar a própria vaga.",
    crowd_off: "O anfitrião não permitiu que a plateia jogue.",
    emoji_only: "Entre desconhecidos, só valem emojis.",
    encoding_assumed: "Se os acentos parecerem errados, escolha uma codificação diferente de Windows-1252.",
    field_out_of_range: ({ name, min, max }) =>
      `${name}: use um número inteiro de ${number(min)} a ${number(max)}.`,
    file_is_archive: `Este arquivo é um documento, uma pasta compactada ou uma planilha danificada ou que não é .xlsx. ${saveAsTable}`,
    file_is_binary: `Este arquivo é binário, não texto simples. ${saveAsCsv}`,
    file_is_office: `Este arquivo é uma planilha ou um documento em formato antigo, ou tem senha. ${saveAsTable}`,
    file_is_pdf: `Este arquivo é um PDF, não texto simples. ${saveAsCsv}`,
    file_is_picture: `Este arquivo é uma imagem, não texto simples. ${saveAsCsv}`,
    file_is_rich_text: `Este arquivo é texto formatado, não texto simples. ${saveAsCsv}`,
    file_is_web_page: `Este arquivo é uma página da web, não texto simples. ${saveAsCsv}`,
    file_is_xml: `Este arquivo é XML, não texto simples. ${saveAsCsv}`,
    foreign_letters: ({ language, letters: found }) =>
      `Algumas letras (${isolated(found)}) não são do alfabeto do idioma escolhido, ${isolated(language)}. Confira o idioma e a codificação.`,
    game_not_kept: "Nenhuma partida terminada com esse número está guardada aqui.",
    game_running: "Já há uma partida em andamento.",
    headers_too_large: ({ kib, count }) =>
      `Seu navegador enviou dados extras demais (máximo: ${number(kib)} KiB e ${plural(count, { one: "# item", other: "# itens" })}). Tente apagar os cookies deste site.`,
    heir_away: "Essa pessoa está ausente. Passe o comando quando ela voltar.",
    host_only: "Só o anfitrião pode fazer isso.",
    is_out: ({ mode }) => `${mode}: você já está fora desta partida.`,
    length_not_offered: ({ name, lengths, language }) =>
      `${name}: em ${isolated(language)}, só dá para escolher entre ${listOfNumbers(lengths)}, pois há poucas palavras de outros tamanhos.`,
    letter_missing: ({ letter }) => `Modo difícil: sua tentativa precisa ter a letra ${isolated(letter)}.`,
    letter_moved: ({ position, letter }) =>
      `Modo difícil: a letra ${position} precisa ser ${isolated(letter)}.`,
    list_in_game: "A lista de palavras só pode ser mudada entre partidas.",
    list_is_empty: "A lista está vazia. Escreva uma palavra em cada linha.",
    list_is_json: ({ line }) =>
      `Parece JSON, mas na linha ${line} há um erro ou falta algo. Guarde como CSV ou cole só as palavras.`,
    lobby_busy: `Esta sala está sobrecarregada. ${tryAgain}`,
    lobby_failed: "O servidor não conseguiu manter esta sala funcionando.",
    lobby_full: ({ seats }) => `A sala está cheia: o limite é de ${players(seats)}.`,
    lobby_locked: "O anfitrião trancou esta sala.",
    lobby_restarting: `A sala está reiniciando. ${tryAgain}`,
    maybe_column: ({ column }) => `As palavras podem estar na coluna ${column}.`,
    maybe_every_column: "Pode haver palavras em todas as colunas.",
    maybe_header: "A primeira linha pode ser um cabeçalho.",
    maybe_no_header: "A primeira linha pode ser uma palavra.",
    moved_on: "A partida já avançou.",
    name_blank: "O nome precisa de pelo menos um caractere visível.",
    name_locked: "Só o anfitrião pode mudar seu nome.",
    name_rude: "Esse nome não é permitido nesta partida. Escolha outro.",
    name_taken: "Alguém aqui já tem esse nome ou um parecido. Escolha outro.",
    name_tells_answer: "Esse nome revelaria a resposta.",
    name_too_long: ({ characters: most, bytes }) =>
      `O nome pode ter no máximo ${characters(most)} (${number(bytes)} bytes).`,
    no_board: "Você está comandando sem tabuleiro.",
    no_crowd_word: "Não há palavras para a plateia com o tamanho da palavra desta rodada.",
    no_free_code: "Nenhum código livre foi encontrado. Tente de novo.",
    no_free_seat: `Nenhuma vaga foi encontrada. ${tryAgain}`,
    no_game: "Não há partida em andamento.",
    no_game_ended: "Nenhuma partida terminou aqui ainda.",
    no_players: "Uma partida precisa de pelo menos um jogador.",
    no_round: "Não há rodada em andamento.",
    no_seat: "Você não tem mais vaga nesta sala. Entre de novo.",
    no_such_address: "Não há nada neste endereço.",
    no_such_challenge:
      "Esse desafio não existe. Confira o link; os desafios são apagados algum tempo depois de encerrados.",
    no_such_column: ({ column, columns }) =>
      `Não existe a coluna ${column}: o arquivo tem ${number(columns)}.`,
    no_such_lobby:
      "Essa sala não existe. Confira o código; as salas são apagadas após duas horas sem atividade.",
    no_such_player: "Essa pessoa não está nesta sala.",
    no_teams: "Nesta sala se joga sem equipes.",
    no_word_played: "Nessa partida você não jogou nenhuma palavra que possa compartilhar.",
    no_words: ({ line, text, why }) =>
      `Nenhuma palavra de 2 a 12 letras foi encontrada. A linha ${line} tem “${isolated(text)}”. ${why}`,
    no_words_in_column: ({ header, line, text, why }) =>
      `Nenhuma palavra de 2 a 12 letras foi encontrada em “${isolated(header)}”. A linha ${line} tem “${isolated(text)}”. ${why}`,
    not_admin_token: "É preciso ter a chave de administração certa.",
    not_an_answer: "Só dá para criar um desafio com uma das palavras do jogo nesse idioma.",
    not_in_list: "Essa palavra não está na lista.",
    not_its_token: "É preciso ter o link privado deste desafio.",
    not_letters: "Uma tentativa só pode ter letras.",
    old_encoding: `Este arquivo usa uma codificação antiga, e as letras podem ser lidas com erros. ${pickEncoding}`,
    only_a_header: "Há um cabeçalho, mas nenhuma palavra abaixo dele.",
    other_puzzle: "Essa tentativa era para outra palavra.",
    other_round: "Essa tentativa era para outra rodada.",
    other_row: ({ row, next_row }) =>
      `Essa tentativa era para a linha ${row}; você está na linha ${next_row}.`,
    others_list: "Só o anfitrião que enviou a lista pode vê-la.",
    others_seat: "Só o anfitrião pode alterar a vaga de outra pessoa.",
    out_of_range: ({ name, min, max }) =>
      `${name}: use um número inteiro de ${number(min)} a ${number(max)}.`,
    own_seat_only: "Só a própria pessoa pode mudar seu avatar ou dizer que está a postos.",
    owner_only: "Só quem criou a sala, ou um anfitrião que essa pessoa indicou, pode fazer isso.",
    password_needed: "Para criar uma partida aqui, é preciso ter a senha.",
    paused: "A partida está pausada.",
    plays_next_game: "Você assiste a esta partida e joga na revanche.",
    plays_next_round: "Você joga a partir da próxima rodada.",
    quick_match_off: "Este servidor não tem partidas rápidas.",
    read_column: ({ header }) => `Lido como tabela, usando só a coluna “${isolated(header)}”.`,
    read_columns: ({ header }) =>
      `Lido como tabela, usando só a coluna “${isolated(header)}” e outras parecidas.`,
    read_first_parts: "Lido como palavras com definições, usando só a primeira parte de cada linha.",
    read_json: "Lido como lista em JSON.",
    read_lines: "Lido como lista com uma palavra em cada linha.",
    read_numbered_column: ({ column }) => `Lido como tabela, usando só a coluna ${column}.`,
    read_one_line: "Lido como lista de palavras em uma só linha.",
    read_row: ({ header }) => `Lido como tabela, usando só a linha “${isolated(header)}”.`,
    read_rows: ({ header }) =>
      `Lido como tabela, usando só a linha “${isolated(header)}” e outras parecidas.`,
    read_second_parts: "Lido como palavras com definições, usando só a segunda parte de cada linha.",
    read_sheet: ({ sheet }) => `A folha usada é “${isolated(sheet)}”.`,
    read_spaced_words: "Lido como lista de palavras separadas por espaços.",
    read_whole_lines: "Lido como lista, usando todas as palavras de cada linha.",
    rename_after_solving: "Você já acertou nesta rodada, então poderá mudar de nome quando ela terminar.",
    request_failed: "Algo deu errado no servidor.",
    request_too_slow: ({ seconds }) =>
      `O envio levou mais de ${number(seconds)} s. Verifique sua conexão e tente de novo.`,
    rightful_hosts_seat: "Só o anfitrião indicado por quem criou a sala pode alterar essa vaga.",
    round_finished: "Você já terminou esta rodada.",
    round_not_ended: "Nenhuma rodada com esse número terminou na última partida.",
    round_not_played: "O resumo dessa rodada é só para quem a jogou.",
    same_column: "As palavras e as dicas não podem estar na mesma coluna.",
    seat_in_game: "Isso só pode ser mudado entre partidas.",
    server_behind: `O servidor está sobrecarregado. ${tryAgain}`,
    server_full_of_challenges: "Não cabem mais desafios neste servidor. Tente de novo outro dia.",
    server_full_of_connections: `O servidor chegou ao limite de conexões. ${tryAgain}`,
    server_full_of_kept_lobbies:
      "Este servidor não tem espaço para guardar outra sala. Você pode jogar sem guardá-la.",
    server_full_of_lists: "Não cabem mais listas de palavras neste servidor. Tente de novo mais tarde.",
    server_full_of_lobbies: "Não cabem mais salas neste servidor. Tente de novo mais tarde.",
    server_restarting: `O servidor está reiniciando. ${tryAgain}`,
    settings_in_game: "Durante a partida, só dá para trancá-la, destrancá-la ou mudar o número de vagas.",
    skip_above_header: "Está acima do cabeçalho da tabela.",
    skip_damaged: "Uma letra foi danificada ao guardar o arquivo.",
    skip_empty_cell: "Esta linha não tem nada na coluna das palavras.",
    skip_heading: "Parece um título ou um cabeçalho.",
    skip_no_letters: "Não tem letras.",
    skip_not_letters: "Tem um caractere que não é letra.",
    skip_repeated_header: "Repete o cabeçalho da tabela.",
    skip_several_words: "É mais de uma palavra.",
    skip_too_long: "Tem mais de 12 letras.",
    skip_too_short: "Tem menos de 2 letras.",
    skip_total: "Parece o total da tabela.",
    store_unavailable: `O servidor não consegue guardar partidas agora. ${tryAgain}`,
    token_needed: "Para fazer isso, é preciso entrar na partida.",
    too_few_players: ({ mode, players: n }) => `O modo ${mode} precisa de pelo menos ${players(n)}.`,
    too_few_teams: ({ mode, players: n }) =>
      `O modo ${mode} precisa de pelo menos ${plural(n, { one: "# equipe", other: "# equipes" })} com jogadores.`,
    too_few_words: ({ rounds: n, words: has }) =>
      `Para ${rounds(n)}, você precisa de ${words(n)}, e sua lista tem ${number(has)}. Adicione palavras ou jogue menos rodadas.`,
    too_many_games: "Sua rede criou partidas demais. Espere um pouco.",
    too_many_moves: "Chegaram jogadas demais da sua rede. Espere um pouco.",
    too_many_requests: "Foi muita coisa de uma vez. Espere um pouco.",
    too_many_wrong_codes: "Chegaram muitos códigos errados da sua rede. Confira o código e espere um pouco.",
    too_many_wrong_secrets: "Houve muitas tentativas erradas na sua rede. Espere um pouco.",
    unlikely_encoding: ({ text, language }) =>
      `Lido como Windows-1252, este arquivo contém “${isolated(text)}”, com uma letra que não é do alfabeto do idioma escolhido, ${isolated(language)}. ${pickEncoding}`,
    word_length: ({ length }) => `A palavra tem ${letters(length)}.`,
    workbook_damaged: ({ part }) =>
      `Este arquivo está danificado: não foi possível ler a parte “${isolated(part)}”. ${saveAsCsv}`,
    workbook_is_empty: "Nenhuma folha visível deste arquivo tem palavras.",
    workbook_too_large: ({ mib }) =>
      `Descompactado, este arquivo tem mais de ${number(mib)} MiB. Guarde a folha das palavras como CSV ou cole as palavras.`,
    wrong_password: "Essa não é a senha.",
  },
};
