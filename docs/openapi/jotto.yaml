start:
  post:
    tags: [Jotto]
    operationId: startJotto
    summary: Start a game
    security: []
    parameters:
      - name: letters
        in: query
        schema: { type: integer, minimum: 2, maximum: 12, default: 5 }
      - name: daily
        in: query
        description: Play the word of the day at this length, which is the same for everyone on the server.
        schema: { type: boolean, default: false }
      - name: day
        in: query
        description: Only with `daily=true`. Whose word to play, within a day of UTC's date, which is the default.
        schema: { type: string, pattern: "^\\d{4}-\\d\\d-\\d\\d$", examples: ["2031-03-01"] }
      - name: turns
        in: query
        description: By default 5 up to 7 letters, and one more for each further letter.
        schema: { type: integer, minimum: 3, maximum: 12 }
      - name: language
        in: query
        description: A tag from `/api/v1/languages`. Guesses come back folded as that language folds them.
        schema: { type: string, default: en }
      - name: realWords
        in: query
        description: Refuse guesses that are not in the dictionary.
        schema: { type: boolean, default: false }
    responses:
      "201": { $ref: "#/responses/Game" }
      "400": { $ref: "#/responses/Refused" }
      "429": { $ref: "#/responses/Later" }
      "503": { $ref: "#/responses/Later" }

guess:
  put:
    tags: [Jotto]
    operationId: guessJotto
    summary: Take a turn
    security: []
    parameters:
      - name: guess
        in: path
        required: true
        description: As many characters as the word has, in any case.
        schema: { type: string, examples: [crane] }
      - name: x-session
        in: header
        required: true
        description: The token of the previous reply.
        schema: { type: string }
    responses:
      "200": { $ref: "#/responses/Game" }
      "400": { $ref: "#/responses/Refused" }
      "429": { $ref: "#/responses/Later" }

responses:
  Game:
    description: The game, and the token to play it on with.
    headers:
      x-session:
        required: true
        description: The token again.
        schema: { type: string }
    content:
      application/json:
        schema: { $ref: "#/schemas/JottoGame" }
  Refused:
    description: A bad parameter, token or guess, or a game that is over. No turn is spent.
    content: &error
      application/json:
        schema: { $ref: "#/schemas/JottoError" }
  Later:
    description: A rate limit is used up (429), or the store is not answering (503).
    headers:
      Retry-After:
        required: true
        description: Seconds to wait.
        schema: { type: integer, minimum: 1 }
    content: *error

schemas:
  JottoGame:
    type: object
    required: [stats, turnsTaken, token]
    properties:
      stats:
        type: object
        required: [puzzleUuid, puzzleIndex, puzzleLength, maximumTurns, gameOver, turnsRemaining, victory]
        properties:
          puzzleUuid: { type: string, pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$" }
          puzzleIndex:
            type: integer
            minimum: 1
            description: The running count of games of this length. For a daily word, the days since 1970.
          puzzleLength: { type: integer, minimum: 2, maximum: 12 }
          maximumTurns: { type: integer, minimum: 3, maximum: 12 }
          gameOver: { type: boolean }
          turnsRemaining: { type: integer, minimum: 0, maximum: 12 }
          victory: { type: boolean }
          puzzleWord: { type: string, minLength: 2, description: "Only once the game is over. In English, a to z." }
          day: { type: string, pattern: "^\\d{4}-\\d\\d-\\d\\d$", description: Only for a daily word. }
          language: { type: string, description: Absent for English. }
          realWords: { type: boolean, const: true, description: Only if it was asked for. }
      turnsTaken:
        type: array
        maxItems: 12
        items:
          type: object
          required: [guess, result]
          properties:
            guess: { type: string }
            result: { type: string, pattern: "^[*o.]{2,12}$", description: "`*` in place, `o` elsewhere, `.` absent." }
      token: { type: string, pattern: "^[A-Za-z0-9_-]+$" }
  JottoError:
    type: object
    required: [timestamp, status, message, detailedMessage, code]
    properties:
      timestamp: { type: string, pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$" }
      status: { type: string, const: error }
      message:
        type: string
        enum: [GAME OVER, INVALID SIZE, NOT A WORD, BAD_REQUEST, TOO_MANY_REQUESTS, SERVICE_UNAVAILABLE]
      detailedMessage: { type: string, minLength: 1, description: A sentence to show to the player. }
      code: { type: integer, enum: [400, 429, 503] }
