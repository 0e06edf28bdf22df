fromLobby:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Challenges]
    operationId: challengeFromLobby
    summary: Make a challenge of a game, or homework of a lobby
    description: |
      From any player of a finished game: its words, its rules as a race for one, and its runs as ghosts. After a battle these
      are the caller's own words and run. From the host of a waiting lobby, or with `fresh_words` of a finished one: fresh
      words by the lobby's rules and list. A list needs a host with `knows_words`.
    security: [{ seat: [] }]
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
      - { $ref: "common.yaml#/parameters/prefix" }
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              days: { type: integer, minimum: 1, maximum: 90, default: 7 }
              expires_at: { type: integer, description: "When it closes, in place of `days`: Unix milliseconds, within 90 days." }
              fresh_words: { type: boolean, default: false }
    responses:
      "201":
        description: The link to pass on, and the private token for its results.
        content:
          application/json:
            schema:
              type: object
              required: [challenge, url, token]
              properties:
                challenge: { $ref: "schemas.yaml#/ChallengeId" }
                url: { type: string }
                token: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_phase` or `not_enough_words`."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_setting`: the server no longer has the language."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

fromSolo:
  post:
    tags: [Challenges]
    operationId: challengeFromSolo
    summary: Make a challenge of a word that you played alone
    description: |
      The word must be one of the language's answers. The round lasts five minutes, and a slower run is quickened to fit.
    security: []
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
      - { $ref: "common.yaml#/parameters/prefix" }
    requestBody:
      content:
        application/json:
          schema:
            type: object
            required: [word, guesses]
            properties:
              word: { type: string }
              language: { type: string, default: en }
              rows: { type: integer, minimum: 3, maximum: 12, default: 6 }
              name: { $ref: "schemas.yaml#/Name" }
              face: { $ref: "schemas.yaml#/Face" }
              days: { type: integer, minimum: 1, maximum: 90, default: 7 }
              expires_at: { type: integer, description: "When it closes, in place of `days`: Unix milliseconds, within 90 days." }
              guesses:
                type: array
                items:
                  type: object
                  required: [word, elapsed_ms]
                  properties:
                    word: { type: string }
                    elapsed_ms: { $ref: "schemas.yaml#/Count" }
    responses:
      "201":
        description: The link to pass on, and the private token for its results.
        content:
          application/json:
            schema:
              type: object
              required: [challenge, url, token]
              properties:
                challenge: { $ref: "schemas.yaml#/ChallengeId" }
                url: { type: string }
                token: { type: string }
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_a_word`, `bad_name` or `bad_setting`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

challenge:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  get:
    tags: [Challenges]
    operationId: readChallenge
    summary: Read a challenge's table
    description: |
      Once it has closed, an attempt's Idempotency-Key opens it for four hours, and its token for 30 days.
    security: [{}, { challenge: [] }]
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
    responses:
      "200":
        description: The table.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Challenge" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, or it has closed."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

attempts:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  post:
    tags: [Challenges]
    operationId: attemptChallenge
    summary: Take a seat in a lobby of one
    description: |
      Begin it with `start`. The best 20 earlier runs are its players with `ghost`. All else that a host can do, joining,
      changing the seat and a second `start` are 403. Each round enters the table as it ends. The same Idempotency-Key gives the
      same attempt, and only the first result of each of its rounds counts.
    security: []
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              name: { $ref: "schemas.yaml#/Name" }
              face: { $ref: "schemas.yaml#/Face" }
    responses:
      "201":
        description: The seat.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Seat" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, or it has closed."
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`name_taken` or `lobby_full`."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_name`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

recap:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
    - { $ref: "common.yaml#/parameters/round" }
  get:
    tags: [Challenges]
    operationId: readChallengeRecap
    summary: Look back at a round with all its runs
    description: |
      It needs the challenge's token, or the Idempotency-Key of an attempt that has played the round.
    security: [{}, { challenge: [] }]
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
    responses:
      "200":
        description: As for a lobby.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Recap" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_playing`: you have not played that round."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, it has closed, or nobody has played the round."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

results:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  get:
    tags: [Challenges]
    operationId: readChallengeResults
    summary: Download a challenge's table
    security: [{ challenge: [] }]
    responses:
      "200":
        description: As for a lobby.
        content:
          text/csv:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, or it has closed."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

report:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  get:
    tags: [Challenges]
    operationId: readChallengeReport
    summary: See which of its words were hard
    security: [{ challenge: [] }]
    responses:
      "200":
        description: The words that anyone has played.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Report" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, or it has closed."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reportCsv:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  get:
    tags: [Challenges]
    operationId: readChallengeReportCsv
    summary: Download the same for a spreadsheet
    security: [{ challenge: [] }]
    responses:
      "200":
        description: The words that anyone has played.
        content:
          text/csv:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such challenge, or it has closed."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
