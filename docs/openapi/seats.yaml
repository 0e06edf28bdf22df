lobbies:
  post:
    tags: [Seats]
    operationId: createLobby
    summary: Create a lobby and become its host
    security: []
    parameters:
      - { $ref: "common.yaml#/parameters/idempotencyKey" }
      - { name: X-Create-Password, in: header, description: For a server with `--create-password`., schema: { type: string } }
    requestBody:
      content:
        application/json:
          schema:
            type: object
            properties:
              name: { $ref: "schemas.yaml#/Name" }
              face: { $ref: "schemas.yaml#/Face" }
              playing: { type: boolean, default: true, description: False hosts the game without a board. }
              settings: { $ref: "schemas.yaml#/SettingsPatch" }
    responses:
      "201":
        description: The creator's seat.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Seat" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`password_needed`: the server's password is missing or wrong."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_name` or `bad_setting`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

players:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Seats]
    operationId: joinLobby
    summary: Take a seat
    description: |
      Someone who joins during a round plays from the next one, unless `late_join` is `now`. Between games, a full lobby
      gives the newcomer the seat of a player who has been away for over two minutes.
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
              bot: { type: boolean, default: false, description: "Shows the seat as a bot, which then never becomes the host." }
    responses:
      "201":
        description: The new seat.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Seat" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_locked`, or `not_host` for an attempt at a challenge."
      "404": { $ref: "common.yaml#/responses/NoLobby" }
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`name_taken` or `lobby_full`."
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_name`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

player:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
    - { name: id, in: path, required: true, schema: { $ref: "schemas.yaml#/PlayerId" } }
  patch:
    tags: [Seats]
    operationId: renamePlayer
    summary: Change your seat or, as host, someone else's
    description: |
      Send at least one field; all of them change, or none. A name that the host gave, or that `generated_names` chose,
      can be changed by the host alone, and so can `help`. Only its player sets a seat's `face` and `ready`. All but the
      name change only between games.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            properties:
              team: { $ref: "schemas.yaml#/Team" }
              help: { $ref: "schemas.yaml#/Help" }
              hard_mode: { type: boolean }
              ready: { type: boolean }
              name: { $ref: "schemas.yaml#/Name" }
              face: { $ref: "schemas.yaml#/Face" }
    responses:
      "200":
        description: The changed player.
        content:
          application/json:
            schema: { $ref: "schemas.yaml#/Player" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_host`, or `not_playing` for a team, help or hard mode on a seat without a board."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for the player."
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: |
          `name_taken`, or `wrong_phase` while the caller has solved the running round and the name is their own or holds
          the answer, and for the other fields during a game.
      "422":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_name`."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
  delete:
    tags: [Seats]
    operationId: removePlayer
    summary: Leave or, as host, remove someone
    description: The seat's token is void from then on. The creator and the `rightful_host` can be removed or renamed only by themselves.
    security: [{ seat: [] }]
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for the player."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

teams:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  post:
    tags: [Hosting]
    operationId: dealTeams
    summary: Deal the players into teams again, evenly and at random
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

host:
  parameters:
    - { $ref: "common.yaml#/parameters/code" }
  put:
    tags: [Hosting]
    operationId: handOver
    summary: Make someone else the host
    description: |
      They become the `rightful_host`, so the role does not return to the creator by itself. A host who only stands in
      passes on no more than that.
    security: [{ seat: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [player]
            properties:
              player: { $ref: "schemas.yaml#/PlayerId" }
    responses:
      "204": { $ref: "common.yaml#/responses/Done" }
      "401": { $ref: "common.yaml#/responses/BadToken" }
      "403": { $ref: "common.yaml#/responses/NotHost" }
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`lobby_not_found`, or `not_found` for the player."
      "409":
        $ref: "common.yaml#/responses/Problem"
        description: "`wrong_phase`: the player is away."
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "500": { $ref: "common.yaml#/responses/Failed" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }
