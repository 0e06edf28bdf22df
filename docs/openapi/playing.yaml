guesses:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Playing]
    operationId: guess
    summary: Play a row
    description: |
      A refusal uses no row. Send `game`, `round`, `row` and in a battle `puzzle` to make a retry safe: the same word for
      the same row gets its original reply again, even once the round is over, and is scored once.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [word]
            properties:
              word: { type: string, description: Case and surrounding spaces are ignored. }
              game: { type: integer, minimum: 1 }
              round: { type: integer, minimum: 1 }
              row: { type: integer, minimum: 1 }
              puzzle: { $ref: "schemas.yaml#/Puzzle" }
    responses:
      "200":
        description: The row's colours and what it won.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/GuessResult" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_playing`: this seat has no board in this round."
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_phase` (also while paused), `already_finished`, or `stale_guess` for another game, round, puzzle or row."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_length`, `not_a_word` or `hard_mode`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

typing:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Playing]
    operationId: showTyping
    summary: Show how many tiles you have filled
    description: Passed on during a round in lobbies of at most 12, and otherwise accepted and dropped.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [filled]
            properties:
              filled: { $ref: "schemas.yaml#/Filled" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_playing`."
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reactions:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Playing]
    operationId: react
    summary: Send an emoji to every screen
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [emoji]
            properties:
              emoji: { $ref: "schemas.yaml#/Emoji" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

phrases:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Playing]
    operationId: sayPhrase
    summary: Say a set phrase on every screen
    description: Phrases and reactions share one rate.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [phrase]
            properties:
              phrase: { $ref: "schemas.yaml#/Phrase" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_host`: a quick match has only emoji."
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
