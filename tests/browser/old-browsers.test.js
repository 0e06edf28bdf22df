import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { assertFits } from "./support/looks.js";
import { makeOld } from "./support/old-browser.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const tileSize = async ({ page }, board) =>
  (await page.locator(`${board} .tile`).first().boundingBox()).width;

describe("Chromium 85 and Safari 14, imitated", () => {
  const setUp = useBrowser();

  async function oldVisitor(visit, device, options) {
    const visitor = await visit(device);
    await makeOld(visitor, options);
    return visitor;
  }

  it("play a game on a phone and show it on a television", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby({ words: ["those", "crane"] });
    const tv = await (await oldVisitor(visit, devices.tv)).open(`tv/${host.code}`);
    const ada = await (await oldVisitor(visit, devices.phone, { flexGap: false })).join(host.code, "Ada");
    const [bo] = await host.joinAll("Bo");
    const kinds = () =>
      [[].at, Object.hasOwn, Intl.ListFormat, document.body.replaceChildren].map((each) => typeof each);
    assert.deepEqual(await tv.page.evaluate(kinds), Array(4).fill("undefined"));
    await becomes(() => tv.texts(".chip .name"), ["Host", "Ada", "Bo"]);

    await host.press("start");
    for (const round of [1, 2]) {
      await host.press("skip");
      await ada.sees(new RegExp(`Round ${round}`));
      await ada.waitFor(".keyboard");
      await ada.tap("light");
      await ada.page.locator('.key[data-action="enter"]').click();
      await becomes(async () => (await ada.guesses()).length, 1);
      await tv.waitFor(".arena .tile[data-colour]");
      await assertFits(ada, ".tile, .key");
      await assertFits(tv, ".tile, .lane");
      assert.ok((await tileSize(ada, ".own")) >= 50 && (await tileSize(tv, ".arena")) >= 80);

      for (const word of ["those", "crane"]) if ((await bo.guess(word)).colours === "GGGGG") break;
      for (const word of ["those", "crane"]) if (await ada.canType()) await ada.guess(word);
      await tv.waitFor(".answer");
      await assertFits(tv, ".tile");
    }
    for (const visitor of [ada, tv]) await visitor.sees(/Bo wins/, ".podium h1");
  });

  it("open and close a menu that keeps the focus and the keys to itself", async (t) => {
    const { round } = await setUp(t);
    const { ada } = await round({ prepare: (page) => makeOld({ page }) });
    const focusIsIn = (selector) =>
      ada.page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
    await ada.page.keyboard.type("th");
    await ada.menu("Preferences");
    await ada.waitFor(".backdrop");
    await assertFits(ada, "dialog");
    await ada.page.locator(".entry").focus();
    assert.ok(await focusIsIn("dialog *"));
    await ada.page.keyboard.type("xyz");
    await ada.closeDialog();
    assert.ok(await focusIsIn('[aria-label="Menu"]'));
    assert.deepEqual(await ada.rows(), [{ word: "th", colours: "" }]);

    await ada.menu();
    await ada.page.mouse.click(5, 5);
    await ada.page.locator("dialog").waitFor({ state: "detached" });
  });

  it("stop listening for a page that was left", async (t) => {
    const { visit } = await setUp(t);
    const ada = await (await oldVisitor(visit)).open();
    await ada.waitFor(".home");
    const timesHeard = () => {
      const leaving = new AbortController();
      let times = 0;
      addEventListener("ping", () => times++, { signal: leaving.signal });
      dispatchEvent(new Event("ping"));
      leaving.abort();
      dispatchEvent(new Event("ping"));
      return times;
    };
    assert.equal(await ada.page.evaluate(timesHeard), 1);
  });

  it("play alone", async (t) => {
    const { visit } = await setUp(t);
    const ada = await (await oldVisitor(visit, devices.smallPhone, { flexGap: false })).open("solo");
    await ada.waitFor('.solo[aria-busy="false"]');
    await ada.guess("crane");
    await assertFits(ada, ".tile, .key");
    assert.ok((await tileSize(ada, ".own")) >= 30);
  });

  it("a still older browser is told so, and one that is new enough is not", async (t) => {
    const { visit } = await setUp(t);
    const [older, newer] = [await visit(), await oldVisitor(visit)];
    await older.page.addInitScript(() => delete Promise.any);
    await older.open();
    await older.page.getByText("This browser is too old").waitFor();
    assert.deepEqual(await older.texts("#app"), [""]);
    await (await newer.open()).waitFor(".home");
    assert.equal(await newer.page.getByText("This browser is too old").isVisible(), false);
  });
});
