// Someone at a browser, who does what a person can and sees what a person sees.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { devices } from "./browser.js";

const patienceMs = 30_000;

/** Reads until the value equals `expected`, or matches it if that is a pattern. */
export async function becomes(read, expected) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await read();
    try {
      return expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected);
    } catch (mismatch) {
      if (Date.now() > deadline) throw mismatch;
    }
    await pause(40);
  }
}

export class Visitor {
  /** Script errors, console errors and requests to other hosts. */
  faults = [];
  /** Requests that failed or were refused, which Chromium logs whatever the page does about them. */
  failedRequests = [];

  /** A browser profile of its own. `base` may be https and may end in a sub-path; `options` are Playwright's. */
  static async arrive(browser, base, options = {}) {
    const context = await browser.newContext({
      ...devices.laptop,
      locale: "en-GB",
      reducedMotion: "reduce",
      ignoreHTTPSErrors: true,
      ...options,
    });
    context.setDefaultTimeout(patienceMs);
    return new Visitor(await context.newPage(), base);
  }

  constructor(page, base) {
    this.page = page;
    this.base = base.replace(/\/$/, "");
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      if (message.type() !== "error") return;
      // Chromium may ask for the icon as a page is being left, and then refuses its own request.
      const isRequest = /^Failed to load resource|icon\.svg' from origin 'null'/.test(message.text());
      const list = isRequest ? this.failedRequests : this.faults;
      list.push(`${message.text()} ${message.location().url}`);
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(`${this.base}/`) && !url.startsWith("blob:"))
        this.faults.push(`left the site: ${url}`);
    });
  }

  /** Another tab of the same browser, which reports its faults here. */
  async newTab() {
    const { faults, failedRequests } = this;
    return Object.assign(new Visitor(await this.page.context().newPage(), this.base), {
      faults,
      failedRequests,
    });
  }

  leave() {
    return this.page.context().close();
  }

  async open(path = "") {
    await this.page.goto(`${this.base}/${path}`);
    return this;
  }

  /** Presses the button of this name, in the open dialog if there is one. */
  async press(name) {
    const scope = (await this.page.locator("dialog[open]").count())
      ? this.page.getByRole("dialog")
      : this.page;
    await scope.getByRole("button", { name, exact: true }).click();
  }

  unfold(title) {
    return this.page.locator("summary", { hasText: title }).last().click();
  }

  /** Opens the menu, and in it the part with this title. */
  async menu(title) {
    await this.press("Menu");
    await this.page.getByRole("dialog", { name: "Menu" }).locator("summary").first().waitFor();
    if (title) await this.unfold(title);
  }

  async closeDialog() {
    await this.page.keyboard.press("Escape");
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** The texts of whatever matches, without the marks that keep names from reordering a sentence. */
  async texts(selector) {
    // This and `rows` are polled, and a locator would cost more than twice as much.
    const texts = await this.page.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent),
      selector,
    );
    return texts.map((text) => text.replace(/[\u2068\u2069]/g, ""));
  }

  /** Waits for text in what is drawn. */
  sees(pattern, selector = "#app") {
    return becomes(async () => (await this.texts(selector)).join("\n"), pattern);
  }

  /** For text that passes too soon to be polled for: gives a reader of all that `selector` says from now on, a line each. */
  async glimpses(selector) {
    const seen = await this.page.evaluateHandle((selector) => {
      const lines = new Set();
      new MutationObserver(() => {
        for (const { textContent } of document.querySelectorAll(selector)) lines.add(textContent);
      }).observe(document.body, { childList: true, subtree: true, characterData: true });
      return lines;
    }, selector);
    return () => seen.evaluate((lines) => [...lines].join("\n").replace(/[\u2068\u2069]/g, ""));
  }

  waitFor(selector) {
    return this.page.locator(selector).first().waitFor();
  }

  /** Creates a lobby from the home page, unfolds its rules and gives its code. */
  async create(name) {
    await this.open();
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Create a game");
    await this.unfold("Change the rules");
    await this.waitFor(".rules-form");
    return (await this.texts(".code"))[0];
  }

  /** Fills in the form at a lobby's door. */
  async knock(name) {
    await this.waitFor("main.narrow form");
    if (name !== undefined) await this.page.getByLabel("Your name").fill(name);
    await this.press("Join");
  }

  async join(code, name) {
    await this.open(`join/${code}`);
    await this.knock(name);
    await this.page.getByRole("button", { name: "Menu" }).waitFor();
    return this;
  }

  async setNumber(label, value) {
    const field = this.page.getByRole("spinbutton", { name: label, exact: true });
    await field.fill(String(value));
    await field.blur();
  }

  /** The rows of the boards under `selector`, as `{word, colours}`; rows with neither are left out. */
  rows(selector = ".own") {
    return this.page.evaluate(
      (selector) =>
        [...document.querySelectorAll(`${selector} .row`)]
          .map((row) => [...row.querySelectorAll(".tile")])
          .map((tiles) => ({
            word: tiles
              .map((tile) => tile.textContent)
              .join("")
              .toLowerCase(),
            colours: tiles.map((tile) => tile.dataset.colour ?? "").join(""),
          }))
          .filter(({ word, colours }) => word || colours),
      selector,
    );
  }

  /** The player's own rows that have been answered. */
  async guesses() {
    return (await this.rows()).filter(({ word, colours }) => word && colours);
  }

  /** Types a word on the real keyboard and presses Enter. */
  async enter(word) {
    await this.page.locator(".entry").waitFor({ state: "attached" });
    await this.page.keyboard.type(word);
    await this.page.keyboard.press("Enter");
  }

  /** Enters a word, and waits until it is coloured or has ended the round. */
  async guess(word) {
    await this.waitFor(".keyboard");
    const before = (await this.guesses()).length;
    await this.enter(word);
    const answered = async () => (await this.guesses()).length > before || !(await this.canType());
    await becomes(answered, true);
  }

  async canType() {
    return (await this.page.locator(".keyboard").count()) > 0;
  }

  /** Presses on-screen keys. */
  async tap(letters) {
    for (const letter of letters) await this.page.locator(`.key[data-letter="${letter}"]`).click();
  }

  /** Playwright keeps every page in front, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** The seat that this tab holds, as `{code, player, token}`. */
  seat() {
    return this.page.evaluate(() => JSON.parse(sessionStorage.getItem("wordrace.seats"))[0]);
  }
}
