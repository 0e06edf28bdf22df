// Holds real replies and events against docs/openapi.yaml, so that the server and its description cannot drift apart.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";
import { readDescription } from "./description.js";

/** Closes each object, so that a field which is sent must be documented. */
const closed = (_, node) => (node?.type && node.properties ? { additionalProperties: false, ...node } : node);

// Every test file loads this, and the YAML would take each a second. released-api.test.js holds the two equal.
const bundle = new URL("../../docs/openapi.json", import.meta.url);
export const description = readDescription(bundle, (text) => JSON.parse(text, closed));

const ajv = new Ajv({ allErrors: true, allowUnionTypes: true, code: { optimize: false } });
const routes = Object.entries(description.paths).map(([template, item]) => ({
  pattern: new RegExp(`^${template.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/]+")}$`),
  item,
}));
const stream = description.paths["/api/v1/lobbies/{code}/events"].get.responses;
const problem = stream["4XX"].content["application/problem+json"].schema;
const eventSchemas = new Map(
  stream[200].content["text/event-stream"].schema.oneOf.map((schema) => [
    schema.properties.event.const,
    schema,
  ]),
);

function conform(value, schema, what) {
  const validate = ajv.compile(schema);
  if (validate(value)) return;
  const faults = validate.errors.map((e) => `${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  assert.fail(`${what} departs from docs/openapi.yaml:\n${faults.join("\n")}\n${JSON.stringify(value)}`);
}

function checkHeaders(reply, documented, what) {
  for (const [name, { required, schema }] of Object.entries(documented)) {
    const value = reply.headers[name.toLowerCase()];
    if (value === undefined) assert.ok(!required, `${what} lacks ${name}`);
    else conform(schema.type === "integer" ? Number(value) : value, schema, `${name} of ${what}`);
  }
}

/** Checks a reply `{status, headers, body}` to `path`, which starts at the server's root. */
export function checkReply(method, path, reply) {
  const { status, headers, body } = reply;
  const what = `${status} to ${method} ${path}`;
  const type = headers["content-type"]?.split(";")[0];
  const isProblem = type === "application/problem+json" && method !== "HEAD";
  if (isProblem) {
    conform(body, problem, what);
    assert.equal(body.status, status);
    if (status === 429) assert.ok(headers["retry-after"], `${what} lacks Retry-After`);
  }

  const route = routes.find(({ pattern }) => pattern.test(path.split("?")[0]));
  const operation = route?.item[method.toLowerCase()];
  if (!operation) {
    const mayBeUnlisted = !path.startsWith("/api/") || ["HEAD", "OPTIONS"].includes(method) || isProblem;
    assert.ok(mayBeUnlisted, `${what}: the route is not documented`);
    return;
  }

  const response = operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`];
  assert.ok(response, `${what}: the status is not documented: ${reply.text}`);
  checkHeaders(reply, response.headers ?? {}, what);
  if (!response.content) return assert.equal(reply.text, "", `${what} should have no body`);
  assert.ok(response.content[type], `${what}: ${type} is not documented`);
  if (isProblem) {
    assert.ok(response.description.includes(`\`${body.code}\``), `${what}: undocumented code: ${reply.text}`);
  } else if (type !== "text/event-stream") {
    conform(body, response.content[type].schema, what);
  }
}

/** Checks one event `{id?, event, data}` of a stream. */
export function checkEvent(event) {
  const schema = eventSchemas.get(event.event);
  assert.ok(schema, `the event ${event.event} is not documented`);
  conform(event, schema, `the event ${event.event}`);
}
