// Parts of the client that are fetched when first needed. cmake/Client.cmake names them.
import { urlOf } from "./navigation.js";
import { redraw } from "./screen.js";

/** Such as "?v=0123456789ab". */
const version = new URL(import.meta.url).search;

/** Whether the server now has another build, whose parts do not fit this page. */
async function isOutdated() {
  const page = await fetch(urlOf(""), { cache: "no-store" }).then((reply) => reply.text(), String);
  return page.includes("app.js?v=") && !page.includes(version);
}

/** @template Exports */
export class Part {
  /** @type {Exports | null} */
  exports = null;
  failed = false;
  #name;
  #tries = 0;
  /** @type {Promise<void> | undefined} */
  #loading;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Resolves when it has come or has failed. */
  load() {
    if (this.failed || !this.#loading) this.#loading = this.#fetch();
    return this.#loading;
  }

  async #fetch() {
    const tries = this.#tries++;
    this.failed = false;
    redraw();
    if (tries > 0 && (await isOutdated())) return location.reload();
    try {
      // A browser remembers that an address failed, so each try has its own.
      this.exports = await import(urlOf(`static/${this.#name}.js${version}${tries ? `&try=${tries}` : ""}`));
    } catch {
      this.failed = true;
    }
    redraw();
  }
}
