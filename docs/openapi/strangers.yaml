quickMatch:
  post:
    tags: [Seats]
    operationId: quickMatch
    summary: Take a seat among strangers
    description: |
      The lobby runs itself, with generated names and no phrases. A game starts within 15 seconds, bots make it up to four
      seats, and game follows game. Whoever is away, or makes no guess in two rounds running, loses their seat as `idle`.
      An Idempotency-Key leads to the same seat for two minutes.
    security: []
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              language: { type: string, default: en }
              face: { $ref: "schemas.yaml#/Face" }
              bot: { type: boolean, default: false, description: Shows the seat as a bot. }
    responses:
      "201":
        description: The new seat.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Seat" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: the server runs with `--no-quick-match`."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_setting`: there is no such language."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  get:
    tags: [Reading]
    operationId: countStrangers
    summary: Count the people in quick matches
    security: []
    responses:
      "200":
        description: In all languages and on all nodes.
        content:
          application/json:
            schema:
              type: object
              required: [playing]
              properties:
                playing: { $ref: "schemas.yaml#/Count" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: the server runs with `--no-quick-match`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

crowdGuesses:
  parameters:
    - { $ref: "common.yaml#/parameters/watch" }
  post:
    tags: [Watching]
    operationId: guessInCrowd
    summary: Play a row without a seat
    description: |
      Nothing is stored: the board is a sealed text that goes with the next guess. A guess must be a built-in word or the
      crowd's answer. There are `max_guesses` rows, with no hard mode and no opener.
    security: []
    requestBody:
      content:
        application/json:
          schema:
            type: object
            required: [word]
            properties:
              word: { type: string }
              board: { type: string, description: From the last reply in this round. }
    responses:
      "200":
        description: The row's colours.
        content:
          application/json:
            schema:
              type: object
              required: [row, colours, solved, board]
              properties:
                row: { $ref: "schemas.yaml#/Ordinal" }
                colours: { $ref: "schemas.yaml#/Colours" }
                solved: { type: boolean }
                board: { type: string }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`crowd_off`, `wrong_phase`, `already_finished`, or `stale_guess` for another round's board."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_length` or `not_a_word`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
