// Finds the changes between two OpenAPI descriptions that would break a client of the older one.

/** @typedef {"request" | "response"} Side A request may come to allow more, and a response to promise more. */

const merged = (one, other) => ({
  ...one,
  ...other,
  properties: { ...one.properties, ...other.properties },
  required: [...(one.required ?? []), ...(other.required ?? [])],
});

/** A schema as a list of plain ones with one type each, so that the way it is spelt makes no difference. */
function variantsOf({ oneOf, anyOf, allOf, ...schema }) {
  if (allOf) return variantsOf(allOf.reduce(merged, { ...schema, oneOf, anyOf }));
  if (oneOf ?? anyOf) return (oneOf ?? anyOf).flatMap((choice) => variantsOf(merged(schema, choice)));
  return [schema.type ?? "anything"].flat().map((type) => (type === "null" ? { type } : { ...schema, type }));
}

const eventOf = (schema) => schema.properties?.event?.const;
const valuesOf = (schema) => ("const" in schema ? [schema.const] : schema.enum);
const typesOf = (variants) => [...new Set(variants.map(({ type }) => type))].sort();

/** What a request could hold before and cannot now, or now means something else by leaving out. */
function* tightenings(old, now, at) {
  for (const bound of ["minimum", "exclusiveMinimum", "minLength", "minItems"]) {
    if (now[bound] > (old[bound] ?? -Infinity)) yield `${at}: ${bound} was raised`;
  }
  for (const bound of ["maximum", "exclusiveMaximum", "maxLength", "maxItems"]) {
    if (now[bound] < (old[bound] ?? Infinity)) yield `${at}: ${bound} was lowered`;
  }
  if (now.pattern && now.pattern !== old.pattern) yield `${at}: has a new pattern`;
  if (valuesOf(now) && !valuesOf(old)) yield `${at}: takes only listed values`;
  if (now.additionalProperties === false && old.additionalProperties !== false) {
    yield `${at}: refuses unknown fields`;
  }
  if ("default" in old && now.default !== old.default) yield `${at}: its default changed`;
}

/** Fields, parameters and headers alike, each as `{required, schema}` under its name. @param {Side} side */
function* memberBreaks(old, now, side, at) {
  for (const [name, member] of Object.entries(old)) {
    if (!now[name]) {
      yield `${at} ${name}: was removed`;
      continue;
    }
    if (side === "response" && member.required && !now[name].required) {
      yield `${at} ${name}: is no longer required`;
    }
    yield* schemaBreaks(member.schema, now[name].schema, side, `${at} ${name}`);
  }
  if (side === "response") return;
  for (const [name, { required }] of Object.entries(now)) {
    if (required && !old[name]?.required) yield `${at} ${name}: became required`;
  }
}

function fieldsOf({ properties = {}, required = [] }) {
  const names = [...Object.keys(properties), ...required];
  return Object.fromEntries(
    names.map((name) => [name, { schema: properties[name], required: required.includes(name) }]),
  );
}

/** @param {Side} side */
function* variantBreaks(old, now, side, at) {
  for (const value of valuesOf(old) ?? []) {
    if (value !== null && valuesOf(now)?.includes(value) === false) yield `${at}: lost the value ${value}`;
  }
  if (side === "request") yield* tightenings(old, now, at);
  if (old.type === "array") yield* schemaBreaks(old.items, now.items, side, `${at}[]`);
  if (old.type !== "object") return;
  yield* memberBreaks(fieldsOf(old), fieldsOf(now), side, at);
  if (typeof old.additionalProperties === "object") {
    yield* schemaBreaks(old.additionalProperties, now.additionalProperties, side, `${at} *`);
  }
}

/** @param {Side} side */
function* schemaBreaks(oldSchema, newSchema, side, at) {
  const [old, now] = [oldSchema, newSchema].map((schema) => variantsOf(schema ?? {}));
  const [oldTypes, newTypes] = [old, now].map(typesOf);
  const lostType = oldTypes.some((type) => !newTypes.includes(type));
  if (lostType || (side === "response" && newTypes.length > oldTypes.length)) {
    yield `${at}: was ${oldTypes.join(" or ")}, is ${newTypes.join(" or ")}`;
    return;
  }
  for (const variant of old) {
    const event = eventOf(variant);
    const place = event ? `${at} event ${event}` : at;
    const [closest] = now
      .filter((other) => other.type === variant.type && eventOf(other) === event)
      .map((other) => [...variantBreaks(variant, other, side, place)])
      .sort((a, b) => a.length - b.length);
    yield* closest ?? [`${place}: was removed`];
  }
}

/** @param {Side} side */
function* bodyBreaks(old, now, side, at) {
  for (const [type, { schema }] of Object.entries(old?.content ?? {})) {
    if (now?.content?.[type]) yield* schemaBreaks(schema, now.content[type].schema, side, at);
    else yield `${at} ${type}: was removed`;
  }
}

/** A refusal's description lists its codes. */
const codesOf = ({ content, description }) =>
  (content?.["application/problem+json"] && description.match(/`[a-z]+(_[a-z]+)*`/g)) || [];

function* responseBreaks(old, now, at) {
  yield* memberBreaks(old.headers ?? {}, now.headers ?? {}, "response", `${at} header`);
  yield* bodyBreaks(old, now, "response", at);
  for (const code of codesOf(old)) if (!codesOf(now).includes(code)) yield `${at}: lost the code ${code}`;
}

function operationsOf({ paths, security = [] }) {
  const operations = {};
  for (const [path, item] of Object.entries(paths)) {
    for (const method of ["get", "head", "post", "put", "patch", "delete", "options"]) {
      if (!item[method]) continue;
      const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])];
      const ways = (item[method].security ?? security).map((way) => Object.keys(way).join(" and "));
      operations[`${method.toUpperCase()} ${path}`] = {
        ...item[method],
        parameters: Object.fromEntries(parameters.map((one) => [`${one.in} ${one.name}`, one])),
        credentials: ways.length > 0 ? ways : [""],
      };
    }
  }
  return operations;
}

function* operationBreaks(old, now, at) {
  for (const way of old.credentials) {
    if (!now.credentials.includes(way)) yield `${at}: cannot be called with ${way || "no token"}`;
  }
  yield* memberBreaks(old.parameters, now.parameters, "request", at);
  if (now.requestBody?.required && !old.requestBody?.required) yield `${at} body: became required`;
  yield* bodyBreaks(old.requestBody, now.requestBody, "request", `${at} body`);
  for (const [status, response] of Object.entries(old.responses)) {
    if (now.responses[status]) yield* responseBreaks(response, now.responses[status], `${at} ${status}`);
    else yield `${at} ${status}: was removed`;
  }
}

/** One line for each break; none if `current` only adds to `released`. @returns {string[]} */
export function breakingChanges(released, current) {
  const now = operationsOf(current);
  return Object.entries(operationsOf(released)).flatMap(([route, old]) =>
    now[route] ? [...operationBreaks(old, now[route], route)] : [`${route}: was removed`],
  );
}
