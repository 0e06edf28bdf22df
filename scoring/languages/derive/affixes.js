// The rules of a Hunspell .aff file (see hunspell(5)) that make one word from one stem: no compounds.

/**
 * @typedef {object} Affix
 * @property {string} strip
 * @property {string} add
 * @property {RegExp} condition
 * @property {string[]} flags Those of the word that it makes.
 * @property {boolean} crosses Whether an affix at the word's other end may join it.
 */

export class Affixes {
  /** @type {Map<string, string>} */
  #settings = new Map();
  /** @type {string[]} The first AF line is a count, so an alias's number is its index. */
  #aliases = [];
  /** @type {Record<string, Map<string, Affix[]>>} */
  #rules = { SFX: new Map(), PFX: new Map() };
  /** @type {Map<string, Affix[]>} */
  #suffixesByEnding = new Map();

  /** @param {string} text */
  constructor(text) {
    const lines = text.split("\n").map((line) => line.trim().split(/\s+/));
    for (const [keyword, value] of lines) {
      if (keyword === "AF") this.#aliases.push(value);
      else this.#settings.set(keyword, value);
    }
    /** @type {Map<string, boolean>} */
    const crosses = new Map();
    for (const [kind, flag, ...fields] of lines) {
      if (kind !== "SFX" && kind !== "PFX") continue;
      const classCrosses = crosses.get(kind + flag);
      if (classCrosses === undefined) {
        crosses.set(kind + flag, fields[0] === "Y");
        this.#rules[kind].set(flag, []);
      } else this.#addRule(kind, flag, fields, classCrosses);
    }
  }

  /** @param {string} kind @param {string} flag @param {string[]} fields @param {boolean} crosses */
  #addRule(kind, flag, [strip, addition, condition = "."], crosses) {
    const [letters, flags] = addition.split("/");
    const add = letters === "0" ? "" : this.withoutIgnored(letters);
    if (/\P{L}/u.test(add)) return;
    const pattern = condition.replace(/[-()*+?|{}\\]/g, "\\$&");
    this.#rules[kind].get(flag)?.push({
      strip: strip === "0" ? "" : strip,
      add,
      condition: new RegExp(kind === "SFX" ? `${pattern}$` : `^${pattern}`),
      flags: this.parseFlags(flags),
      crosses,
    });
  }

  /** @param {string} word */
  withoutIgnored(word) {
    const ignored = this.#settings.get("IGNORE");
    return ignored ? [...word].filter((letter) => !ignored.includes(letter)).join("") : word;
  }

  /** @param {string | undefined} field What follows a slash. @returns {string[]} */
  parseFlags(field) {
    if (!field) return [];
    const flags = this.#aliases[Number(field)] ?? field;
    const style = this.#settings.get("FLAG");
    if (style === "num") return flags.split(",");
    return style === "long" ? (flags.match(/../g) ?? []) : [...flags];
  }

  /** @param {string[]} flags @param {...string} settings Such as NEEDAFFIX. */
  marks(flags, ...settings) {
    return flags.length > 0 && settings.some((setting) => flags.includes(this.#settings.get(setting) ?? ""));
  }

  /** @param {string} word @param {string[]} flags @returns {{word: string, affix: Affix}[]} */
  suffixed(word, flags) {
    const made = [];
    for (const flag of flags) {
      for (const affix of this.#suffixesFor(flag, word.slice(-2))) {
        if (!word.endsWith(affix.strip) || !affix.condition.test(word)) continue;
        made.push({ word: word.slice(0, word.length - affix.strip.length) + affix.add, affix });
      }
    }
    return made;
  }

  /** A class can have thousands of rules, and two letters rule out most. @param {string} flag @param {string} ending */
  #suffixesFor(flag, ending) {
    const key = `${flag} ${ending}`;
    let rules = this.#suffixesByEnding.get(key);
    if (!rules) {
      rules = (this.#rules.SFX.get(flag) ?? []).filter(({ strip }) => ending.endsWith(strip.slice(-2)));
      this.#suffixesByEnding.set(key, rules);
    }
    return rules;
  }

  /** @param {string} word @param {string[]} flags @returns {{word: string, affix: Affix}[]} */
  prefixed(word, flags) {
    const made = [];
    for (const flag of flags) {
      for (const affix of this.#rules.PFX.get(flag) ?? []) {
        if (!word.startsWith(affix.strip) || !affix.condition.test(word)) continue;
        made.push({ word: affix.add + word.slice(affix.strip.length), affix });
      }
    }
    return made;
  }
}
