snapshot:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: readLobby
    summary: Read a lobby's whole state
    description: With a token the snapshot also has `you`, and the request counts as being present.
    security: &optionalSeat [{}, { seat: [] }]
    parameters:
      - { $ref: "common.yaml#/parameters/ifNoneMatch" }
    responses: &snapshot
      "200":
        description: The snapshot.
        headers:
          ETag:
            required: true
            description: A weak tag, for polling.
            schema: { type: string, pattern: '^W/".+"$' }
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Snapshot" }
      "304":
        description: Nothing has happened since that ETag.
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  delete:
    tags: [Hosting]
    operationId: deleteLobby
    summary: Delete a lobby with all that is stored of it
    description: For the creator or the `rightful_host`. Every stream gets `closed` as `expired`.
    security: [{ seat: [] }]
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

events:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: followLobby
    summary: Follow a lobby live
    description: |
      The first event is always `snapshot`, and the ids that follow count up from its id without a gap. To resume,
      connect again: Last-Event-ID plays no part. An open stream with a token keeps that player present.
    security: [{}, { seat: [] }, { seatInQuery: [] }]
    responses: &events
      "200":
        description: Server-Sent Events until the connection closes. The schema is that of one event, with its data parsed.
        content:
          text/event-stream:
            schema: { $ref: "events.yaml#/Event" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

recap:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
    - { $ref: "common.yaml#/parameters/round" }
  get:
    tags: [Reading]
    operationId: readRecap
    summary: Look back at a round
    security: *optionalSeat
    responses: &recap
      "200":
        description: Every guess, the answers that it left possible, and the awards.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Recap" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for a round that has not ended."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

results:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: readResults
    summary: Download the standings, round by round
    security: *optionalSeat
    responses:
      "200":
        description: A line for each player. A spreadsheet takes no name for a formula.
        content:
          text/csv:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

games:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: readPastGames
    summary: List a lobby's earlier games
    security: *optionalSeat
    responses:
      "200":
        description: Each game's final standings, under the players' present names.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/PastGames" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

gameResults:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
    - { name: "n", in: path, required: true, schema: { $ref: "schemas.yaml#/Ordinal" } }
  get:
    tags: [Reading]
    operationId: readPastResults
    summary: Download an earlier game's standings, round by round
    security: *optionalSeat
    responses:
      "200":
        description: In the form of `results.csv`.
        content:
          text/csv:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for a game that `games` does not list."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

report:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: readReport
    summary: See which words were hard
    security: *optionalSeat
    responses:
      "200":
        description: The words of the latest game to end.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Report" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` while no game has ended."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reportCsv:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  get:
    tags: [Reading]
    operationId: readReportCsv
    summary: Download the same for a spreadsheet
    security: *optionalSeat
    responses:
      "200":
        description: The words of the latest game to end.
        content:
          text/csv:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` while no game has ended."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

invite:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
    - { $ref: "common.yaml#/parameters/prefix" }
  get:
    tags: [Reading]
    operationId: readInvite
    summary: Get the link to give to other players
    description: |
      The link starts with `--public-url` if the server has one. If not, it uses the request's Host and
      X-Forwarded-Proto, except that a server listening on every address replaces localhost with its address on the
      local network.
    security: *optionalSeat
    responses:
      "200":
        description: The link.
        content:
          application/json:
            schema:
              type: object
              required: [url]
              properties:
                url: { type: string, pattern: "^https?://", examples: ["http://192.168.1.20:8080/join/K7MQ2X"] }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

qr:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
    - { $ref: "common.yaml#/parameters/prefix" }
  get:
    tags: [Reading]
    operationId: readQrCode
    summary: Get the same link as a QR code
    security: *optionalSeat
    responses:
      "200":
        description: The picture.
        content:
          image/svg+xml:
            schema: { type: string }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

limits:
  get:
    tags: [Reading]
    operationId: readLimits
    summary: Read the ranges, limits and reactions that a client should offer
    description: They are the same for every lobby.
    security: []
    responses:
      "200":
        description: The limits.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Limits" }
      4XX: { $ref: "common.yaml#/responses/Refused" }

watchSnapshot:
  parameters:
    - { $ref: "common.yaml#/parameters/watch" }
  get:
    tags: [Watching]
    operationId: readWatchedLobby
    summary: Read a lobby's state, less its code
    security: []
    parameters:
      - { $ref: "common.yaml#/parameters/ifNoneMatch" }
    responses: *snapshot

watchEvents:
  parameters:
    - { $ref: "common.yaml#/parameters/watch" }
  get:
    tags: [Watching]
    operationId: followWatchedLobby
    summary: Follow a lobby live, less its code
    security: []
    responses: *events

watchRecap:
  parameters:
    - { $ref: "common.yaml#/parameters/watch" }
    - { $ref: "common.yaml#/parameters/round" }
  get:
    tags: [Watching]
    operationId: readWatchedRecap
    summary: Look back at a round of a watched lobby
    security: []
    responses: *recap
