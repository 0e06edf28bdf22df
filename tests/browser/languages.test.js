// Games in languages other than English, from the choice to the shared grid.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { jotto } from "../api/solo/games.js";
import { expect } from "../support/client.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { figures, openSolo, ready, shared } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const listed = async (api) => (await expect(200, api.call("GET", "/api/v1/languages"))).languages;
const choice = ({ page }, label) => page.getByRole("combobox", { name: label });
const typing = (visitor) => visitor.texts('[data-state="typing"] .tile');
const colourOf = ({ page }, letter) => page.locator(`[data-letter="${letter}"]`).getAttribute("data-colour");

/** Whether each row under `selector` has its first tile on the right. */
const runsFromRight = ({ page }, selector) =>
  page
    .locator(`${selector} .row`)
    .evaluateAll((rows) => [
      ...new Set(
        rows.map(({ children: [a, b] }) => a.getBoundingClientRect().x > b.getBoundingClientRect().x),
      ),
    ]);

describe("a lobby's language", () => {
  const setUp = useBrowser();

  it("is chosen by its own name, takes a length that it has, and is remembered", async (t) => {
    const { api, visit, seatOf } = await setUp(t);
    const languages = await listed(api);
    const { tag, name, lengths } = languages.find((language) => !language.lengths.includes(12));
    const ada = await visit();
    const code = await ada.create("Ada");
    const options = (label) => choice(ada, label).locator("option").allTextContents();
    await becomes(
      () => options("Language"),
      languages.map((language) => language.name),
    );
    await ada.setNumber("Letters", 12);
    await choice(ada, "Language").selectOption({ label: name });
    await ada.sees(`Built-in ${name}`, ".caption small:has(span)");
    assert.deepEqual(await options("Letters"), lengths.map(String));
    const seat = await seatOf(ada);
    const { settings } = await seat.snapshot();
    assert.deepEqual([settings.language, settings.word_length], [tag, lengths.at(-1)]);
    await (await (await visit()).open(`join/${code}`)).sees(new RegExp(name), ".rules");

    await ada.unfold("More rules");
    const listRules = () => ada.page.getByRole("combobox", { name: /^(Clues|Accents)/ }).count();
    assert.equal(await listRules(), 0);
    await seat.supply(["uno"]);
    await becomes(listRules, 2);
    await assertAccessible(ada, "the rules");

    await ada.create("Ada");
    const next = (await (await seatOf(ada)).snapshot()).settings;
    assert.deepEqual([next.language, next.word_length], [tag, lengths.at(-1)]);
    await openSolo(ada);
    assert.equal(await choice(ada, "Language").inputValue(), tag);
  });

  it("is English when the list never comes, or the remembered one has gone", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await (await visit()).open();
    await ada.page.route("**/api/v1/languages", () => {});
    await ada.page.evaluate(() => localStorage.setItem("wordrace.language", '{"tag":"xx","lengths":[5]}'));
    await ada.press("Play against bots");
    await ada.guess("those");
    assert.equal((await (await seatOf(ada)).snapshot()).settings.language, "en");
  });

  it("gives each its own rows of keys, which fit a small phone", async (t) => {
    const { api, round } = await setUp(t);
    const { ada, host } = await round({ words: null, device: devices.smallPhone });
    for (const { tag, keyboard } of await listed(api)) {
      await host.press("stop");
      await host.configure({ language: tag });
      for (const control of ["start", "skip"]) await host.press(control);
      const rows = () =>
        ada.page
          .locator(`.keys:has([lang="${tag}"])`)
          .evaluateAll((all) =>
            all.map((row) => [...row.children].map((key) => key.dataset.letter).join("")),
          );
      await becomes(rows, keyboard);
      await assertFits(ada, ".key, .own .tile");
      const widths = await ada.page.locator(".key").evaluateAll((keys) => keys.map((key) => key.offsetWidth));
      assert.ok(Math.min(...widths) >= 24, `${tag}: ${widths}`);
    }
  });

  it("colours the key of a letter that was typed with a dead key, unless accents count", async (t) => {
    const { round } = await setUp(t);
    for (const [accents, key] of Object.entries({ usual: "a", exact: "á" })) {
      const { ada } = await round({ language: "es", accents, words: ["árbol"], any_guess: true });
      await ada.waitFor('[data-letter="ñ"]');
      const devtools = await ada.page.context().newCDPSession(ada.page);
      await devtools.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
      await ada.page.keyboard.insertText("á");
      await ada.guess("ngel");
      assert.deepEqual(await ada.guesses(), [{ word: "ángel", colours: "GBBBG" }]);
      assert.equal(await colourOf(ada, key), "G");
      assert.equal(await ada.page.locator('[data-letter="á"]').count(), accents === "exact" ? 1 : 0);
    }
  });

  it("writes out œ, and tells I from İ in Turkish", async (t) => {
    const { round } = await setUp(t);
    const french = await round({ language: "fr", words: null });
    await becomes(async () => (await french.ada.texts(".keys"))[0], "AZERTYUIOP");
    await french.ada.page.keyboard.type("cœur");
    await becomes(() => typing(french.ada), [..."COEUR"]);

    const { ada } = await round({ language: "tr", words: ["KİTAP"], any_guess: true, hard_mode: true });
    await ada.waitFor('[data-letter="ğ"]');
    assert.deepEqual(await ada.texts('[data-letter="ı"], [data-letter="i"]'), ["I", "İ"]);
    await ada.guess("IİIII");
    assert.deepEqual((await ada.texts(".own .tile")).slice(0, 2), ["I", "İ"]);
    assert.deepEqual([await colourOf(ada, "ı"), await colourOf(ada, "i")], ["B", "G"]);
    await ada.enter("ışıkl");
    await ada.sees("Hard mode: letter 2 must be İ.", ".message");
  });

  it("types the apostrophe of a Ukrainian word on a real keyboard", async (t) => {
    const { round } = await setUp(t);
    const { ada } = await round({ words: ["м'яч"] });
    await ada.waitFor('[data-letter="ч"]');
    await ada.page.locator(".key", { hasText: "М" }).first().click();
    await ada.page.keyboard.type("'яч");
    await becomes(() => typing(ada), [..."МʼЯЧ"]);
  });

  it("runs Arabic from the right on every board, and in a shared grid", async (t) => {
    const { api, round, visit } = await setUp(t);
    const { ada, host, rivals } = await round({ language: "ar", words: null, device: devices.phone });
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const { words } = await expect(200, api.call("GET", "/api/v1/languages/ar/answers"));
    await rivals[0].guess(words[0]);
    await ada.waitFor('[data-letter="ض"]');
    await ada.page.locator(".entry").focus();
    await ada.guess(words[1]);
    await becomes(() => runsFromRight(ada, ".game"), [true]);
    await becomes(() => runsFromRight(tv, ".arena"), [true]);
    await assertAccessible(ada, "an Arabic round");
    await host.press("skip");
    await ada.waitFor(".podium");
    await host.configure({ language: "en" });
    assert.deepEqual(await runsFromRight(ada, ".recap-boards"), [true]);
    await ada.page.evaluate(() =>
      document.addEventListener("copy", () =>
        Object.assign(window, { copied: document.activeElement.value }),
      ),
    );
    await ada.press("Share result");
    await becomes(() => ada.page.evaluate(() => String(window.copied)), /\n\u200f[🟢🔶⬜]{5}\u200f$/u);
  });

  it("lets a touch screen's own keyboard compose any Korean word", async (t) => {
    const { round } = await setUp(t);
    const { ada } = await round({ words: ["한글"], any_guess: true, device: devices.smallPhone });
    await assertFits(ada, ".key, .own .tile");
    await ada.page.getByRole("button", { name: "My own keyboard" }).tap();
    assert.equal(await ada.page.evaluate(() => document.activeElement.inputMode), "text");
    const devtools = await ada.page.context().newCDPSession(ada.page);
    const compose = (text) =>
      devtools.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    for (const step of "ㅂ바") await compose(step);
    await ada.page.keyboard.insertText("바");
    for (const step of "ㄷ다") await compose(step);
    await becomes(() => typing(ada), ["바", "다"]);
    await ada.page.getByRole("button", { name: "Enter" }).tap();
    await becomes(() => ada.rows(), [{ word: "바다", colours: "BB" }]);
  });
});

