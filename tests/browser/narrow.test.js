// The smallest phone, with the longest names and words, in ordinary and in large text.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { layoutFaults } from "./support/layout.js";
import { assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";

const longNames = ["Wolfeschlegelsteinha", "WWWWWWWWWWWWWWWWWWWW", "Maximiliana Habsburg"];
const smallestLetterPx = 10;

for (const textSize of [100, 150]) {
  describe(`320 px wide, with text at ${textSize}%`, () => {
    const setUp = useBrowser();

    /** As the browser's own setting does. */
    async function setTextSize(page) {
      const session = await page.context().newCDPSession(page);
      await session.send("Page.setFontSizes", { fontSizes: { standard: (16 * textSize) / 100 } });
    }

    async function assertReadable(visitor, selector) {
      await visitor.waitFor(selector);
      await visitor.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      assert.deepEqual(
        await visitor.page.evaluate(layoutFaults, { width: 320, smallest: smallestLetterPx }),
        [],
        selector,
      );
    }

    for (const [word, miss] of [
      ["those", "crane"],
      ["hippopotamus", "refrigerator"],
    ]) {
      it(`a game of ${word.length} letters fits and can be read, notices and all`, async (t) => {
        const { round } = await setUp(t);
        const options = {
          device: devices.smallPhone,
          prepare: setTextSize,
          rivals: longNames,
          words: [word],
        };
        const { ada, host, rivals } = await round(options);
        for (const rival of rivals) for (const guess of [miss, word]) await rival.guess(guess);
        await ada.guess(miss);
        await ada.enter("z".repeat(word.length));
        await assertReadable(ada, ".message > p");
        await ada.page.context().setOffline(true);
        await assertReadable(ada, ".connection > p");
        await assertFits(ada, ".key, .own .tile");
        await ada.page.context().setOffline(false);
        await ada.page.locator(".connection > p").waitFor({ state: "detached" });
        await ada.menu("Players");
        await assertReadable(ada, "dialog");
        await ada.closeDialog();
        await host.press("skip");
        await ada.waitFor(".row-note");
        await assertReadable(ada, ".podium");
        await ada.press("Share result");
        await ada.page.evaluate(() => scrollTo(0, 0));
        await assertReadable(ada, ".toast");
      });
    }

    it("the home page, the lobby and the solo page fit and can be read", async (t) => {
      const ada = await (await setUp(t)).visit(devices.smallPhone);
      await setTextSize(ada.page);
      await assertReadable(await ada.open(), ".home");
      await ada.create(longNames[1]);
      await ada.unfold("More rules");
      await assertReadable(ada, ".waiting");
      await (await ada.open("solo")).waitFor('.solo[aria-busy="false"]');
      await ada.guess("crane");
      await assertReadable(ada, ".solo");
      await assertFits(ada, ".key, .own .tile");
      await ada.press("Stats");
      await assertReadable(ada, ".figures");
    });
  });
}
