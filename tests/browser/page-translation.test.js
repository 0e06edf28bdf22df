// A browser's own "Translate this page", imitated: it swaps text nodes for <font> elements as they appear.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

/** Runs in the page. The translation of "Round 1" is "«Round 1»". */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, [translate="no"]')) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.append(`«${text.data}»`);
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
  translate();
}

describe("a page that the browser translates", () => {
  const setUp = useBrowser();

  async function assertUntranslated(visitor, selector) {
    const texts = await visitor.texts(selector);
    assert.ok(texts.length > 0, selector);
    assert.doesNotMatch(texts.join(), /«/, selector);
  }

  it("goes on with the game, and keeps its letters, names and code", async (t) => {
    const { visit, round } = await setUp(t);
    const { ada, host, rivals } = await round();
    const tv = await (await visit()).open(`tv/${host.code}`);
    await tv.waitFor(".arena");
    for (const { page } of [ada, tv]) await page.evaluate(translatePage);

    await ada.guess("clamp");
    assert.deepEqual(await ada.guesses(), [{ word: "clamp", colours: "BBBBB" }]);
    assert.equal((await ada.texts(".keys"))[0], "QWERTYUIOP");
    await assertUntranslated(ada, ".name");
    for (const selector of [".code", ".where > strong", ".name"]) await assertUntranslated(tv, selector);

    await ada.guess("those");
    await rivals[0].guess("those");
    for (const visitor of [ada, tv]) {
      await visitor.sees(/^Bo« wins!»$/, ".podium h1");
      await assertUntranslated(visitor, ".tile, .name");
    }
    await ada.sees(/»THOSE«/, ".headline");
  });

  it("shows changed text once and afresh, and leaves the translation of the rest alone", async (t) => {
    const { round } = await setUp(t);
    const { ada } = await round();
    await ada.page.evaluate(translatePage);
    const title = await ada.page.locator(".race-facts > strong > font").elementHandle();
    const [clock] = await ada.texts(".timer");
    await becomes(async () => (await ada.texts(".timer"))[0] !== clock, true);
    assert.match((await ada.texts(".timer"))[0], /^«\d+:\d\d»$/);
    assert.deepEqual(await ada.texts(".race-facts > strong"), ["«Round 1 of 1»"]);
    assert.equal(await title.evaluate(({ isConnected }) => isConnected), true);
  });
});
