reportLobby:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Playing]
    operationId: reportLobby
    summary: Tell the operator of abuse in a lobby
    description: The same report from one address counts once. That of an attempt goes under its challenge.
    security: [{}, { seat: [] }]
    requestBody: &report
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [about]
            properties:
              about: { $ref: "#/AbuseSubject" }
              player: { $ref: "schemas.yaml#/PlayerId" }
    responses: &reported
      "204": { description: The operator will see it. }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for the challenge, the player, or a server with no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reportChallenge:
  parameters:
    - { $ref: "common.yaml#/parameters/challenge" }
  post:
    tags: [Challenges]
    operationId: reportChallenge
    summary: Tell the operator of abuse in a challenge
    security: []
    requestBody: *report
    responses: *reported

lobbies:
  get:
    tags: [Operating]
    operationId: listLobbies
    summary: List the stored lobbies and challenges
    description: Of all nodes, about 50 at a time and in no useful order. On Redis one may come twice.
    security: [{ admin: [] }]
    parameters:
      - { name: from, in: query, description: The last page's `next`., schema: { type: string } }
    responses:
      "200":
        description: A page, which may be empty though more follow.
        content:
          application/json:
            schema:
              type: object
              required: [lobbies, next]
              properties:
                lobbies: { type: array, items: { $ref: "#/LobbySummary" } }
                next: { type: [string, "null"], description: Null on the last page. }
      "401":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_token`."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: the server has no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

lobby:
  parameters: &named
    - { name: code, in: path, required: true, description: A lobby's code or a challenge's id., schema: { type: string } }
  get:
    tags: [Operating]
    operationId: findLobby
    summary: Look one up
    security: [{ admin: [] }]
    responses:
      "200":
        description: Looking does not count as use, so it still expires when it would have.
        content:
          application/json:
            schema: { $ref: "#/LobbySummary" }
      "401":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_token`."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` if the server has no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  delete:
    tags: [Operating]
    operationId: closeLobby
    summary: Close one, and delete all that is stored of it
    security: [{ admin: [] }]
    responses:
      "204": { description: "Its streams end as `expired`, and its reports are dismissed." }
      "401":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_token`."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` if the server has no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reports:
  get:
    tags: [Operating]
    operationId: listAbuseReports
    summary: Read players' reports
    security: [{ admin: [] }]
    responses:
      "200":
        description: Newest first.
        content:
          application/json:
            schema:
              type: object
              required: [reports]
              properties:
                reports: { type: array, items: { $ref: "#/AbuseReport" } }
      "401":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_token`."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: the server has no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

reportsOfOne:
  parameters: *named
  delete:
    tags: [Operating]
    operationId: dismissAbuseReports
    summary: Dismiss the reports of one lobby or challenge
    security: [{ admin: [] }]
    responses:
      "204": { description: It has none now. }
      "401":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_token`."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` if the server has no admin token."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

description:
  get:
    tags: [Operating]
    operationId: readDescription
    summary: Read this description
    security: []
    responses:
      "200":
        description: As one file.
        content:
          application/json:
            schema: { type: object }
      "304": { description: It has the ETag that If-None-Match names. }
      4XX: { $ref: "common.yaml#/responses/Refused" }

AbuseSubject: { type: string, enum: [name, words, behaviour] }

AbuseReport:
  type: object
  required: [code, about, name, count, at]
  properties:
    code: { type: string }
    about: { $ref: "#/AbuseSubject" }
    name: { type: [string, "null"], description: The player's name when they were reported. }
    count: { type: integer, minimum: 1 }
    at: { type: integer, description: When it was last made. }

LobbySummary:
  description: It has no word and no token. One whose log is `damaged` has only the required fields besides.
  type: object
  required: [code, names]
  properties:
    code: { type: string }
    names: { type: array, items: { type: string }, description: "Of those with a seat, or of a challenge's runs." }
    purpose: { type: string, enum: [hosted, quick_match, attempt, challenge] }
    phase: { type: string, enum: [waiting, countdown, playing, finished] }
    language: { type: string }
    kept: { type: boolean }
    present: { $ref: "schemas.yaml#/Count" }
    damaged: { type: boolean, const: true }
