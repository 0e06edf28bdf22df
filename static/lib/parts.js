// Parts of the client that are fetched when first needed. cmake/Client.cmake names them.
import { loadLaterWords } from "./catalogues.js";
import { importFile, version } from "./files.js";
import { urlOf } from "./navigation.js";
import { redraw } from "./screen.js";

/** Whether the server now has another build, whose parts do not fit this page. */
async function isOutdated() {
  const page = await fetch(urlOf(""), { cache: "no-store" }).then((reply) => reply.text(), String);
  return page.includes("app.js?v=") && !page.includes(version);
}

/**
 * Puts a part's rules where app.css has left a mark for them, so that they override what they would in one file.
 * @param {string} name @param {string} rules
 */
function addSheet(name, rules) {
  const [sheet] = [...document.styleSheets].filter(({ href }) => href?.endsWith(`app.css${version}`));
  const place = [...sheet.cssRules].findIndex(({ cssText }) => cssText.startsWith(`#sheet-${name} `));
  sheet.insertRule(`@media all{${rules}}`, place);
}

/** @template Exports */
export class Part {
  /** @type {Exports | null} */
  exports = null;
  failed = false;
  #name;
  #hasLaterWords;
  #tries = 0;
  /** @type {((exports: Exports) => void)[]} */
  #waiting = [];

  /** @param {string} name @param {{hasLaterWords?: boolean}} [needs] Whether it imports later-strings.js. */
  constructor(name, { hasLaterWords = false } = {}) {
    this.#hasLaterWords = hasLaterWords;
    this.#name = name;
  }

  /** Tries once only, so a view may call it whenever it is drawn. */
  prefetch() {
    if (this.#tries === 0) this.#fetch();
  }

  /** Tries again if it has failed. */
  load() {
    if (this.failed) this.#fetch();
    else this.prefetch();
  }

  /** Loads it, and calls back once it has come, on whichever try. @param {(exports: Exports) => void} use */
  whenLoaded(use) {
    if (this.exports) return use(this.exports);
    this.#waiting.push(use);
    this.load();
  }

  async #fetch() {
    const tries = this.#tries++;
    this.failed = false;
    redraw();
    if (tries > 0 && (await isOutdated())) return location.reload();
    try {
      const [loaded] = await Promise.all([importFile(this.#name), this.#hasLaterWords && loadLaterWords()]);
      for (const [name, rules] of Object.entries(loaded.sheets)) addSheet(name, rules);
      this.exports = loaded;
    } catch {
      this.failed = true;
    }
    redraw();
    if (this.exports) for (const use of this.#waiting.splice(0)) use(this.exports);
  }
}
