languages:
  get:
    tags: [Reading]
    operationId: listLanguages
    summary: List the languages that a lobby can play in
    security: []
    responses:
      "200":
        description: English, then the others.
        content:
          application/json:
            schema:
              type: object
              required: [languages]
              properties:
                languages: { type: array, items: { $ref: "schemas.yaml#/Language" } }
      4XX: { $ref: "common.yaml#/responses/Refused" }
      "503": { $ref: "common.yaml#/responses/Unavailable" }

answers:
  get:
    tags: [Reading]
    operationId: listAnswers
    summary: Read a language's answers of one length
    security: []
    parameters:
      - { name: tag, in: path, required: true, schema: { $ref: "schemas.yaml#/LanguageTag" } }
      - { name: length, in: query, schema: { type: integer, minimum: 2, maximum: 12, default: 5 } }
    responses:
      "200":
        description: The everyday answers in their true spelling; none for a length that is not offered.
        content:
          application/json:
            schema:
              type: object
              required: [words]
              properties:
                words: { $ref: "schemas.yaml#/Words" }
      "400":
        $ref: "common.yaml#/responses/Problem"
        description: "`bad_request`: the length is out of range."
      "404":
        $ref: "common.yaml#/responses/Problem"
        description: "`not_found`: there is no such language."
      4XX: { $ref: "common.yaml#/responses/Refused" }