describe("playing alone in a language", () => {
  const setUp = useBrowser();

  it("has its own daily word and saved game, a link to it, and a place in the history", async (t) => {
    const { api, visit } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.guess("qqqqq");
    const english = await ada.guesses();
    await becomes(() => choice(ada, "Language").locator("option").count(), (await listed(api)).length);
    await choice(ada, "Language").selectOption("el");
    await ada.waitFor('[data-letter="ψ"]');
    await ready(ada, 5);
    assert.deepEqual(await ada.rows(), []);
    const { token } = await ada.page.evaluate(() => JSON.parse(localStorage["wordrace.solo.v1.daily.5.el"]));
    const word = await jotto(api).wordOf({ token, stats: { puzzleLength: 5 } });
    await ada.page.locator(".entry").focus();
    await ada.guess(word);
    await ada.page.reload();
    await ada.sees("Solved in 1 guess!", ".finish-line h2");
    assert.deepEqual(await figures(ada, "won", "days"), ["1", "1"]);
    await ada.sees(/Ελληνικά/, "select");
    const [heading, , link] = await shared(ada);
    assert.match(heading, /Ελληνικά · 5 letters · 1\/6$/);

    await choice(ada, "Language").selectOption("en");
    await becomes(() => ada.guesses(), english);
    await ada.press("Stats");
    await ada.page.locator(".history").getByRole("img", { name: word }).waitFor();

    const bo = await visit();
    await bo.page.goto(link);
    await ready(bo, 5);
    await bo.guess(word);
    await bo.sees("Solved in 1 guess!", ".finish-line h2");
  });

  it("goes to English from a link in a language that the server lacks", async (t) => {
    const { visit } = await setUp(t);
    const day = new Date().toISOString().slice(0, 10);
    const ada = await (await visit()).open(`solo?daily=${day}&letters=5&language=xx`);
    await ada.waitFor('[data-letter="q"]');
    await ready(ada, 5);
    assert.equal(await choice(ada, "Language").inputValue(), "en");
  });
});
