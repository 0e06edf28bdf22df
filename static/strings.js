// Every word of the interface, here and in strings/.
import {
  compact,
  count,
  dateOf,
  idleHours,
  isolated,
  language,
  number,
  ordinal,
  someOf,
  table,
  wordLengths,
} from "./strings/grammar.js";
import { words } from "./strings/word-list.js";

/** @import { OfLimits, OfNumber, OfText, OfTwo } from "./strings/grammar.js" */
/** @import { Sentence } from "./lib/limits.js" */
/** @import { BotLevel, Emoji, Recap, Settings } from "./lobby/types.js" */

/** @typedef {(word: string, before: number, after: number) => string} AwardText */
/**
 * A setting with a name for each of its values.
 * @template {"mode" | "vocabulary" | "scoring" | "late_join" | "accents" | "clues"} Name
 * @typedef {{label: string, hint?: string, options: Record<Settings[Name], string>}} Choice
 */

export const t = {
  language,
  name: "wordrace",
  number,
  ordinal,
  /** @type {OfNumber} */ plus: (n) => `+${number(n)}`,
  /** @type {OfNumber} */ minus: (n) => `−${number(n)}`,
  /** @type {OfNumber} */ andMore: (n) => `and ${number(n)} more`,
  /** @type {OfText} */ less: (setting) => `Decrease: ${setting}`,
  /** @type {OfText} */ more: (setting) => `Increase: ${setting}`,
  close: "Close",
  cancel: "Cancel",
  reload: "Try again",
  toHome: "Home page",
  loading: "Loading…",
  reconnecting: "Reconnecting…",
  stillTrying: "The server is busy. Still trying…",
  mute: "Mute sounds",
  unmute: "Turn sounds on",
  standings: "Standings",
  /** @type {OfText} */ tabTitle: (subject) => `${subject} · wordrace`,

  home: {
    title: "One word. Everyone at once.",
    pitch: "Race your friends to the hidden word. You see their colours, never their letters.",
    example: [
      ["words", "BBYBB"],
      ["ready", "GYYBB"],
      ["racer", "GGGGG"],
    ],
    create: "Create a game",
    bots: "Play against bots",
    code: "Have a code?",
    /** @type {OfNumber} */ codeLength: (n) => `A code has ${n} letters and digits.`,
    hosting: "Hosting a class or a stream?",
    hostOnly: { label: "Host without playing", hint: "You run the game and see every board." },
    /** @type {OfText} */ back: (name) => `Back to your game as ${isolated(name)}`,
  },
  help: {
    title: "How to play",
    goal: "Everyone hunts the same word. Guess any word, and its tiles change shape:",
    tiles: [
      { letter: "a", colour: "G", meaning: "Right letter, right place" },
      { letter: "b", colour: "Y", meaning: "In the word, elsewhere" },
      { letter: "c", colour: "B", meaning: "Not in the word" },
    ],
    points: "Fewer guesses score most. Speed counts too, and the first three home get a bonus.",
  },
  join: {
    title: (/** @type {string | undefined} */ host) =>
      host ? `Join ${isolated(host)}’s game` : "Join the game",
    name: "Your name",
    nameHint: "Leave empty for a surprise",
    nameIsGiven: "In this game everyone is given a name.",
    submit: "Join",
    /** @type {OfText} */ continueAs: (name) => `Continue as ${isolated(name)}`,
    someoneElse: "Or join as someone else",
    watch: "Just watch",
    again: "Join again",
    cannot: "Can’t open this game",
    code: "Code",
    watchIt: "Watch",
    locked: "This game is locked",
    removed: "The host removed you from this game, so you can’t join it again.",
    full: "All seats are taken. The host can add more.",
    willWatch: "This knockout has begun. You will watch it, and play in the rematch.",
    lastRound: "This is the last round. You will watch it, and play in the rematch.",
  },
  invite: {
    title: "Invite your friends",
    joinAt: "Join at",
    /** @type {OfText} */ code: (code) => `Game code ${code}`,
    qr: "QR code of the invite link",
    copyLink: "Copy invite link",
    shareLink: "Share invite link",
    hidden: "The code is hidden on this screen. You can still copy the link.",
    locked: "The game is locked: nobody new can join.",
    screens: "TV and streaming",
    screensHint:
      "The watch link shows the game but never its code. The overlay is the same, with no background.",
    openTv: "Open the TV view",
    copyWatch: "Copy watch link",
    copyOverlay: "Copy overlay link",
    hideCode: { label: "Hide the code", hint: "On this screen and in its address." },
  },
  lobby: {
    youAreIn: "You’re in!",
    start: "Start the race",
    waitingFor: (/** @type {string | undefined} */ host) =>
      `Waiting for ${host ? isolated(host) : "a host"} to start…`,
    nowHost: "You are the host now.",
    /** @type {OfText} */ newHost: (name) => `${isolated(name)} is the host now.`,
    title: "Lobby",
  },
  players: {
    title: "Players",
    /** @type {OfTwo} */ count: (n, seats) =>
      n > seats ? `Players (${n}, no seats free)` : `Players (${n} of ${seats})`,
    /** @type {OfText} */ edit: (name) => `Edit ${isolated(name)}`,
    name: "Name",
    rename: "Rename",
    remove: "Remove from the game",
    addBot: "Add a bot",
    /** @type {Record<BotLevel, string>} */
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  tags: {
    you: "you",
    host: "host",
    hostOnly: "host, not playing",
    bot: "bot",
    /** @type {OfText} */ botOf: (level) => `${level} bot`,
    away: "away",
    out: "out",
    /** @type {OfNumber} */ outIn: (round) => `out in round ${round}`,
    left: "left",
    knowsWords: "knows the words",
  },
  settings: {
    title: "Rules",
    moreRules: "More rules",
    whoMayJoin: "Who may join",
    /** @type {(label: string, min: number, max: number) => string} */
    outOfRange: (label, min, max) => `Set ${label.toLowerCase()} to a whole number from ${min} to ${max}.`,
    /** @type {OfText} */ notWhole: (label) => `Set ${label.toLowerCase()} to a whole number.`,
    /** @type {OfNumber} */ seatsInUse: (n) =>
      `${n} players have seats. Remove someone first, or lock the game.`,
    /** @type {OfTwo} */ tooFewRounds: (players, rounds) =>
      `${players} players need ${rounds} rounds to leave one. With fewer, points decide among those still in.`,
    rounds: { label: "Rounds" },
    round_seconds: { label: "Seconds a round" },
    pause_seconds: { label: "Seconds between rounds" },
    word_length: { label: "Letters" },
    max_guesses: { label: "Guesses" },
    max_players: { label: "Seats" },
    /** @type {Choice<"mode">} */
    mode: {
      label: "Mode",
      hint: "In a knockout the last drop out.",
      options: { race: "Race", knockout: "Knockout" },
    },
    /** @type {Choice<"vocabulary">} */
    vocabulary: { label: "Vocabulary", options: { everyday: "Everyday", easy: "Easy" } },
    /** @type {Choice<"scoring">} */
    scoring: { label: "Scoring", options: { timed: "Guesses and speed", guesses: "Guesses only" } },
    /** @type {Choice<"late_join">} */
    late_join: { label: "Latecomers play", options: { next_round: "Next round", now: "At once" } },
    language: { label: "Language" },
    /** @type {OfText} */ builtIn: (language) => `Built-in ${isolated(language)}`,
    /** @type {Choice<"clues">} */
    clues: { label: "Clues", options: { off: "Off", at_start: "At once", halfway: "Halfway" } },
    /** @type {Choice<"accents">} */
    accents: {
      label: "Accents",
      hint: "Whether é and e are different tiles.",
      options: { usual: "As usual", exact: "Count", ignored: "Don’t count" },
    },
    family_friendly: { label: "Family-friendly", hint: "Refuses rude names and hides rude guesses." },
    hard_mode: { label: "Hard mode", hint: "Every hint must be used in the next guess." },
    random_opener: { label: "Random opener", hint: "Row 1 is played for everyone." },
    any_guess: { label: "Any letters", hint: "Guesses need not be in the dictionary." },
    generated_names: { label: "Generated names", hint: "Nobody picks their own." },
    locked: { label: "Lock the game", hint: "Nobody new can join." },
  },
  rules: {
    /** @type {OfTwo} */ rounds: (n, seconds) => `${count(n, "round")} of ${seconds} s`,
    /** @type {OfNumber} */ letters: (n) => count(n, "letter"),
    /** @type {OfNumber} */ guesses: (n) => count(n, "guess", "guesses"),
    ownWords: "The host’s words",
    easyWords: "Easy words",
    knockout: "Knockout",
    untimed: "Speed doesn’t count",
  },
  words,
  board: {
    colours: table({ G: "right", Y: "elsewhere", B: "absent" }),
    tile: (/** @type {string} */ letter, /** @type {string} */ colour) => `${letter} ${colour}`,
    row: (/** @type {string} */ word, /** @type {string[]} */ tiles) => `${word}: ${tiles.join(", ")}.`,
    masked: "A hidden word",
    keyboard: "Keyboard",
    /** @type {OfNumber} */ tooShort: (n) => `The word has ${n} letters.`,
    /** @type {OfText} */ notAWord: (word) => `${isolated(word)} is not in the word list.`,
  },
  keys: {
    enter: "Enter",
    erase: "Backspace",
    clear: "Clear the row",
    more: "Other letters",
    device: "My own keyboard",
  },
  game: {
    getReady: "Get ready!",
    /** @type {OfTwo} */ round: (n, rounds) => `Round ${n} of ${rounds}`,
    /** @type {OfTwo} */ standing: (points, place) => `${number(points)} pts · ${ordinal(place)}`,
    yourBoard: "Your board",
    /** @type {(row: number, rows: number, length: number) => string} */
    yourGuess: (row, rows, length) => `Guess ${Math.min(row, rows)} of ${rows}, ${length} letters`,
    /** @type {(name: string, guesses: number, solved: boolean) => string} */
    boardOf: (name, guesses, solved) =>
      `${name}: ${count(guesses, "guess", "guesses")}${solved ? ", solved" : ""}`,
    rivals: "Rivals",
    paused: "Paused by the host",
    waitingForPlayers: "Waiting for players to return",
    sending: "Still sending your guess…",
    /** @type {OfNumber} */ solved: (points) => `Solved for ${points} points!`,
    /** @type {OfNumber} */ cameIn: (rank) => `You were ${ordinal(rank)} over the line.`,
    outOfGuesses: "Out of guesses",
    othersRacing: "The word comes when the round ends.",
  },
  arena: {
    hosting: "You’re hosting",
    nextRound: "You play from the next round",
    nextGame: "You’re in for the rematch",
    joinedKnockout: "This knockout began without you. You’re in for the rematch",
    /** @type {OfNumber} */ solved: (n) => `${n} solved`,
    /** @type {OfNumber} */ racing: (n) => `${n} racing`,
    /** @type {OfNumber} */ missed: (n) => `${n} missed`,
  },
  host: {
    title: "Host’s controls",
    pause: "Pause",
    resume: "Resume",
    endRound: "End the round",
    skipWait: "Start now",
    stop: "Stop",
    movedOn: "The game had already moved on.",
    gameIsOver: "That game is already over.",
    confirmStop: {
      title: "Stop the game?",
      text: "It ends now, with the scores as they stand.",
      yes: "Stop the game",
    },
  },
  menu: {
    title: "Menu",
    leave: "Leave the game",
    hostLeaves: "The game goes on without you.",
    /** @type {OfText} */ handsOver: (name) =>
      `${isolated(name)} becomes the host, and can change the rules and remove players.`,
    confirmLeave: { title: "Leave the game?", text: "You give up your seat and your score.", yes: "Leave" },
  },
  recap: {
    /** @type {OfNumber} */ title: (n) => `Results of round ${n}`,
    /** @type {OfNumber} */ round: (n) => `Round ${n}`,
    /** @type {OfTwo} */ next: (round, seconds) => `Round ${round} starts in ${seconds} s`,
    wordWas: "The word was",
    notSolved: "Not solved, so no points",
    /** @type {OfNumber} */ solvedIn: (seconds) => `Solved in ${number(seconds)} s`,
    /** @type {OfNumber} */ seconds: (seconds) => `${number(seconds)} s`,
    /** @type {OfNumber} */ toSolve: (rank) => `${ordinal(rank)} home`,
    points: "Points",
    awards: "Awards",
    boards: "The race",
    legend: "The numbers are the answers still possible.",
    /** @type {OfNumber} */ overBuiltIn: (n) => `Counted over ${count(n, "built-in answer")}.`,
    /** @type {OfNumber} */ overStandIn: (n) =>
      `Counted over ${count(n, "built-in answer")}, as the host’s list is still secret.`,
    /** @type {OfNumber} */ overList: (n) => `Counted over the host’s ${count(n, "word")} of this length.`,
    delayed: "Still fetching the recap…",
    cutShort: "The host cut this round short.",
    wasPaused: "The host paused this round.",
    pausedAndCutShort: "The host paused this round and cut it short.",
    nobodyOut: "Nobody is out: the last places are level.",
    /** @type {OfNumber} */ count: (n) => compact(n),
    /** @type {OfNumber} */ wordsLeft: (n) => `${count(n, "word")} left.`,
    /** @type {OfNumber} */ showAll: (n) => `Show all ${n} players`,
    replay: "Replay",
    stopReplay: "Stop replay",
    replayTime: "Seconds into the round",
    /** @type {OfNumber} */ times: (speed) => `${speed}× speed`,
    youAreOut: "You’re knocked out. Stay and cheer!",
    knockedOut: (/** @type {string[]} */ names) => `Knocked out: ${someOf(names)}`,
  },
  /** @type {Record<Recap["awards"][number]["kind"], {emoji: string, title: string, text: AwardText}>} */
  awards: {
    sharpest: {
      emoji: "🎯",
      title: "Sharpest deduction",
      text: (word, before, after) => `${isolated(word)} cut ${count(before, "word")} to ${number(after)}`,
    },
    luckiest: {
      emoji: "🍀",
      title: "Luckiest",
      text: (word, before) => `Hit ${isolated(word)}, a 1 in ${number(before)} chance`,
    },
    unluckiest: {
      emoji: "🌧️",
      title: "Unluckiest",
      text: (word, before) => `${isolated(word)} missed a 1 in ${number(before)} chance`,
    },
  },
  podium: {
    winners: (/** @type {string[]} */ names) =>
      names.length === 0 ? "Game over" : `${someOf(names)} ${names.length === 1 ? "wins" : "share the win"}!`,
    /** @type {OfNumber} */ points: (n) => count(n, "point"),
    /** @type {OfText} */ lastWord: (word) => `The last word was ${isolated(word)}.`,
    rematch: "Rematch",
    title: "Final results",
    nobodyScored: "Nobody scored, so nobody wins.",
    lastingCounts: "In a knockout, lasting longer beats points.",
    /** @type {OfNumber} */ stillIn: (n) => `Points decided among the ${n} still in at the end.`,
    share: "Share result",
    changeRules: "Change rules",
    csv: "Results as CSV",
    fileName: "wordrace-results.csv",
    rounds: "Look back at a round",
  },
  report: {
    title: "Report by word",
    order: "Hardest first. Bots don’t count.",
    /** @type {OfTwo} */ solved: (solved, players) => `${solved} of ${players} solved`,
    /** @type {OfNumber} */ inGuesses: (mean) => `, in ${count(mean, "guess", "guesses")}`,
    misses: "Common misses:",
    csv: "Report as CSV",
    fileName: "wordrace-words.csv",
    playHard: "Play the hard ones again",
    noneHard: "Nobody missed a word, so there are no hard ones.",
    listTooLong: "Your list is too long to be put back afterwards, so it stays as it is.",
    backToList: "Back to the full list",
    backToBuiltIn: "Back to built-in words",
  },
  tv: {
    joinIn: "Grab your phone!",
    startingSoon: "Starting soon",
    /** @type {OfText} */ title: (stage) => `TV: ${stage}`,
    /** @type {OfNumber} */ players: (n) => `${count(n, "player")} on the grid`,
    nextRound: "Next round",
  },
  share: {
    copied: "Copied",
    byHand: "Copy this by hand",
    text: "Text to copy",
    nobodyScored: "wordrace: nobody scored",
    /** @type {(place: number, players: number, score: number) => string} */
    result: (place, players, score) => `wordrace: ${ordinal(place)} of ${players}, ${count(score, "point")}`,
  },
  solo: {
    title: "Play alone",
    goal: "Find the hidden word. Each guess makes its tiles change shape:",
    daily: "Daily",
    practice: "Practice",
    length: "Word length",
    /** @type {OfNumber} */ letters: (n) => count(n, "letter"),
    realWords: { label: "Real words only", hint: "A game under way keeps its rule." },
    /** @type {OfNumber} */ solved: (n) => `Solved in ${count(n, "guess", "guesses")}!`,
    comeBack: "The next daily word comes at midnight.",
    today: "Play today’s word",
    /** @type {OfText} */ wordOf: (day) => `The word of ${dateOf(day)}.`,
    /** @type {OfText} */ notOnOffer: (day) =>
      `The word of ${dateOf(day)} can’t be played now. Here is today’s.`,
    /** @type {OfNumber} */ newGame: (n) => `New game, ${count(n, "letter")}.`,
    /** @type {OfNumber} */ savedGame: (n) => `Your game of ${count(n, "letter")}.`,
    /** @type {OfNumber} */ guessesLeft: (n) => `${count(n, "guess", "guesses")} left.`,
    waiting: "Trying to reach the server…",
    /** @type {OfText} */ dailyOf: (date) => `Daily ${date}`,
    again: "Play another",
    share: "Share",
    forgotten: "The server no longer knows that game. Here is a new one.",
    record: "Stats",
    streaks: { now: "Win streak", best: "Best streak", days: "Daily streak", bestDays: "Best daily" },
    totals: { played: "Played", won: "Solved", fewest: "Fewest guesses", fastest: "Fastest" },
    /** @type {OfNumber} */ time: (s) => (s < 100 ? `${s} s` : `${number(Math.round(s / 60))} min`),
    distribution: "Guesses needed",
    /** @type {OfTwo} */ bar: (n, games) => `${count(n, "guess", "guesses")}: ${count(games, "game")}`,
    history: "History",
  },
  reactions: {
    title: "Reactions",
    /** @type {Record<Emoji, string>} */
    names: {
      "👍": "Thumbs up",
      "👏": "Applause",
      "😂": "Laughing",
      "😮": "Surprised",
      "😭": "Sobbing",
      "🔥": "Fire",
      "🎉": "Party",
      "🤔": "Thinking",
      "❤️": "Love",
    },
  },
  preferences: {
    title: "Preferences",
    theme: { label: "Theme", options: { auto: "Automatic", light: "Light", dark: "Dark" } },
    layout: {
      label: "Keyboard layout",
      hint: "For English words.",
      options: { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" },
    },
    sound: { label: "Sounds" },
    highContrast: { label: "High contrast" },
    reducedMotion: { label: "Reduce motion" },
  },
  spoken: {
    /** @type {OfTwo} */ roundStarted: (round, length) => `Round ${round}, ${length} letters. Go!`,
    /** @type {OfNumber} */ secondsLeft: (n) => `${n} seconds left.`,
    /** @type {OfText} */ wordWas: (word) => `The word was ${isolated(word)}.`,
    /** @type {OfNumber} */ scored: (n) => `You scored ${n}.`,
    /** @type {OfText} */ clue: (clue) => `Clue: ${clue}`,
    resumed: "The clock is running again.",
    /** @type {OfNumber} */ round: (n) => `Round ${n}.`,
    /** @type {OfNumber} */ guessesLeft: (n) =>
      n > 0 ? `${count(n, "guess", "guesses")} left.` : "Out of guesses.",
    newGame: "A new game. Get ready!",
  },
  missed: {
    game: "A game ended while you were away.",
    /** @type {OfNumber} */ round: (n) => `Round ${n} ended while you were away.`,
    /** @type {OfTwo} */ rounds: (first, last) => `Rounds ${first} to ${last} ended while you were away.`,
    /** @type {(word: string, round: number) => string} */
    guess: (word, round) => `Your guess ${isolated(word)} didn’t arrive before round ${round} ended.`,
    /** @type {(word: string, round: number) => string} */
    unconfirmed: (word, round) => `Round ${round} ended before your guess ${isolated(word)} was confirmed.`,
  },
  /** @type {Record<string, {title: string, text: Sentence}>} */
  endings: {
    removed: {
      title: "You were removed",
      text: "The host removed you from this game, so you can’t join it again.",
    },
    left: { title: "You left the game", text: "Thanks for racing." },
    replaced: {
      title: "Your seat was taken",
      text: "The game was full and you were away, so a newcomer has it.",
    },
    seat_gone: {
      title: "Your seat is gone",
      text: "While you were away the host removed you, or a newcomer took it.",
    },
    expired: {
      title: "This game has closed",
      text: (limits) =>
        `Nobody had visited it for ${limits ? count(idleHours(limits), "hour") : "a long time"}.`,
    },
    no_lobby: {
      title: "No such game",
      text: (limits) =>
        `Check the link or the code. Games close ${limits ? `after ${count(idleHours(limits), "idle hour")}` : "when left idle"}.`,
    },
    no_seat: { title: "No game here", text: "This browser has no seat to go back to. Use the invite link." },
  },
  lost: {
    elsewhere: { title: "No such page", text: "Check the address, or type the code of a game." },
    join: { title: "Join a game", text: "Type the code from the host’s screen." },
    tv: { title: "Show a game on this screen", text: "Type the code from the host’s screen." },
  },
  refusals: table({
    unreachable: "Can’t reach the server. Check your connection and try again.",
    rate_limited: "That was too much at once. Wait a moment and try again.",
    busy: "The server is full just now. Try again in a moment.",
    store_unavailable: "The server can’t save moves just now. Try again in a moment.",
    lobby_not_found: "No game has that code. Check it with the host.",
    lobby_locked: "The host has locked this game, so nobody new can join.",
  }),
  // The server explains these more exactly, but only in English. Any other `language` shows what is here.
  general: {
    /** @type {Record<string, Sentence>} */
    refusals: {
      bad_name: (limits) =>
        limits
          ? `A name needs 1 to ${limits.name_characters} visible characters, and may not be rude.`
          : "That name is empty, too long or rude.",
      name_taken: "Someone here has that name. Pick another.",
      lobby_full: "All seats are taken.",
      not_host: "Only the host can do that.",
      bad_setting: "That is outside the setting’s range.",
      not_enough_players: "A game needs one player, and a knockout two.",
      not_enough_words: "Your list has fewer words than the game has rounds.",
      no_words: "No words could be read. Paste them, or save the file as CSV UTF-8.",
      hard_mode: "Hard mode: keep right letters in place, and use every letter found.",
    },
    otherRefusal: "That can’t be done just now.",
    readAs: table({ list: "Read as a list.", table: "Read as a table, taking only the column of words." }),
    /** @type {OfLimits} */ skipped: (limits) =>
      `It is not one word of ${limits ? wordLengths(limits) : "a length that can be played"}.`,
  },
};
