openapi: 3.1.0
info:
  title: wordrace
  version: "1"
  summary: A real-time multiplayer word game.
  description: |
    Moves are HTTP requests, and everything that happens comes back as Server-Sent Events.

    - A request's body is read as JSON whatever its Content-Type, and no body means `{}`.
    - Times are Unix milliseconds. Games, rounds and rows are numbered from 1.
    - Pages of any origin may call. There are no cookies.
    - New fields, events and values may appear: ignore those that you do not know.
    - Each refusal lists the `code` values that it can carry.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: http://localhost:8080
    description: A server started with no flags.
tags:
  - { name: Seats, description: "Creating a lobby, joining it and leaving it." }
  - { name: Hosting, description: What only the host may do. }
  - { name: Playing, description: What a player sends during a game. }
  - { name: Reading, description: "A lobby's state, events and results, and the server's limits." }
  - { name: Watching, description: The same reads for an audience that must not learn the code. }
  - { name: Challenges, description: The same words at different times. }
  - { name: Jotto, description: "A word game for one, whose whole state is a sealed token." }
  - { name: Tuffle, description: "A word game for one, played a key at a time." }
  - name: "2048"
    description: |
      The sliding-tile game. `/hi` alone, and `/start` and `/state` paths without `/hi`, answer
      `{"message": "Please say hi..."}` with status 800, which OpenAPI has no way to list.
  - { name: Operating, description: For whoever runs the server. }
