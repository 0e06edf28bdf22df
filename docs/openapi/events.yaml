Event:
  description: Events with an `id` change the state, as each one describes. Those without may be dropped on the way.
  oneOf:
    - $ref: "#/SnapshotEvent"
    - $ref: "#/PlayerJoinedEvent"
    - $ref: "#/PlayerChangedEvent"
    - $ref: "#/PlayerLeftEvent"
    - $ref: "#/HostChangedEvent"
    - $ref: "#/SettingsChangedEvent"
    - $ref: "#/GameStartedEvent"
    - $ref: "#/RoundStartedEvent"
    - $ref: "#/ClueEvent"
    - $ref: "#/GuessEvent"
    - $ref: "#/PuzzleStartedEvent"
    - $ref: "#/HealthEvent"
    - $ref: "#/ClockChangedEvent"
    - $ref: "#/RoundEndedEvent"
    - $ref: "#/GameEndedEvent"
    - $ref: "#/NightEndedEvent"
    - $ref: "#/PingEvent"
    - $ref: "#/TypingEvent"
    - $ref: "#/ReactionEvent"
    - $ref: "#/PhraseEvent"
    - $ref: "#/CrowdEvent"
    - $ref: "#/ClosedEvent"

SnapshotEvent:
  description: Replaces all that you hold. It opens every stream, and comes again to a reader that fell too far behind.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: snapshot }
    data: { $ref: "schemas.yaml#/Snapshot" }

PlayerJoinedEvent:
  description: Add the player.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: player_joined }
    data: { $ref: "schemas.yaml#/Player" }

PlayerChangedEvent:
  description: Replace the player that has this id. Their name also changes in `last_round`, `standings` and `series`.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: player_changed }
    data: { $ref: "schemas.yaml#/Player" }

PlayerLeftEvent:
  description: Drop the player, from `series` too if `removed` or in a quick match. If they were the `rightful_host`, that is now player 1.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: player_left }
    data:
      type: object
      required: [player, reason]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        reason: { type: string, enum: [left, removed, replaced, idle] }

HostChangedEvent:
  description: Set `host`, which is null when no person is there to take the role.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: host_changed }
    data:
      type: object
      required: [player]
      properties:
        player: { oneOf: [{ $ref: "schemas.yaml#/PlayerId" }, { type: "null" }] }
        rightful: { type: boolean, const: true, description: Present if they also become the `rightful_host`. }

SettingsChangedEvent:
  description: Copy every field into the state.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: settings_changed }
    data:
      type: object
      required: [settings, custom_words, letters, word_length, changed_rules]
      properties:
        settings: { $ref: "schemas.yaml#/Settings" }
        custom_words: { $ref: "schemas.yaml#/Count" }
        letters: { $ref: "schemas.yaml#/Letters" }
        changed_rules: { $ref: "schemas.yaml#/ChangedRules" }
        word_length: { $ref: "schemas.yaml#/WordLength" }

GameStartedEvent:
  description: |
    Copy every field. The phase is `countdown` and `round` is 0; `opener`, `last_round` and `standings` are null, and
    `team_standings`, `highlights` and `changed_rules` are empty. Each player has an empty board, no score, a
    `first_round` of 1 and none of a battle's fields, and is neither `out` nor `ready`.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: game_started }
    data:
      type: object
      required: [game, ends_at, word_length]
      properties:
        game: { $ref: "schemas.yaml#/Ordinal" }
        ends_at: { $ref: "schemas.yaml#/Deadline" }
        word_length: { $ref: "schemas.yaml#/WordLength" }

RoundStartedEvent:
  description: |
    Copy every field. The phase is `playing` and the boards are emptied. An opener is the first row of everyone who
    takes part, and has no `guess` event.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: round_started }
    data:
      type: object
      required: [round, word_length, ends_at, opener, clue]
      properties:
        round: { $ref: "schemas.yaml#/Ordinal" }
        word_length: { $ref: "schemas.yaml#/WordLength" }
        ends_at: { $ref: "schemas.yaml#/Deadline" }
        opener: { $ref: "schemas.yaml#/Opener" }
        clue: { $ref: "schemas.yaml#/Clue" }

ClueEvent:
  description: Copy `clue`. It comes halfway through a round.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: clue }
    data:
      type: object
      required: [clue]
      properties:
        clue: { type: string }

