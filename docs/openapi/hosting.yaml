settings:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  patch:
    tags: [Hosting]
    operationId: changeSettings
    summary: Change some settings
    description: One bad field refuses the whole patch. During a game only `locked` and `max_players` can change.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/SettingsPatch" }
    responses:
      "200":
        description: Every setting, as it now stands.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Settings" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_setting`: an unknown field, or a value outside the range that `detail` gives."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

words:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  put:
    tags: [Hosting]
    operationId: supplyWords
    summary: Take the answers from your own list
    description: Allowed between games. Words may be in any script and of mixed lengths, and all become valid guesses.
      Lists count against a budget of bytes; past it comes 429 for the address or 503 for the server.
    security: [{ seat: [] }]
    parameters:
      - name: column
        in: query
        description: The column of words, from 1. With 0 every cell is a word. The lobby's dictionary suggests it otherwise.
        schema: { type: integer, minimum: 0, maximum: 256 }
      - name: clue_column
        in: query
        description: The column of clues, from 1, or 0 for none. Without it a table gives the likeliest one.
        schema: { type: integer, minimum: 0, maximum: 256 }
      - name: header
        in: query
        description: Whether the first row, below any titles, names the columns. JSON objects and strings ignore it.
        schema: { type: boolean }
      - name: charset
        in: query
        description: The encoding of a text file, by any name that ICU knows. Without it, UTF-8, UTF-16 or Windows-1252.
        schema: { type: string, examples: [windows-1250] }
      - name: dry_run
        in: query
        description: Gives the same reply, but stores nothing.
        schema: { type: boolean, default: false }
    requestBody:
      required: true
      description: A text, CSV, JSON or .xlsx file as it is on disk.
      content:
        application/octet-stream: {}
    responses:
      "200":
        description: What was taken, what was left out and how the file was read.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/WordListReport" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`no_words`: nothing usable was found, or the file cannot be read."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  get:
    tags: [Hosting]
    operationId: readWords
    summary: Read back the list that you supplied
    security: [{ seat: [] }]
    responses:
      "200":
        description: The list, sorted.
        content:
          application/json:
            schema:
              type: object
              required: [words]
              properties:
                words: { $ref: "schemas.yaml#/Words" }
                clues: { type: object, additionalProperties: { type: string }, description: By word. Absent if there are none. }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  delete:
    tags: [Hosting]
    operationId: dropWords
    summary: Return to the built-in answers
    security: [{ seat: [] }]
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

bots:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: addBot
    summary: Seat a bot
    description: Allowed at any time, in a locked lobby too. Remove a bot as you would a person.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [level]
            properties:
              level: { type: string, enum: [easy, medium, hard] }
    responses:
      "201":
        description: The bot.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Player" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_full`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

start:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: startGame
    summary: Start a game or a rematch
    description: A rematch keeps the code, the players and the settings, and clears the scores.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Seen" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_phase`, `not_enough_players`, or `not_enough_words` for the number of rounds."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_setting`: the server no longer has the lobby's language."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

pause:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: pauseGame
    summary: Stop the clock
    description: Paused time costs no points. Pausing twice is the same as once.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Seen" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

resume:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: resumeGame
    summary: Restart the clock
    description: Does nothing when the clock is running.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Seen" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

skip:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: skipAhead
    summary: End the round or the countdown now
    description: A skipped round keeps the points already won in it.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema:
            allOf:
              - $ref: "schemas.yaml#/Seen"
              - type: object
                properties:
                  stay_paused: { type: boolean, default: false, description: Otherwise a skip also ends a pause. }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

stop:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: stopGame
    summary: End the game now
    description: A round in progress is revealed, and then the standings are final.
    security: [{ seat: [] }]
    requestBody:
      content:
        application/json:
          schema: { $ref: "schemas.yaml#/Seen" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409": { $ref: "common.yaml#/responses/WrongPhase" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