paths:
  /api/v1/lobbies: { $ref: "openapi/seats.yaml#/lobbies" }
  /api/v1/lobbies/{code}/players: { $ref: "openapi/seats.yaml#/players" }
  /api/v1/lobbies/{code}/players/{id}: { $ref: "openapi/seats.yaml#/player" }

  /api/v1/lobbies/{code}/settings: { $ref: "openapi/hosting.yaml#/settings" }
  /api/v1/lobbies/{code}/words: { $ref: "openapi/hosting.yaml#/words" }
  /api/v1/lobbies/{code}/bots: { $ref: "openapi/hosting.yaml#/bots" }
  /api/v1/lobbies/{code}/teams: { $ref: "openapi/seats.yaml#/teams" }
  /api/v1/lobbies/{code}/host: { $ref: "openapi/seats.yaml#/host" }
  /api/v1/lobbies/{code}/start: { $ref: "openapi/hosting.yaml#/start" }
  /api/v1/lobbies/{code}/pause: { $ref: "openapi/hosting.yaml#/pause" }
  /api/v1/lobbies/{code}/resume: { $ref: "openapi/hosting.yaml#/resume" }
  /api/v1/lobbies/{code}/skip: { $ref: "openapi/hosting.yaml#/skip" }
  /api/v1/lobbies/{code}/stop: { $ref: "openapi/hosting.yaml#/stop" }

  /api/v1/lobbies/{code}/guesses: { $ref: "openapi/playing.yaml#/guesses" }
  /api/v1/lobbies/{code}/typing: { $ref: "openapi/playing.yaml#/typing" }
  /api/v1/lobbies/{code}/reactions: { $ref: "openapi/playing.yaml#/reactions" }
  /api/v1/lobbies/{code}/phrases: { $ref: "openapi/playing.yaml#/phrases" }

  /api/v1/lobbies/{code}: { $ref: "openapi/reading.yaml#/snapshot" }
  /api/v1/lobbies/{code}/events: { $ref: "openapi/reading.yaml#/events" }
  /api/v1/lobbies/{code}/rounds/{n}: { $ref: "openapi/reading.yaml#/recap" }
  /api/v1/lobbies/{code}/results.csv: { $ref: "openapi/reading.yaml#/results" }
  /api/v1/lobbies/{code}/games: { $ref: "openapi/reading.yaml#/games" }
  /api/v1/lobbies/{code}/games/{n}/results.csv: { $ref: "openapi/reading.yaml#/gameResults" }
  /api/v1/lobbies/{code}/report: { $ref: "openapi/reading.yaml#/report" }
  /api/v1/lobbies/{code}/report.csv: { $ref: "openapi/reading.yaml#/reportCsv" }
  /api/v1/lobbies/{code}/invite: { $ref: "openapi/reading.yaml#/invite" }
  /api/v1/lobbies/{code}/qr.svg: { $ref: "openapi/reading.yaml#/qr" }

  /api/v1/limits: { $ref: "openapi/reading.yaml#/limits" }
  /api/v1/languages: { $ref: "openapi/languages.yaml#/languages" }
  /api/v1/languages/{tag}/answers: { $ref: "openapi/languages.yaml#/answers" }

  /api/v1/watch/{watch}: { $ref: "openapi/reading.yaml#/watchSnapshot" }
  /api/v1/watch/{watch}/events: { $ref: "openapi/reading.yaml#/watchEvents" }
  /api/v1/watch/{watch}/rounds/{n}: { $ref: "openapi/reading.yaml#/watchRecap" }
  /api/v1/watch/{watch}/guesses: { $ref: "openapi/strangers.yaml#/crowdGuesses" }

  /api/v1/quick-match: { $ref: "openapi/strangers.yaml#/quickMatch" }
  /api/v1/lobbies/{code}/challenges: { $ref: "openapi/challenges.yaml#/fromLobby" }
  /api/v1/challenges: { $ref: "openapi/challenges.yaml#/fromSolo" }
  /api/v1/challenges/{id}: { $ref: "openapi/challenges.yaml#/challenge" }
  /api/v1/challenges/{id}/attempts: { $ref: "openapi/challenges.yaml#/attempts" }
  /api/v1/challenges/{id}/rounds/{n}: { $ref: "openapi/challenges.yaml#/recap" }
  /api/v1/challenges/{id}/results.csv: { $ref: "openapi/challenges.yaml#/results" }
  /api/v1/challenges/{id}/report: { $ref: "openapi/challenges.yaml#/report" }
  /api/v1/challenges/{id}/report.csv: { $ref: "openapi/challenges.yaml#/reportCsv" }

  /api/game/jotto: { $ref: "openapi/jotto.yaml#/start" }
  /api/game/jotto/guess/{guess}: { $ref: "openapi/jotto.yaml#/guess" }

  /tuffle/game: { $ref: "openapi/tuffle.yaml#/game" }
  /tuffle/wordle_key_pressed/{letter}: { $ref: "openapi/tuffle.yaml#/letter" }
  /tuffle/delete_pressed: { $ref: "openapi/tuffle.yaml#/delete" }
  /tuffle/enter_pressed: { $ref: "openapi/tuffle.yaml#/enter" }
  /tuffle/new_game: { $ref: "openapi/tuffle.yaml#/restart" }

  /hi/start: { $ref: "openapi/2048.yaml#/start" }
  /hi/start/json: { $ref: "openapi/2048.yaml#/startJson" }
  /hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}: { $ref: "openapi/2048.yaml#/custom" }
  /hi/start/size/{size}/tiles/{tiles}/victory/{victory}/rand/{rand}/json: { $ref: "openapi/2048.yaml#/customJson" }
  /hi/state/{id}: { $ref: "openapi/2048.yaml#/state" }
  /hi/state/{id}/json: { $ref: "openapi/2048.yaml#/stateJson" }
  /hi/state/{id}/move/{move}: { $ref: "openapi/2048.yaml#/move" }
  /hi/state/{id}/move/{move}/json: { $ref: "openapi/2048.yaml#/moveJson" }

  /api/v1/lobbies/{code}/abuse-reports: { $ref: "openapi/operating.yaml#/reportLobby" }
  /api/v1/challenges/{id}/abuse-reports: { $ref: "openapi/operating.yaml#/reportChallenge" }
  /admin/lobbies: { $ref: "openapi/operating.yaml#/lobbies" }
  /admin/lobbies/{code}: { $ref: "openapi/operating.yaml#/lobby" }
  /admin/abuse-reports: { $ref: "openapi/operating.yaml#/reports" }
  /admin/abuse-reports/{code}: { $ref: "openapi/operating.yaml#/reportsOfOne" }
  /openapi.json: { $ref: "openapi/operating.yaml#/description" }

  /healthz:
    get:
      tags: [Operating]
      operationId: checkHealth
      summary: Ask whether the server can store moves
      security: []
      responses:
        "200":
          description: The store took a write, and has room for more.
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, const: ok }
        4XX: { $ref: "openapi/common.yaml#/responses/Refused" }
        "503": { $ref: "openapi/common.yaml#/responses/Unavailable" }
components:
  securitySchemes:
    seat:
      type: http
      scheme: bearer
      description: The token that came with a seat. It stands for that seat of that lobby and nothing else.
    challenge:
      type: http
      scheme: bearer
      description: The token that came with a challenge.
    admin:
      type: http
      scheme: bearer
      description: The server's `--admin-token`.
    seatInQuery:
      type: apiKey
      in: query
      name: token
      description: The same token, on the stream only, because a browser's EventSource cannot send headers.
