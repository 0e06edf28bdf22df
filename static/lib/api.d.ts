// The API's types. `npm run types` generates the imported file from docs/openapi.yaml.
import type { components, paths } from "../../build/types/openapi.js";

export type Schemas = components["schemas"];

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** A path with "*" for each variable part, so that `lobbies/${code}` and "lobbies/{code}" come out the same. */
type Pattern<Path extends string> = Path extends `${infer First}/${infer Rest}`
  ? `${Pattern<First>}/${Pattern<Rest>}`
  : string extends Path
    ? "*"
    : Path extends `{${string}}` | `${number}`
      ? "*"
      : Path;

type Routes = { [Path in keyof paths as Pattern<Path>]: paths[Path] };

/** What the OpenAPI file says of a method and a path; `undefined` if it has no such route. */
type Operation<M extends Method, Path extends string> =
  Pattern<`/${Path}`> extends keyof Routes ? Routes[Pattern<`/${Path}`>][Lowercase<M>] : undefined;

/** Makes a request to a route that does not exist a type error. */
export type KnownPath<M extends Method, Path extends string> =
  undefined extends Operation<M, Path> ? "no such route in docs/openapi.yaml" : Path;

/** JSON is parsed, and a file is a Blob. */
type Content<Message> = Message extends { content: { "application/json": infer Json } }
  ? Json
  : Message extends { content: object }
    ? Blob
    : null;

export type RequestBody<M extends Method, Path extends string> =
  Operation<M, Path> extends { requestBody?: infer Body } ? Content<NonNullable<Body>> : never;

/** The body of a reply that is not a refusal. A 304 has none. */
export type ReplyBody<M extends Method, Path extends string> =
  Operation<M, Path> extends { responses: infer ByStatus }
    ? Content<ByStatus[keyof ByStatus & (200 | 201 | 204)]>
    : never;

/** What the client reads of a refusal: a problem's fields from a lobby, and the others from Jotto. */
export type RefusalBody = Partial<
  Pick<Schemas["Problem"], "code" | "detail" | "reason"> &
    Pick<Schemas["JottoError"], "timestamp" | "message" | "detailedMessage">
>;
