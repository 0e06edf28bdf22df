// The solo page by screen reader, arrow keys, hasty fingers and several tabs.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";
import { openSolo, pickLength, ready, wordOf } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const hears = (visitor, sentence) => visitor.sees(sentence, "#announcer");

async function tapIn(visitor, word) {
  await visitor.tap(word);
  await visitor.press("Enter");
}

async function middleOf({ page }, name) {
  const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Its taps are stamped 200 ms apart, however slow the machine. */
async function fingerOf({ page }) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function tap(point) {
    timestamp += 0.2;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  return { tap };
}

describe("the solo page's controls", () => {
  const setUp = useBrowser();

  it("tell a screen reader of a new game, the guesses left and the verdict", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit(devices.phone));
    await pickLength(ada, 2);
    await hears(ada, "New game, 2 letters. 6 guesses left.");
    const lost = await wordOf(ada, api, "daily", 2);
    for (const left of ["5 guesses", "4 guesses", "3 guesses", "2 guesses", "1 guess"]) {
      await tapIn(ada, "qq");
      await hears(ada, `qq: Q absent, Q absent. ${left} left.`);
    }
    await tapIn(ada, "qq");
    await hears(ada, `qq: Q absent, Q absent. The word was ${lost.toUpperCase()}.`);

    await ada.press("Play another");
    await hears(ada, "New game, 2 letters. 6 guesses left.");
    await tapIn(ada, await wordOf(ada, api, "practice", 2));
    await hears(ada, /right\. Solved in 1 guess!$/);
    await ada.press("Daily");
    await hears(ada, `Your game of 2 letters. The word was ${lost.toUpperCase()}.`);
  });

  it("keep the focus while keys pass through finished and open games", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit());
    await ada.guess(await wordOf(ada, api));
    const focused = () =>
      ada.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await ada.page.getByLabel("Word length").focus();
    for (const [key, letters] of [
      ["ArrowDown", 6],
      ["ArrowDown", 7],
      ["ArrowUp", 6],
      ["ArrowUp", 5],
      ["ArrowUp", 4],
      ["ArrowDown", 5],
    ]) {
      await ada.page.keyboard.press(key);
      await ready(ada, letters);
      assert.equal(await focused(), "Word length");
    }
    await ada.page.keyboard.press("Shift+Tab");
    await ada.page.keyboard.press("Enter");
    await ada.waitFor(".keyboard");
    assert.equal(await focused(), "Practice");
    await ada.guess("qqqqq");

    await ada.press("Daily");
    await ada.waitFor(".finish-line");
    await ada.press("Practice");
    await becomes(focused, "Guess 2 of 6, 5 letters");
  });

  it("put nothing under a finger that is still tapping Enter", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await openSolo(await visit(devices.phone));
    await ada.tap(await wordOf(ada, api));
    const finger = await fingerOf(ada);
    await finger.tap(await middleOf(ada, "Enter"));
    for (const name of ["Share", "Play another"]) await finger.tap(await middleOf(ada, name));
    await ada.page.setViewportSize(devices.laptop.viewport);
    await ada.waitFor(".solo-record");
    assert.deepEqual(await ada.texts(".finish-line h2, .toast, dialog"), ["Solved in 1 guess!"]);
  });

  it("act once on a double click", async (t) => {
    const { visit, api, proxy } = await setUp(t, { behind: "" });
    const ada = await openSolo(await visit());
    const twice = async (name, between) => {
      const { x, y } = await middleOf(ada, name);
      await ada.page.mouse.move(x, y);
      for (const clickCount of [1, 2]) {
        await ada.page.mouse.down({ clickCount });
        await ada.page.mouse.up({ clickCount });
        await between();
      }
    };
    await ada.guess(await wordOf(ada, api));
    await twice("Play another", () => ada.waitFor('.solo[aria-busy="false"] .keyboard'));
    await ada.guess("qqqqq");
    assert.deepEqual(
      (await ada.rows()).map(({ word }) => word),
      ["qqqqq"],
    );
    assert.equal(proxy.sent("POST", /jotto/).length, 2);

    for (const name of ["Stats", "Menu"]) {
      await twice(name, () => ada.waitFor("dialog[open]"));
      await ada.closeDialog();
    }
  });

  it("name the tab after the game", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    await becomes(() => ada.page.title(), "Daily · 5 letters · wordrace");
    await ada.press("Practice");
    await pickLength(ada, 7);
    await becomes(() => ada.page.title(), "Practice · 7 letters · wordrace");
  });

  it("leave alone a game that another tab began while Play another was waiting", async (t) => {
    const { visit, api, proxy } = await setUp(t, { behind: "" });
    const ada = await openSolo(await visit());
    await ada.press("Practice");
    await ada.guess(await wordOf(ada, api, "practice"));
    const tab = await openSolo(await ada.newTab());
    const held = [];
    proxy.meddle = (_request, _response, forward) => held.push(forward);
    await ada.press("Play another");
    await becomes(() => held.length, 1);
    proxy.meddle = null;
    await tab.press("Play another");
    await tab.guess("qqqqq");
    held[0]();
    await hears(ada, "Your game of 5 letters. 5 guesses left.");
    assert.deepEqual(await ada.guesses(), await tab.guesses());
  });

  it("follow preferences that another tab changes", async (t) => {
    const { visit } = await setUp(t);
    const ada = await openSolo(await visit());
    const tab = await (await ada.newTab()).open();
    await tab.press("Preferences");
    await tab.page.getByLabel("Theme").selectOption("dark");
    await tab.page.getByLabel("Keyboard layout").selectOption("azerty");
    await ada.waitFor('html[data-theme="dark"] .keys > [data-letter="a"]:first-child + [data-letter="z"]');

    await ada.menu("Preferences");
    await ada.page.getByLabel("Sounds").uncheck();
    await becomes(() => tab.page.getByLabel("Sounds").isChecked(), false);
    await tab.page.evaluate(() => localStorage.clear());
    await ada.waitFor('html[data-theme="light"]');
  });
});
