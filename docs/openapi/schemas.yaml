PlayerId: { type: integer, minimum: 1, description: Never given out twice in a lobby. }
Code: { type: string, pattern: "^[BCDFGHJKLMNPQRSTVWXZ2-9]{6}$" }
Word: { type: string, minLength: 2, description: "In lower case and NFC. Each letter fills one tile, with its marks." }
ShownWord: { type: string, minLength: 2, description: "A guess. Under `family_friendly` a rude one is a `*` for each tile." }
Clue: { type: [string, "null"], description: The clue from the host's list; null until it is shown. }
LanguageTag: { type: string, description: One of those that `/languages` lists. }
Words: { type: array, items: { $ref: "#/Word" } }
WordLength: { type: integer, minimum: 2, maximum: 12 }
Filled: { type: integer, minimum: 0, maximum: 12 }
Count: { type: integer, minimum: 0 }
Ordinal: { type: integer, minimum: 1 }
Emoji: { type: string, enum: [👍, 👏, 😂, 😮, 😭, 🔥, 🎉, 🤔, ❤️] }
Face: { type: string, description: One of the `faces` that `/limits` lists. }
Phrase: { type: string, enum: [hello, good_luck, nice_one, so_close, too_fast, one_moment, well_played, thanks] }
ChallengeId: { type: string, pattern: "^[0-9a-f]{16}$" }
Team: { type: integer, minimum: 1, maximum: 6 }
Help:
  type: integer
  minimum: 0
  maximum: 2
  description: So many extra rows, up to 12 in all, and so many given letters, up to half of the word.
Health: { type: integer, minimum: 0, maximum: 100 }
Puzzle: { type: integer, minimum: 1, description: "Only in a battle: the word's number in its player's run." }
OutTime: { type: integer, minimum: 0, description: "Only in a battle: the unpaused time until they went out." }
ChangedRules:
  type: array
  items: { type: string }
  description: The settings in which the next game would differ from the latest, and `words` for another list.
Name:
  type: string
  minLength: 1
  description: Up to 20 graphemes and 200 bytes, unlike any other in the lobby whatever its case, spacing or
    look-alike letters. Generated if left out.
Colours:
  type: string
  pattern: "^[GYB]{2,12}$"
  description: For each tile, G if the letter is in its place, Y if it belongs elsewhere, and B if no copy of it is left.
Rank: { type: [integer, "null"], minimum: 1, description: The order of solving in the round; null if unsolved. }
SolveTime: { type: [integer, "null"], minimum: 0, description: Unpaused time to the solving guess; null if unsolved. }
Deadline: { type: [integer, "null"], description: When the phase ends; null while no clock runs. }
Remaining: { type: [integer, "null"], minimum: 0, description: "What is left on a clock that is paused, or waits for players." }
CutShort: { type: boolean, description: The host ended the round. }
WasPaused: { type: boolean, description: The host paused the round at some point. }
Left: { type: boolean, const: true, description: Present if the player guessed and then left before the round ended. }
Phase: { type: string, enum: [waiting, countdown, playing, finished] }
Letters:
  type: array
  maxItems: 200
  items: { type: string }
  description: The keys beyond a to z that the host's list needs, and in a language other than English a to z too if it needs any.

Seat:
  type: object
  required: [code, player, token]
  properties:
    code: { $ref: "#/Code" }
    player: { $ref: "#/PlayerId" }
    token: { type: string, minLength: 22 }

SettingsPatch:
  type: object
  additionalProperties: false
  properties: &settings
    rounds: { type: integer, minimum: 1, maximum: 20, default: 5 }
    round_seconds: { type: integer, minimum: 10, maximum: 600, default: 90 }
    pause_seconds: { type: integer, minimum: 0, maximum: 60, default: 10, description: The gap between rounds. }
    word_length: { type: integer, minimum: 2, maximum: 12, default: 5, description: Unused with a host's list. }
    max_guesses: { type: integer, minimum: 3, maximum: 12, default: 6 }
    max_players: { type: integer, minimum: 2, maximum: 200, default: 50, description: Seats with a board. }
    hard_mode: { type: boolean, default: false, description: Each guess must use all that earlier rows found. }
    any_guess: { type: boolean, default: false, description: Guesses need not be words. }
    vocabulary: { type: string, enum: [everyday, easy], default: everyday }
    scoring: { type: string, enum: [timed, guesses], default: timed, description: With `guesses` speed earns nothing. }
    mode:
      type: string
      enum: [race, knockout, battle]
      default: race
      description: A battle is one round of up to five minutes, with no opener and no clues.
    late_join: { type: string, enum: [next_round, now], default: next_round }
    random_opener: { type: boolean, default: false, description: The server plays everyone's first row. }
    generated_names: { type: boolean, default: false, description: The server chooses the names. }
    locked: { type: boolean, default: false, description: Turns newcomers away. }
    language: { type: string, default: en, description: "A tag from `/languages`. `word_length` must be among its `lengths`." }
    accents:
      type: string
      enum: [usual, exact, ignored]
      default: usual
      description: Whether accents count on the tiles of a host's list. `usual` is the language's convention.
    clues: { type: string, enum: ["off", at_start, halfway], default: "off", description: When a list's clues show. }
    family_friendly: { type: boolean, default: false, description: Refuses rude names and masks rude guesses. }
    keep: { type: boolean, default: false, description: The lobby lasts 180 idle days instead of two hours. }
    teams: { type: integer, enum: [0, 2, 3, 4, 5, 6], default: 0, description: A change deals the players anew. }
    peek: { type: boolean, default: false, description: Whoever has finished a round sees the others' letters. }
    crowd:
      type: string
      enum: ["off", own_word, same_word]
      default: "off"
      description: |
        Viewers get boards of their own. `own_word` is one other built-in word of like difficulty. `same_word` lets any
        viewer find the answer; in a battle it means `own_word`.
Settings:
  type: object
  required:
    [rounds, round_seconds, pause_seconds, word_length, max_guesses, max_players, hard_mode, any_guess, vocabulary,
     scoring, mode, late_join, random_opener, generated_names, locked, language, accents, clues, family_friendly,
     keep, teams, peek, crowd]
  properties: *settings

Range:
  description: Both ends are allowed.
  type: object
  required: [min, max]
  properties:
    min: { type: integer }
    max: { type: integer }
Limits:
  type: object
  required:
    [settings, name_characters, code_characters, word_list_bytes, typing_players, lobby_idle_seconds, reactions,
     kept_idle_seconds, max_help, challenge_days, phrases, faces]
  properties:
    settings:
      description: The range of each numeric setting. That of `word_length` also holds for the words of a host's list.
      type: object
      required: [rounds, round_seconds, pause_seconds, word_length, max_guesses, max_players, teams]
      properties:
        rounds: { $ref: "#/Range" }
        round_seconds: { $ref: "#/Range" }
        pause_seconds: { $ref: "#/Range" }
        word_length: { $ref: "#/Range" }
        max_guesses: { $ref: "#/Range" }
        max_players: { $ref: "#/Range" }
        teams: { $ref: "#/Range" }
    name_characters: { type: integer, minimum: 1, description: The most graphemes in a player's name. }
    code_characters: { type: integer, minimum: 1, description: The length of a lobby's code. }
    word_list_bytes: { type: integer, minimum: 1, description: The largest list that a host may send. }
    typing_players: { type: integer, minimum: 0, description: Typing is passed on while at most this many seats have a board. }
    lobby_idle_seconds: { type: integer, minimum: 1, description: How long a lobby lasts with no stream and no request. }
    reactions: { type: array, items: { $ref: "#/Emoji" }, description: In the order in which to show them. }
    kept_idle_seconds: { type: integer, minimum: 1, description: How long a lobby with `keep` lasts likewise. }
    challenge_days: { $ref: "#/Ordinal", description: The longest that a challenge can be open. }
    max_help: { $ref: "#/Count" }
    phrases: { type: array, items: { $ref: "#/Phrase" } }
    faces: { type: array, items: { type: string }, description: Emoji. }

Seen:
  description: The state that the host is looking at. If the lobby has moved on from it, the control is refused.
  type: object
  properties:
    game: { $ref: "#/Count" }
    round: { $ref: "#/Count" }
    phase: { $ref: "#/Phase" }

Player:
  description: A seat has a board in a round when it is `playing`, is not `out`, and its `first_round` has come.
  type: object
  required:
    [id, name, playing, first_round, away, bot, level, creator, name_locked, out, knows_words, score, rows, solved,
     points, rank, elapsed_ms, team, help, hard_mode, face, ready, ghost]
  properties:
    id: { $ref: "#/PlayerId" }
    name: { $ref: "#/Name" }
    playing: { type: boolean }
    first_round: { $ref: "#/Ordinal" }
    away: { type: boolean, description: No stream and no request for 30 seconds. }
    bot: { type: boolean }
    level: { type: [string, "null"], enum: [easy, medium, hard, null], description: The skill of one of the server's own bots. }
    creator: { type: boolean }
    name_locked: { type: boolean, description: The host chose this name. }
    out:
      type: boolean
      description: Put out of the game, too late for a knockout or a battle, or absent from a kept room when it began.
    knows_words: { type: boolean, description: Supplied the list of answers. }
    score: { type: integer, minimum: 0, description: "The game's total, this round included." }
    rows: { type: array, maxItems: 12, items: { $ref: "#/Colours" } }
    solved: { type: boolean }
    points: { type: integer, minimum: 0, description: Won with this board. }
    rank: { $ref: "#/Rank" }
    elapsed_ms: { $ref: "#/SolveTime" }
    team: { oneOf: [{ $ref: "#/Team" }, { type: "null" }] }
    help: { $ref: "#/Help" }
    hard_mode: { type: boolean, description: "For this seat, whatever the lobby's setting." }
    face: { oneOf: [{ $ref: "#/Face" }, { type: "null" }] }
    ready: { type: boolean, description: For the next game. }
    ghost: { type: boolean, description: "An earlier run at a challenge, played again." }
    puzzle: { $ref: "#/Puzzle" }
    word_length: { $ref: "#/WordLength", description: "Only in a battle: of their current word." }
    words_solved: { $ref: "#/Count", description: Only in a battle. }
    health: { $ref: "#/Health", description: Only in a battle. }
    out_ms: { $ref: "#/OutTime" }

Opener:
  type: [object, "null"]
  description: The first row of every board, under `random_opener`.
  required: [word, colours]
  properties:
    word: { $ref: "#/Word" }
    colours: { $ref: "#/Colours" }

Snapshot:
  type: object
  required:
    [watch, seq, now, phase, paused, game, round, word_length, opener, clue, ends_at, remaining_ms, host, settings,
     custom_words, letters, players, last_round, standings, team_standings, highlights, series, rightful_host,
     changed_rules, purpose]
  properties:
    code: { $ref: "#/Code", description: Absent under `/watch`. }
    watch: { type: string, minLength: 16, description: The id for the `/watch` routes. }
    seq: { type: integer, minimum: 0, description: The id of the latest event that this state includes. }
    now: { type: integer, description: The server's time. Count down from this and not from the device's. }
    phase: { $ref: "#/Phase" }
    paused: { type: boolean }
    game: { type: integer, minimum: 0, description: 0 before the first. }
    round: { type: integer, minimum: 0, description: The round in play or last played; 0 before the first. }
    word_length: { $ref: "#/WordLength" }
    opener: { $ref: "#/Opener" }
    clue: { $ref: "#/Clue" }
    ends_at: { $ref: "#/Deadline" }
    remaining_ms: { $ref: "#/Remaining" }
    host: { oneOf: [{ $ref: "#/PlayerId" }, { type: "null" }] }
    settings: { $ref: "#/Settings" }
    custom_words: { type: integer, minimum: 0, description: How many words the host's list has. }
    letters: { $ref: "#/Letters" }
    players: { type: array, items: { $ref: "#/Player" } }
    last_round: { oneOf: [{ $ref: "#/Reveal" }, { type: "null" }] }
    standings: { oneOf: [{ $ref: "#/Standings" }, { type: "null" }] }
    team_standings: { $ref: "#/TeamStandings" }
    highlights: { $ref: "#/Highlights" }
    series: { $ref: "#/Series" }
    rightful_host:
      $ref: "#/PlayerId"
      description: The creator, or the host whom they named. The role returns to this player whenever they are present.
    changed_rules: { $ref: "#/ChangedRules" }
    purpose:
      type: string
      enum: [hosted, quick_match, attempt]
      description: A quick match has no host, and between games its `ends_at` says when the next begins.
    challenge: { $ref: "#/ChallengeId", description: Only to the player of an attempt. }
    you:
      description: Only with a token.
      type: object
      required: [id, words]
      properties:
        id: { $ref: "#/PlayerId" }
        words: { $ref: "#/Words", description: The letters of your rows. }
        given:
          description: Only with `help`. No event carries it, so read the snapshot when a word begins.
          type: array
          items:
            type: object
            required: [position, letter]
            properties:
              position: { $ref: "#/Ordinal" }
              letter: { type: string }
        others:
          description: Only under `peek`, once you have finished the running round or are out. The letters of each board, by player.
          type: object
          additionalProperties: { type: array, items: { $ref: "#/ShownWord" } }

GuessResult:
  type: object
  required: [row, word, colours, solved, points, rank, elapsed_ms]
  properties:
    row: { $ref: "#/Ordinal" }
    word: { $ref: "#/Word" }
    colours: { $ref: "#/Colours" }
    solved: { type: boolean }
    points: { $ref: "#/Count" }
    rank: { $ref: "#/Rank" }
    elapsed_ms: { $ref: "#/Count" }
    puzzle: { $ref: "#/Puzzle" }
    answer: { $ref: "#/Word", description: "Only in a battle, with the row that solves a word or is its last." }

Reveal:
  description: |
    An ended round, with its answer and everyone's letters. After a battle each board is the last that its player
    guessed at, with its own `word`, and the round's `word` is one that somebody began with.
  type: object
  required: [round, word, ends_at, out, boards, cut_short, was_paused, standings, clue, definition, team_standings,
             crowd_word]
  properties:
    round: { $ref: "#/Ordinal" }
    word: { $ref: "#/Word" }
    ends_at: { $ref: "#/Deadline", description: When the next round starts; null if there is none. }
    out: { type: array, items: { $ref: "#/PlayerId" }, description: Who this round knocked out. }
    cut_short: { $ref: "#/CutShort" }
    was_paused: { $ref: "#/WasPaused" }
    clue: { $ref: "#/Clue", description: "The word's clue, unless `clues` is `off`." }
    definition: { type: [string, "null"], description: "Of a built-in word, where its language has one." }
    standings: { $ref: "#/Standings", description: As this round left them. }
    crowd_word: { oneOf: [{ $ref: "#/Word" }, { type: "null" }], description: What the crowd was guessing. }
    team_standings: { $ref: "#/TeamStandings" }
    boards:
      type: array
      items:
        type: object
        required: [player, name, words, colours, points, score, rank, elapsed_ms, breakdown]
        properties:
          left: { $ref: "#/Left" }
          puzzle: { $ref: "#/Puzzle" }
          word: { $ref: "#/Word", description: "Only in a battle: this board's answer." }
          player: { $ref: "#/PlayerId" }
          name: { $ref: "#/Name" }
          words: { type: array, items: { $ref: "#/ShownWord" } }
          colours: { type: array, items: { $ref: "#/Colours" } }
          points: { $ref: "#/Count" }
          score: { $ref: "#/Count" }
          rank: { $ref: "#/Rank" }
          elapsed_ms: { $ref: "#/SolveTime" }
          breakdown:
            description: Why `points` is `base` plus `bonus`; null if unsolved.
            type: [object, "null"]
            required: [guesses, guess_multiplier, time_multiplier, base, bonus]
            properties:
              guesses: { $ref: "#/Ordinal" }
              guess_multiplier: { type: number, minimum: 1, maximum: 4 }
              time_multiplier: { type: number, minimum: 0.5, maximum: 1 }
              base: { $ref: "#/Count" }
              bonus: { type: integer, enum: [0, 10, 25, 50] }

Standings:
  description: |
    Everyone who has played a round, best first: by lasting longer in a knockout or a battle, by health, by score, by
    words solved and, unless `scoring` is `guesses`, by less time. Players who are level on all of these share a `place`.
  type: array
  items:
    type: object
    required: [player, name, score, place, solved, total_ms]
    properties:
      player: { $ref: "#/PlayerId" }
      name: { $ref: "#/Name" }
      score: { $ref: "#/Count" }
      place: { $ref: "#/Ordinal" }
      solved: { type: integer, minimum: 0, description: Rounds solved. }
      total_ms: { $ref: "#/Count" }
      out_after: { type: integer, minimum: 1, description: The round that knocked them out; absent if none did. }
      out_ms: { $ref: "#/OutTime" }
      team: { $ref: "#/Team" }

TeamStandings:
  description: |
    As the last round left them, best first; empty without teams. Each round a team earns the mean of the points of its
    members who had a board, rounded down. It is out when its last member is.
  type: array
  items:
    type: object
    required: [team, score, place]
    properties:
      team: { $ref: "#/Team" }
      score: { $ref: "#/Count" }
      place: { $ref: "#/Ordinal" }
      out_after: { $ref: "#/Ordinal" }
      out_ms: { $ref: "#/OutTime" }

Highlights:
  description: Something to say for each player in the final standings; empty until the game has ended.
  type: array
  items:
    type: object
    required: [player, kind, value, word]
    properties:
      player: { $ref: "#/PlayerId" }
      kind:
        type: string
        enum:
          [only_solver, solved_all, first_to_solve, fewest_guesses, fastest_solve, last_row, one_letter_off, greens,
           took_part]
        description: |
          `only_solver`: nobody else solved `word`. `solved_all`: they solved all `value` words. `first_to_solve`: they
          were first `value` times. `fewest_guesses`: they solved `word` in `value`. `fastest_solve`: their own quickest
          was `word`, in `value` milliseconds. `last_row`: they solved `word` on the last row. `one_letter_off`: they had
          all but one letter of `word`. `greens`: they placed `value` letters. `took_part`: they had `value` boards.
      value: { $ref: "#/Count" }
      word: { oneOf: [{ $ref: "#/Word" }, { type: "null" }] }

SeriesTable:
  description: |
    By wins, then by points. Nobody wins a game in which nobody scored, and with teams all of the best team win. Players
    whom the host removed are left out.
  type: array
  maxItems: 250
  items:
    type: object
    required: [player, name, games, wins, points]
    properties:
      player: { $ref: "#/PlayerId" }
      name: { $ref: "#/Name" }
      games: { $ref: "#/Ordinal" }
      wins: { $ref: "#/Count" }
      points: { $ref: "#/Count" }
Series:
  type: object
  required: [tonight, all_time]
  properties:
    tonight: { $ref: "#/SeriesTable", description: A night ends after six hours with no game. }
    all_time: { $ref: "#/SeriesTable" }

PastGames:
  type: object
  required: [games]
  properties:
    games:
      description: Oldest first. The last 100 in which a round was played, or as many of them as have 5,000 standings in all.
      type: array
      maxItems: 100
      items:
        type: object
        required: [game, ended_at, standings, team_standings]
        properties:
          game: { $ref: "#/Ordinal" }
          ended_at: { type: integer }
          standings: { $ref: "#/Standings" }
          team_standings: { $ref: "#/TeamStandings" }

Challenge:
  description: It holds no word and no lobby's code.
  type: object
  required: [expires_at, settings, custom_words, letters, you, table]
  properties:
    expires_at: { type: integer, description: When it closes. }
    settings: { $ref: "#/Settings" }
    custom_words: { type: integer, minimum: 0, description: How many words of a host's list it has. }
    letters: { $ref: "#/Letters" }
    you: { type: [integer, "null"], description: The `player` of the run that was begun with this Idempotency-Key. }
    table:
      description: Everyone who has played a round, best first, as if in one game. A quicker run can take an earlier one's bonus.
      type: array
      maxItems: 500
      items:
        type: object
        required: [player, name, score, place, solved, total_ms, rounds_played, bot, face]
        properties:
          player: { $ref: "#/PlayerId" }
          name: { $ref: "#/Name" }
          score: { $ref: "#/Count" }
          place: { $ref: "#/Ordinal" }
          solved: { $ref: "#/Count" }
          total_ms: { $ref: "#/Count" }
          rounds_played: { $ref: "#/Ordinal" }
          bot: { type: boolean }
          face: { oneOf: [{ $ref: "#/Face" }, { type: "null" }] }

Recap:
  type: object
  required: [game, round, word, list_size, opener, round_ms, boards, awards, cut_short, was_paused, counted_over]
  properties:
    game: { $ref: "#/Ordinal" }
    round: { $ref: "#/Ordinal" }
    word: { $ref: "#/Word" }
    list_size: { type: integer, minimum: 1, description: The answers that were possible before any guess. }
    opener: { type: boolean, description: Whether each board's first guess was the server's. }
    round_ms: { $ref: "#/Count" }
    cut_short: { $ref: "#/CutShort" }
    was_paused: { $ref: "#/WasPaused" }
    counted_over:
      type: string
      enum: [built_in, list]
      description: |
        What `list_size` and `words_left` count. A host's list is used only once the game is over, as a count over it
        would tell of the answers to come. Until then it is the built-in answers and this round's word.
    boards:
      description: After a battle, one for each word of each player's run.
      type: array
      items:
        type: object
        required: [player, name, bot, solved, points, rank, guesses]
        properties:
          left: { $ref: "#/Left" }
          puzzle: { $ref: "#/Puzzle" }
          word: { $ref: "#/Word", description: "Only in a battle: this board's answer." }
          player: { $ref: "#/PlayerId" }
          name: { $ref: "#/Name" }
          bot: { type: boolean }
          solved: { type: boolean }
          points: { $ref: "#/Count" }
          rank: { $ref: "#/Rank" }
          guesses:
            type: array
            items:
              type: object
              required: [word, colours, elapsed_ms, words_left]
              properties:
                word: { $ref: "#/ShownWord" }
                colours: { $ref: "#/Colours" }
                elapsed_ms: { $ref: "#/Count" }
                words_left: { type: integer, minimum: 1, description: The answers that fit every row up to this one. }
    awards:
      description: |
        One at most for a guess. `sharpest` has the greatest ratio of `before` to `after` among misses, first rows last;
        `luckiest` is the solve with the greatest `before`; `unluckiest` is the miss with a word that was still possible
        and the smallest `before`.
      type: array
      maxItems: 3
      items:
        type: object
        required: [kind, player, row, before, after]
        properties:
          kind: { type: string, enum: [sharpest, luckiest, unluckiest] }
          player: { $ref: "#/PlayerId" }
          puzzle: { $ref: "#/Puzzle" }
          row: { $ref: "#/Ordinal" }
          before: { type: integer, minimum: 1, description: Answers possible before that row. }
          after: { type: integer, minimum: 1, description: Answers possible after it. }

Language:
  type: object
  required: [tag, name, direction, keyboard, lengths, folds, expansions]
  properties:
    tag: { $ref: "#/LanguageTag" }
    name: { type: string, description: In the language itself. }
    direction: { type: string, enum: [ltr, rtl] }
    keyboard: { type: array, items: { type: string }, description: "Rows of keys, each from left to right." }
    lengths: { type: array, items: { $ref: "#/WordLength" }, description: The word lengths that it offers. }
    folds: { type: object, additionalProperties: { type: string }, description: Letters that count as another on a tile. }
    expansions: { type: object, additionalProperties: { type: string }, description: Characters that are written out as other letters. }

Report:
  type: object
  required: [words]
  properties:
    words:
      description: "Hardest first: by the share who solved it, then by the guesses that they needed. Bots do not count."
      type: array
      items:
        type: object
        required: [round, word, played, solved, mean_guesses, common_misses]
        properties:
          round: { $ref: "#/Ordinal" }
          word: { $ref: "#/Word" }
          played: { $ref: "#/Count" }
          solved: { $ref: "#/Count" }
          mean_guesses: { type: [number, "null"], minimum: 1, description: Of those who solved it; null if nobody did. }
          common_misses: { $ref: "#/Words", description: "Up to three wrong guesses, by how many played them." }

WordListReport:
  type: object
  required:
    [words, clues, skipped, skipped_count, articles_dropped, foreign_letters, columns, read_as, other_reading, suggest_any_guess]
  properties:
    words: { $ref: "#/Words" }
    clues: { $ref: "#/Count", description: How many of the words have a clue. }
    skipped:
      description: What was left out; only the start of it when there is a great deal.
      type: array
      items:
        type: object
        required: [line, text, reason, code]
        properties:
          line: { $ref: "#/Ordinal" }
          text: { type: string }
          reason: { type: string, minLength: 1, description: A sentence in English. }
          code: { type: string, pattern: "^skip_", description: "Names that sentence, for a translation." }
    skipped_count: { $ref: "#/Count" }
    articles_dropped: { $ref: "#/Count", description: 'Entries such as "el perro" or "to wander" that lost their first word.' }
    foreign_letters:
      description: Up to 12 letters of the words that the lobby's language does not use.
      type: array
      items: { type: string }
    columns:
      description: The top of a table, or of a list that could be one. Otherwise empty.
      type: array
      items:
        type: object
        required: [name, sample]
        properties:
          name: { type: [string, "null"], description: From the header. }
          sample: { type: array, items: { type: string }, description: "Its cells in the first six rows, cut short." }
    other_reading:
      description: The option to add if the file may be meant another way.
      type: [object, "null"]
      properties:
        column: { $ref: "#/Count" }
        header: { type: boolean }
    read_as:
      type: object
      required: [encoding, layout, column, column_number, clue_column, header, note, remarks]
      properties:
        encoding: { type: string }
        layout: { type: string, enum: [list, table] }
        column: { type: [string, "null"], description: The heading of the column that was used. }
        column_number: { $ref: "#/Count", description: From 1; 0 for a list. }
        clue_column: { $ref: "#/Count", description: From 1; 0 for none. }
        header: { type: boolean }
        note: { type: string, description: "The same in words, with whatever was changed or is in doubt." }
        remarks:
          description: The sentences of `note` in no language, as a refusal names its own.
          type: array
          items:
            type: object
            required: [reason, parameters]
            properties:
              reason: { type: string }
              parameters: { type: object, additionalProperties: { type: [string, integer] } }
    suggest_any_guess: { type: boolean, description: The built-in dictionary would refuse most guesses in this language. }
