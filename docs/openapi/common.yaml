# Parameters, replies and refusals that several routes share.
parameters:
  code:
    name: code
    in: path
    required: true
    description: The lobby's code. Case, spaces and hyphens make no difference.
    schema: { type: string, examples: [K7MQ2X] }
  watch:
    name: watch
    in: path
    required: true
    description: The `watch` field of the lobby's snapshot.
    schema: { type: string }
  challenge:
    name: id
    in: path
    required: true
    description: The challenge's id.
    schema: { type: string }
  round:
    name: "n"
    in: path
    required: true
    description: A round of the latest game that has ended.
    schema: { type: integer, minimum: 1 }
  idempotencyKey:
    name: Idempotency-Key
    in: header
    description: Makes a retry safe, as the same key leads to the same seat. Choose it at random and keep it secret.
    schema: { type: string, minLength: 22 }
  ifNoneMatch:
    name: If-None-Match
    in: header
    description: The ETag of the snapshot that you hold.
    schema: { type: string }
  prefix:
    name: prefix
    in: query
    description: The sub-path under which a proxy serves the pages. A server with `--public-url` ignores it.
    schema: { type: string, examples: [/games/w] }

responses:
  Done:
    description: Done. What changed arrives on the stream.
  Problem:
    description: A refusal. Nothing has changed.
    content: &problem
      application/problem+json:
        schema: { $ref: "#/schemas/Problem" }
  Refused:
    description: |
      Any route can answer 400 `bad_request`, 405 `method_not_allowed`, 408 `request_timeout`, 413 or 431 `too_large`,
      and 429 `rate_limited` (with Retry-After).
    headers:
      Retry-After:
        description: Seconds to wait, with 429.
        schema: { type: integer, minimum: 1 }
    content: *problem
  BadToken:
    description: "`bad_token`: the token is missing where one is needed, or is not that of a seat in this lobby."
    content: *problem
  NotHost:
    description: "`not_host`: only the host may do this."
    content: *problem
  NoLobby:
    description: "`lobby_not_found`: there never was such a lobby, or it has expired."
    content: *problem
  WrongPhase:
    description: "`wrong_phase`: the lobby's phase does not allow this."
    content: *problem
  Failed:
    description: "`internal_error`: a bug, or a lobby whose stored records are damaged. Other lobbies go on."
    content: *problem
  Unavailable:
    description: "`busy`: the server is at one of its limits. `store_unavailable`: it cannot reach or write its store."
    headers:
      Retry-After:
        required: true
        description: Seconds to wait.
        schema: { type: integer, minimum: 1 }
    content: *problem

schemas:
  Problem:
    description: An error, as RFC 9457 describes it.
    type: object
    required: [status, title, code, detail]
    properties:
      status: { type: integer, minimum: 400, maximum: 599 }
      title: { type: string, minLength: 1 }
      code: { type: string, pattern: "^[a-z_]+$", description: Stable. Programs should branch on this. }
      detail: { type: string, minLength: 1, description: A sentence to show to the player. }
      reason:
        type: string
        pattern: "^[a-z][a-z0-9_]*$"
        description: Stable. Names the exact sentence in `detail`, for a client that words it in another language.
      parameters:
        type: object
        description: The values that the sentence mentions, by name.
        additionalProperties:
          oneOf: [{ type: number }, { type: string }, { type: array, items: { type: [string, number] } }]
