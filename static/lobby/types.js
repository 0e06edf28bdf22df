// The shapes that the server sends; docs/openapi.yaml describes each field.

/**
 * @typedef {object} Settings
 * @property {number} rounds
 * @property {number} round_seconds
 * @property {number} pause_seconds
 * @property {number} word_length
 * @property {number} max_guesses
 * @property {number} max_players
 * @property {boolean} hard_mode
 * @property {boolean} any_guess
 * @property {string} vocabulary
 * @property {string} scoring
 * @property {string} mode
 * @property {string} late_join
 * @property {boolean} random_opener
 * @property {boolean} generated_names
 * @property {boolean} locked
 */

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {boolean} playing
 * @property {number} first_round
 * @property {boolean} away
 * @property {boolean} bot
 * @property {string | null} level
 * @property {boolean} creator
 * @property {boolean} name_locked
 * @property {boolean} out
 * @property {boolean} knows_words
 * @property {number} score
 * @property {string[]} rows
 * @property {boolean} solved
 * @property {number} points
 * @property {number | null} rank
 * @property {number | null} elapsed_ms
 */

/**
 * @typedef {object} Breakdown
 * @property {number} guesses
 * @property {number} guess_multiplier
 * @property {number} time_multiplier
 * @property {number} base
 * @property {number} bonus
 *
 * @typedef {object} EndedBoard
 * @property {number} player
 * @property {string} name
 * @property {string[]} words
 * @property {string[]} colours
 * @property {number} points
 * @property {number} score
 * @property {number | null} rank
 * @property {number | null} elapsed_ms
 * @property {Breakdown | null} breakdown
 * @property {boolean} [left]
 *
 * @typedef {object} EndedRound
 * @property {number} round
 * @property {string} word
 * @property {number | null} ends_at
 * @property {number[]} out
 * @property {EndedBoard[]} boards
 * @property {boolean} cut_short
 * @property {boolean} was_paused
 * @property {Standing[]} standings
 *
 * @typedef {object} Standing
 * @property {number} player
 * @property {string} name
 * @property {number} score
 * @property {number} place
 * @property {number} solved
 * @property {number} total_ms
 * @property {number | null} [out_after] The round that knocked them out.
 */

/**
 * A snapshot, and so the whole state of a lobby.
 * @typedef {object} Lobby
 * @property {string} [code] Absent under a watch link.
 * @property {string} watch
 * @property {number} seq
 * @property {number} now
 * @property {"waiting" | "countdown" | "playing" | "finished"} phase
 * @property {boolean} paused
 * @property {number} game
 * @property {number} round
 * @property {number} word_length
 * @property {{word: string, colours: string} | null} opener
 * @property {number | null} ends_at
 * @property {number | null} remaining_ms
 * @property {number | null} host
 * @property {Settings} settings
 * @property {number} custom_words
 * @property {string[]} letters
 * @property {Player[]} players
 * @property {EndedRound | null} last_round
 * @property {Standing[] | null} standings
 * @property {{id: number, words: string[]}} [you]
 */

/**
 * @typedef {{word: string, colours: string, elapsed_ms: number, words_left: number}} RecapGuess
 * @typedef {object} RecapBoard
 * @property {number} player
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} solved
 * @property {number} points
 * @property {number | null} rank
 * @property {RecapGuess[]} guesses
 * @property {boolean} [left]
 *
 * @typedef {{kind: string, player: number, row: number, before: number, after: number}} Award
 * @typedef {object} Recap
 * @property {number} game
 * @property {number} round
 * @property {string} word
 * @property {number} list_size
 * @property {boolean} opener
 * @property {number} round_ms
 * @property {RecapBoard[]} boards
 * @property {Award[]} awards
 * @property {boolean} cut_short
 * @property {boolean} was_paused
 * @property {"built_in" | "list"} counted_over
 */

/**
 * @typedef {object} WordListReport
 * @property {string[]} words
 * @property {{line: number, text: string, reason: string}[]} [skipped]
 * @property {number} [skipped_count]
 * @property {{layout: string, note: string}} [read_as]
 * @property {boolean} [suggest_any_guess]
 */

/** @typedef {{type: string, data: any, id?: number}} LobbyEvent */
/** @typedef {{code: string, player: number, token: string}} Seat */

export {};