GuessEvent:
  description: |
    Add the row to the player's board and `points` to their score. Copy `solved`, `points` and `rank`, and if it solved
    the word, `elapsed_ms`. In a battle a solve also adds one to `words_solved`.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: guess }
    data:
      type: object
      required: [player, row, colours, solved, points, rank, elapsed_ms]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        row: { $ref: "schemas.yaml#/Ordinal" }
        colours: { $ref: "schemas.yaml#/Colours" }
        solved: { type: boolean }
        points: { $ref: "schemas.yaml#/Count" }
        rank: { $ref: "schemas.yaml#/Rank" }
        elapsed_ms: { $ref: "schemas.yaml#/Count" }
        puzzle: { $ref: "schemas.yaml#/Puzzle" }

PuzzleStartedEvent:
  description: In a battle. Empty the player's board, and copy `puzzle` and `word_length` to them. `words_solved` begins at 0.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: puzzle_started }
    data:
      type: object
      required: [player, puzzle, word_length]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        puzzle: { $ref: "schemas.yaml#/Puzzle" }
        word_length: { $ref: "schemas.yaml#/WordLength" }

HealthEvent:
  description: In a battle. Set the `health` of each player named. A `player_changed` follows for each who is now out.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: health }
    data:
      type: object
      required: [players, by]
      properties:
        players:
          type: array
          items:
            type: object
            required: [player, health]
            properties:
              player: { $ref: "schemas.yaml#/PlayerId" }
              health: { $ref: "schemas.yaml#/Health" }
        by:
          description: Whose guess did it; null if time did.
          oneOf: [{ $ref: "schemas.yaml#/PlayerId" }, { type: "null" }]

ClockChangedEvent:
  description: Copy every field. No other event changes `paused` or `remaining_ms`.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: clock_changed }
    data:
      type: object
      required: [paused, ends_at, remaining_ms]
      properties:
        paused: { type: boolean }
        ends_at: { $ref: "schemas.yaml#/Deadline" }
        remaining_ms: { $ref: "schemas.yaml#/Remaining" }

RoundEndedEvent:
  description: Keep the data as `last_round` and copy `ends_at` and `team_standings`. The phase is `countdown`, and the boards stay.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: round_ended }
    data: { $ref: "schemas.yaml#/Reveal" }

GameEndedEvent:
  description: Copy every field. The phase is `finished` and `ends_at` is null.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: game_ended }
    data:
      type: object
      required: [standings, highlights, series]
      properties:
        standings: { $ref: "schemas.yaml#/Standings" }
        highlights: { $ref: "schemas.yaml#/Highlights" }
        series: { $ref: "schemas.yaml#/Series" }

NightEndedEvent:
  description: Six hours have passed since the last game. Empty `series.tonight`; nobody is `ready`.
  type: object
  required: [id, event, data]
  properties:
    id: { $ref: "schemas.yaml#/Count" }
    event: { type: string, const: night_ended }
    data:
      type: object

PingEvent:
  description: Sent when the stream has been quiet for 15 seconds.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: ping }
    data:
      type: object
      required: [now]
      properties:
        now: { type: integer }

TypingEvent:
  description: How many tiles of a player's next row hold a letter.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: typing }
    data:
      type: object
      required: [player, filled]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        filled: { $ref: "schemas.yaml#/Filled" }

ReactionEvent:
  description: A player sent an emoji.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: reaction }
    data:
      type: object
      required: [player, emoji]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        emoji: { $ref: "schemas.yaml#/Emoji" }

PhraseEvent:
  description: A player said one of the set phrases.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: phrase }
    data:
      type: object
      required: [player, phrase]
      properties:
        player: { $ref: "schemas.yaml#/PlayerId" }
        phrase: { $ref: "schemas.yaml#/Phrase" }

CrowdEvent:
  description: |
    How the crowd is doing in the latest round, on all nodes together. It comes at most once a second, when the counts
    have changed or a stream has opened. A board can be played again, so they are for fun.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: crowd }
    data:
      type: object
      required: [game, round, playing, solved, by_row]
      properties:
        game: { $ref: "schemas.yaml#/Ordinal" }
        round: { $ref: "schemas.yaml#/Ordinal" }
        playing: { $ref: "schemas.yaml#/Count" }
        solved: { $ref: "schemas.yaml#/Count" }
        by_row: { type: array, items: { $ref: "schemas.yaml#/Count" }, description: How many solved it on each row. }

ClosedEvent:
  description: The stream's last event. Connect again only after `restarting`.
  type: object
  required: [event, data]
  properties:
    event: { type: string, const: closed }
    data:
      type: object
      required: [reason]
      properties:
        reason: { type: string, enum: [removed, expired, restarting] }
