start:
  get:
    tags: ["2048"]
    operationId: start2048
    summary: Start a standard game
    security: []
    responses: &started
      "302": { $ref: "#/responses/BoardStarted" }
      "429": { $ref: "#/responses/BoardLater" }
      "503": { $ref: "#/responses/BoardRefused" }
      default: { $ref: "common.yaml#/responses/Refused" }

startJson:
  get:
    tags: ["2048"]
    operationId: start2048Json
    summary: Start a standard game, and go on in JSON
    security: []
    responses: *started

custom:
  parameters: &rules
    - $ref: "#/parameters/size"
    - $ref: "#/parameters/tiles"
    - $ref: "#/parameters/victory"
    - $ref: "#/parameters/rand"
  get:
    tags: ["2048"]
    operationId: customise2048
    summary: Start a custom game
    security: []
    responses: *started

customJson:
  parameters: *rules
  get:
    tags: ["2048"]
    operationId: customise2048Json
    summary: Start a custom game, and go on in JSON
    security: []
    responses: *started

state:
  parameters: &id
    - $ref: "#/parameters/boardId"
  get:
    tags: ["2048"]
    operationId: read2048
    summary: Read the game as text
    security: []
    responses: &text
      "200": { $ref: "#/responses/BoardText" }
      "404": { $ref: "#/responses/NoBoard" }
      "429": { $ref: "#/responses/BoardLater" }
      "503": { $ref: "#/responses/BoardRefused" }

stateJson:
  parameters: *id
  get:
    tags: ["2048"]
    operationId: read2048Json
    summary: Read the game as JSON
    security: []
    responses: &json
      "200": { $ref: "#/responses/BoardJson" }
      "404": { $ref: "#/responses/NoBoard" }
      "429": { $ref: "#/responses/BoardLater" }
      "503": { $ref: "#/responses/BoardRefused" }

move:
  parameters: &move
    - $ref: "#/parameters/boardId"
    - $ref: "#/parameters/move"
  get:
    tags: ["2048"]
    operationId: move2048
    summary: Move, and get the game as text
    security: []
    responses: *text

moveJson:
  parameters: *move
  get:
    tags: ["2048"]
    operationId: move2048Json
    summary: Move, and get the game as JSON
    security: []
    responses: *json

parameters:
  size:
    name: size
    in: path
    required: true
    description: Cells on a side.
    schema: { type: integer, minimum: 4, maximum: 16 }
  tiles:
    name: tiles
    in: path
    required: true
    description: Tiles at the start, on up to half of the cells.
    schema: { type: integer, minimum: 1, maximum: 128 }
  victory:
    name: victory
    in: path
    required: true
    description: The power of two that wins.
    schema: { type: integer, minimum: 10, maximum: 31 }
  rand:
    name: rand
    in: path
    required: true
    description: The highest power of two that a new tile can be. Less than `victory`.
    schema: { type: integer, minimum: 1, maximum: 30 }
  boardId:
    name: id
    in: path
    required: true
    description: The game's `session_id`.
    schema: { type: string }
  move:
    name: move
    in: path
    required: true
    description: 0 is up, 1 right, 2 down and 3 left.
    schema: { type: integer, minimum: 0, maximum: 3 }

responses:
  BoardStarted:
    description: The game is made.
    headers:
      Location:
        required: true
        description: Where to read it, after the request's `X-Forwarded-Prefix` or the path of `--public-url`.
        schema: { type: string, pattern: "^/(.+/)?hi/state/[0-9a-f]{40}(/json)?$" }
  BoardText:
    description: The game, drawn for a terminal. A line that starts with `Message:` marks its end.
    content:
      text/plain:
        schema: { type: string, pattern: "^Session ID: [0-9a-f]{40}\\n" }
  BoardJson:
    description: The game.
    content:
      application/json:
        schema:
          type: object
          required: [grid, score, points, moved, over, won, session_id, zen]
          properties:
            grid:
              description: Rows from the top, with 0 for an empty cell.
              type: array
              items: { type: array, items: { type: integer, minimum: 0 } }
            score: { type: integer, minimum: 0 }
            points: { type: integer, minimum: 0, description: Scored by the last move. }
            moved: { type: boolean, description: Whether the last move changed the grid. }
            over: { type: boolean, description: No move is left. False in a game that was won. }
            won: { type: boolean }
            message: { type: string, enum: [You Won!, Game Over! You Lost!], description: Only once it has ended. }
            session_id: { type: string, pattern: "^[0-9a-f]{40}$" }
            zen: { type: string, minLength: 1, description: A saying. }
  NoBoard:
    description: There never was such a game, or it has expired.
    content: &error
      application/json:
        schema:
          type: object
          required: [message]
          properties:
            message: { type: string, minLength: 1 }
  BoardLater:
    description: A rate limit is used up.
    headers:
      Retry-After:
        required: true
        description: Seconds to wait.
        schema: { type: integer, minimum: 1 }
    content: *error
  BoardRefused:
    description: A bad move or parameter; or, with Retry-After, the server is full or its store is not answering.
    headers:
      Retry-After:
        description: Seconds to wait.
        schema: { type: integer, minimum: 1 }
    content: *error
