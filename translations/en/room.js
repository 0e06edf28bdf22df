// Making, joining and running a lobby.
import { count, idleHours, isolated, keptDays, number, someOf } from "./grammar.js";

/** @import { OfLimits, OfNumber, OfText, OfTwo } from "../grammar.js" */
/** @import { Limits, Sentence } from "../../static/lib/limits.js" */
/** @import { BotLevel, Emoji, Settings } from "../../static/lobby/types.js" */

/**
 * A setting with a name for each of its values.
 * @template {"mode" | "vocabulary" | "scoring" | "late_join" | "accents" | "clues" | "crowd"} Name
 * @typedef {{label: string, hint?: string, options: Record<Settings[Name], string>}} Choice
 */

/** @param {Limits | null} limits */
const keptFor = (limits) => (limits ? count(keptDays(limits), "day") : "months");

export const room = {
  home: {
    title: "One word. Everyone at once.",
    pitch: "Race your friends to the hidden word. You see their colours, never their letters.",
    // Two guesses and the answer, each with its true colours.
    example: [
      ["words", "BBYBB"],
      ["ready", "GYYBB"],
      ["racer", "GGGGG"],
    ],
    create: "Create a game",
    password: "Password for new games",
    bots: "Play against bots",
    daily: "Daily word",
    alone: "Play alone",
    /** @type {OfText} */ backToRoom: (host) => `Back to ${isolated(host)}’s room`,
    /** @type {(name: string, code: string) => string} */
    seatIn: (name, code) => `as ${isolated(name)}${code && ` · ${isolated(code)}`}`,
    moreRooms: "More of your rooms",
    code: "Have a code?",
    /** @type {OfNumber} */ codeLength: (n) => `A code has ${n} letters and digits.`,
    hosting: "Hosting a class or a stream?",
    hostOnly: { label: "Host without playing", hint: "You run the game and see every board." },
    /** @type {OfText} */ back: (name) => `Back to your game as ${isolated(name)}`,
  },
  quick: {
    play: "Play now",
    /** @type {OfNumber} */ playing: (n) => (n ? `${number(n)} playing` : "with strangers"),
    /** @type {OfText} */ youAre: (name) => `You’re in as ${isolated(name)}`,
    bots: "Others may still arrive. If too few do, bots join in.",
    /** @type {OfNumber} */ first: (seconds) => `The race starts in ${seconds} s`,
    /** @type {OfNumber} */ next: (seconds) => `Next game in ${seconds} s`,
    idleWarning: "Make a guess in the next round to keep your seat.",
    otherLanguage: "Play in another language",
    change: "Change lobby",
    idle: {
      title: "You lost your seat",
      text: "You were away, or made no guess for two rounds. There is always another game.",
    },
    noSeat: { title: "Quick match", text: "Race whoever is here, under a name that you are given." },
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
    crowd: "Play in the crowd",
    crowdInstead: "You can still play every round, on a board of your own.",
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
      "The watch link shows the game but never its code. The overlay is the same, with no background. Your board is a small overlay of your colours.",
    openTv: "Open the TV view",
    copyWatch: "Copy watch link",
    copyOverlay: "Copy overlay link",
    copyBoard: "Copy link to my board",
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
    soFar: "Scores so far",
  },
  readiness: {
    first: {
      button: "Ready",
      who: (/** @type {string[]} */ names) => `${someOf(names)} ${names.length > 1 ? "are" : "is"} ready.`,
    },
    again: {
      button: "Again!",
      who: (/** @type {string[]} */ names) =>
        `${someOf(names)} ${names.length > 1 ? "want" : "wants"} to play again!`,
    },
  },
  keeping: {
    label: "Keep this room",
    /** @type {OfLimits} */ hint: (limits) =>
      `Its link, seats and scores last ${keptFor(limits)} after the last visit.`,
    title: "This room",
    /** @type {OfLimits} */ isKept: (limits) => `It is kept until ${keptFor(limits)} after the last visit.`,
    isNotKept: "Between games the host can keep this room, with its link, seats and scores, for another day.",
    delete: "Delete this room",
    confirmDelete: {
      title: "Delete this room?",
      text: "It closes for everyone. Its link, seats, word list and scores are gone for good.",
      yes: "Delete the room",
    },
  },
  seatLink: {
    title: "Move to another device",
    how: "Open your private link there, and carry on with your name, scores and role.",
    warning: "Send it only to yourself. Anyone who has it can play as you.",
    copy: "Copy my private link",
    which: {
      title: "Who is playing here?",
      text: "This browser already has another seat in that room. It will remember both.",
    },
    dead: {
      title: "This link no longer works",
      text: "The seat or its room is gone, or part of the link is missing.",
    },
  },
  presets: {
    title: "Presets",
    family: { label: "Family", hint: "Easy words, plenty of time, and no prize for speed." },
    party: { label: "Party", hint: "Race, then watch the others sweat." },
    blitz: { label: "Blitz", hint: "Short rounds, with the first row played for you." },
    battle: {
      label: "Battle",
      hint: "Solve your own words to hurt your rivals. The last one standing wins.",
    },
    classroom: { label: "Classroom", hint: "Easy words, any spelling, and time to talk between rounds." },
  },
  players: {
    betweenGames: "That can only be changed between games.",
    title: "Players",
    /** @type {OfTwo} */ count: (n, seats) =>
      n > seats ? `Players (${n}, no seats free)` : `Players (${n} of ${seats})`,
    /** @type {OfText} */ edit: (name) => `Edit ${isolated(name)}`,
    name: "Name",
    rename: "Rename",
    remove: "Remove from the game",
    gone: "They have left the game.",
    face: "Your face",
    team: "Team",
    /** @type {OfText} */ joinTeam: (team) => `Join ${team}`,
    deal: "Deal again",
    help: { label: "Help", hint: "Extra rows, and letters given in their places." },
    /** @type {OfNumber} */ helpLevel: (n) => (n ? `+${n}` : "None"),
    hardMode: { label: "Hard mode", hint: "For this player alone: every hint must be used." },
    handOver: "Make host",
    confirmHandOver: (/** @type {string} */ name) => ({
      title: `Make ${isolated(name)} the host?`,
      text: "They will run the game and choose its rules in your place.",
      yes: "Hand over",
    }),
    addBot: "Add a bot",
    /** @type {Record<BotLevel, string>} */
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  },
  teamNames: ["Red", "Blue", "Orange", "Purple", "Teal", "Pink"],
  /** @type {OfText} */ teamTitle: (name) => `${name} team`,
  tags: {
    ready: "ready",
    you: "you",
    host: "host",
    hostOnly: "host, not playing",
    bot: "bot",
    /** @type {OfText} */ botOf: (level) => `${level} bot`,
    away: "away",
    out: "out",
    /** @type {OfNumber} */ outIn: (round) => `out in round ${round}`,
    left: "left",
    /** @type {OfNumber} */ help: (n) => `help +${n}`,
    hardMode: "hard mode",
    masked: "letters masked",
    knowsWords: "knows the words",
  },
  settings: {
    teams: { label: "Teams", options: { 0: "None" } },
    peek: { label: "Peeking", hint: "Once you finish, you see the others’ letters." },
    title: "Rules",
    all: "Change the rules",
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
      hint: "In a knockout the last drop out. In a battle everyone has their own words.",
      options: { race: "Race", knockout: "Knockout", battle: "Battle" },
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
    /** @type {Choice<"crowd">} */
    crowd: {
      label: "The crowd plays",
      hint: "Viewers get boards of their own. With the same word, any viewer can find the answer and tell it.",
      options: { off: "Off", own_word: "Own word", same_word: "Same word" },
    },
    family_friendly: { label: "Family-friendly", hint: "Refuses rude names and hides rude guesses." },
    hard_mode: { label: "Hard mode", hint: "Every hint must be used in the next guess." },
    random_opener: { label: "Random opener", hint: "Row 1 is played for everyone." },
    any_guess: { label: "Any letters", hint: "Guesses need not be in the dictionary." },
    generated_names: { label: "Generated names", hint: "Nobody picks their own." },
    locked: { label: "Lock the game", hint: "Nobody new can join." },
  },
  ownList: {
    caption: "Words",
    /** @type {OfNumber} */ own: (n) => `Your list of ${count(n, "word")}`,
    open: "Own list",
    title: "Your own words",
    /** @type {OfNumber} */ playFewer: (n) => `Play ${count(n, "round")}`,
  },
  rules: {
    /** @type {OfTwo} */ rounds: (n, seconds) => `${count(n, "round")} of ${seconds} s`,
    /** @type {OfNumber} */ letters: (n) => count(n, "letter"),
    /** @type {OfNumber} */ guesses: (n) => count(n, "guess", "guesses"),
    ownWords: "The host’s words",
    builtInWords: "Built-in words",
    changed: "New rules for the next game",
    /** @type {(label: string, value: string | number | boolean) => string} */
    setTo: (label, value) => `${label}: ${value === true ? "on" : value === false ? "off" : value}`,
    easyWords: "Easy words",
    crowd: { own_word: "The crowd plays", same_word: "The crowd has the same word" },
    knockout: "Knockout",
    battle: "Battle: last one standing",
    /** @type {OfNumber} */ teams: (n) => count(n, "team"),
    untimed: "Speed doesn’t count",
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
  reactions: {
    title: "Reactions",
    say: "Say something",
    /** @type {(name: string, phrase: string) => string} */
    said: (name, phrase) => `${isolated(name)}: ${phrase}`,
    /** @type {Record<Limits["phrases"][number], string>} */
    phrases: {
      hello: "Hello!",
      good_luck: "Good luck!",
      nice_one: "Nice one!",
      so_close: "So close!",
      too_fast: "Too fast!",
      one_moment: "One moment",
      well_played: "Well played!",
      thanks: "Thanks!",
    },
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
    language: { label: "Language of the screens", auto: "As the browser" },
    theme: { label: "Theme", options: { auto: "Automatic", light: "Light", dark: "Dark" } },
    layout: {
      label: "Keyboard layout",
      hint: "For English words.",
      options: { qwerty: "QWERTY", azerty: "AZERTY", qwertz: "QWERTZ" },
    },
    sound: { label: "Sounds" },
    highContrast: { label: "High contrast" },
    maskLetters: {
      label: "Mask my letters",
      hint: "For streaming: while others race you, this screen shows only colours.",
    },
    reducedMotion: { label: "Reduce motion" },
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
      text: "Its link no longer works, and its seats and scores are gone.",
    },
    no_lobby: {
      title: "No such game",
      text: (limits) =>
        `Check the link or the code. Games close ${limits ? `after ${count(idleHours(limits), "idle hour")}` : "when left idle"}, unless they are kept. A host can also delete one.`,
    },
    no_seat: { title: "No game here", text: "This browser has no seat to go back to. Use the invite link." },
  },
};
