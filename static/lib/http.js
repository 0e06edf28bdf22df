// Requests to the server: bounded in time, tried again where that is safe, refused in a player's words.
import { t } from "../strings.js";
import { urlOf } from "./navigation.js";
import { said, whenAbleToSay } from "./sayings.js";
import { backoffMs, sleep } from "./time.js";

/** @import { KnownPath, Method, RefusalBody, ReplyBody, RequestBody } from "./api.js" */

const TIMEOUT_MS = 8000;
const PATIENCE_MS = 20_000;
/** What a proxy may refuse on the server's behalf. */
const TOO_LARGE = 413;
const TOO_MANY = 429;

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server gave no answer.
   * @param {RefusalBody | null} body @param {number} [retryAfterMs]
   */
  constructor(status, body, retryAfterMs = 0) {
    const code = typeof body?.code === "string" ? body.code : "unreachable";
    const exactly = body ? said(body, body.detail) : undefined;
    super(t.refusals[code] ?? exactly ?? t.otherRefusal);
    /** Says more than the message, where the page has a short sentence of its own for the code. */
    this.exactly = exactly;
    this.status = status;
    this.code = code;
    this.body = body;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may well succeed later. */
  get isTemporary() {
    return this.status === 0 || this.status === TOO_MANY || this.status > 500;
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [query]
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {boolean} [repeatable] Arriving twice does no harm, so it is sent again when in doubt.
 * @property {number} [patienceMs] How long to keep trying.
 * @property {(refusal: Refusal) => void} [onDelay] Called before each further try.
 */

/**
 * With the body that the route takes. A Blob goes as it is, anything else as JSON.
 * @template {Method} M @template {string} Path
 * @typedef {Options & {body?: RequestBody<M, Path>}} OptionsFor
 */

/**
 * The API never answers with a page. A Wi-Fi login or a proxy does, under any status, and then the
 * server has not been reached.
 * @param {Response} response
 */
function contentOf(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (response.status === 204 || response.status === 304) return null;
  if (type.includes("json")) return response.json();
  if (type.includes("csv") || [TOO_LARGE, TOO_MANY].includes(response.status)) return response.blob();
  throw new Refusal(0, null, retryAfterMsOf(response));
}

/** @param {Response} response */
const retryAfterMsOf = ({ headers }) => 1000 * Number(headers.get("Retry-After")) || 0;

/** @param {string} path @param {Record<string, string>} [query] */
export const withQuery = (path, query) => (query ? `${path}?${new URLSearchParams(query)}` : path);

/** @param {unknown} body */
const encoded = (body) => (body instanceof Blob ? body : JSON.stringify(body));

/**
 * One try.
 * @template {Method} M @template {string} Path
 * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
 * @returns {Promise<{status: number, headers: Headers, body: ReplyBody<M, Path>}>}
 */
export async function send(method, path, { query, body, token, headers, signal } = {}) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  signal?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(urlOf(withQuery(path, query)), {
      method,
      cache: "no-store",
      signal: attempt.signal,
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
      body: encoded(body),
    });
    const content = await contentOf(response);
    if (response.status < 400) return { status: response.status, headers: response.headers, body: content };
    await whenAbleToSay();
    throw new Refusal(response.status, content, retryAfterMsOf(response));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(0, null);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
}

/**
 * The reply's body, waiting out a busy or absent server. Throws a Refusal.
 * @template {Method} M @template {string} Path
 * @param {M} method @param {KnownPath<M, Path>} path @param {OptionsFor<M, Path>} [options]
 * @returns {Promise<ReplyBody<M, Path>>}
 */
export async function request(method, path, options = {}) {
  const { repeatable = method === "GET", patienceMs = PATIENCE_MS, signal } = options;
  const deadline = performance.now() + patienceMs;
  for (let failures = 0; ; failures++) {
    try {
      return (await send(method, path, options)).body;
    } catch (error) {
      const refusal = asRefusal(error);
      const waitMs = refusal.retryAfterMs + backoffMs(failures);
      const mayRetry = refusal.status === TOO_MANY || (repeatable && refusal.isTemporary);
      if (!mayRetry || signal?.aborted || performance.now() + waitMs > deadline) throw refusal;
      options.onDelay?.(refusal);
      await sleep(waitMs, signal);
      if (signal?.aborted) throw refusal;
    }
  }
}

/**
 * Tries again after any failure: even a 404 may come from an older node that is about to be upgraded.
 * @template {string} Path @param {KnownPath<"GET", Path>} path @returns {Promise<ReplyBody<"GET", Path>>}
 */
export async function requestUntilAnswered(path) {
  for (let failures = 0; ; failures++) {
    try {
      return (await send("GET", path)).body;
    } catch (error) {
      await sleep(asRefusal(error).retryAfterMs + backoffMs(failures));
    }
  }
}

/**
 * Anything else that was thrown is a bug, and goes on up.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** A typed secret. What a header cannot carry is in no right one, so it only has to stay wrong. @param {string} typed */
export const asHeader = (typed) => typed.trim().replace(/[^ -~]/g, "\u00ff");

/** 128 random bits as hex; `randomUUID` is missing on plain HTTP. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
