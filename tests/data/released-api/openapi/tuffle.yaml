game:
  parameters: &gameId
    - $ref: "#/parameters/gameId"
  get:
    tags: [Tuffle]
    operationId: readTuffle
    summary: Read the game
    security: []
    responses: &responses
      "200": { $ref: "#/responses/TuffleGame" }
      "429": { $ref: "#/responses/TuffleLater" }
      "503": { $ref: "#/responses/TuffleLater" }

letter:
  parameters:
    - $ref: "#/parameters/gameId"
    - name: letter
      in: path
      required: true
      description: Anything but one letter from a to z, in either case, is ignored.
      schema: { type: string, examples: [t] }
  get:
    tags: [Tuffle]
    operationId: typeTuffle
    summary: Add a letter to the row, unless it has five
    security: []
    responses: *responses

delete:
  parameters: *gameId
  get:
    tags: [Tuffle]
    operationId: deleteTuffle
    summary: Remove the row's last letter
    security: []
    responses: *responses

enter:
  parameters: *gameId
  get:
    tags: [Tuffle]
    operationId: enterTuffle
    summary: Submit the row
    security: []
    responses: *responses

restart:
  parameters: *gameId
  get:
    tags: [Tuffle]
    operationId: restartTuffle
    summary: Start again with a new answer, under the same id
    security: []
    responses: *responses

parameters:
  gameId:
    name: X-Tuffle-Game-ID
    in: header
    description: From the previous reply. If it is absent or unknown, a new game starts under a new id.
    schema: { type: string }

responses:
  TuffleGame:
    description: The whole game.
    headers:
      X-Tuffle-Game-ID:
        required: true
        description: The id to send next.
        schema: { type: string, pattern: "^[0-9a-f]{40}$" }
    content:
      application/json:
        schema:
          type: object
          required: [answer, guessedWords, boardColors, letterColors, gameStatus, errorMessage]
          properties:
            answer: { type: string, pattern: "^[a-z]{5}$", description: Shown from the start. }
            guessedWords:
              description: The guesses, then the row being typed.
              type: array
              maxItems: 6
              items: { type: string, pattern: "^[a-z]{0,5}$" }
            boardColors:
              type: array
              maxItems: 6
              items: { type: string, pattern: "^[GYB]{5}$" }
            letterColors:
              description: For a to z. `D` is absent and `B` untried.
              type: string
              pattern: "^[GYDB]{26}$"
            gameStatus: { type: string, enum: [active, win, lose] }
            errorMessage: { type: string, enum: ["", Not enough letters!, Not a valid guess!] }
  TuffleLater:
    description: A rate limit is used up (429), or the server is full or its store is not answering (503).
    headers:
      Retry-After:
        required: true
        description: Seconds to wait.
        schema: { type: integer, minimum: 1 }
    content:
      application/json:
        schema:
          type: object
          required: [errorMessage]
          properties:
            errorMessage: { type: string, minLength: 1 }
