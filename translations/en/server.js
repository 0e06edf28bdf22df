// What the server says, by its reason. It sends the English itself, from src/http/sentences.json.

/** @typedef {string | ((parameters: Record<string, any>) => string)} Saying */

export const server = {
  /** @type {Record<string, Saying>} */
  reasons: {},
};
