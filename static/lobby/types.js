// The client's names for the shapes that docs/openapi.yaml describes.

/** @import { Schemas } from "../lib/api.js" */

/**
 * @typedef {Schemas["Snapshot"]} Lobby The whole state of a lobby.
 * @typedef {Schemas["Settings"]} Settings
 * @typedef {Schemas["Player"]} Player
 * @typedef {NonNullable<Player["level"]>} BotLevel
 * @typedef {Schemas["Seat"]} Seat
 * @typedef {Schemas["Emoji"]} Emoji
 * @typedef {Schemas["Standings"][number]} Standing
 * @typedef {NonNullable<Schemas["Reveal"]["boards"][number]["breakdown"]>} Breakdown
 * @typedef {Schemas["Recap"]} Recap
 * @typedef {Recap["boards"][number]["guesses"][number]} RecapGuess
 * @typedef {Schemas["WordListReport"]} WordListReport
 * @typedef {Schemas["Report"]["words"][number]} WordReport
 *
 * @typedef {`api/v1/lobbies/${string}`} LobbyPath
 * @typedef {LobbyPath | `api/v1/watch/${string}`} SnapshotPath
 */

/**
 * The data of each event of the stream, by the event's name.
 * @typedef {{[Event in Schemas["Event"] as Event["event"]]: Event["data"]}} StreamData
 */

/**
 * The same, with two replies that are handled as events: to this player's own guess, and to own-part.js.
 * @typedef {Schemas["GuessResult"] & {game: number, round: number}} AcceptedGuess
 * @typedef {StreamData & {guess_accepted: AcceptedGuess, own_part_read: Lobby}} EventData
 */

/**
 * A union with a member for each name, so that testing `type` gives `data` its shape.
 * @template {keyof EventData} [Name=keyof EventData]
 * @typedef {{[Type in Name]: {type: Type, data: EventData[Type], id?: number}}[Name]} LobbyEvent
 */

export {};
