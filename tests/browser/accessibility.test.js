import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { begin } from "../support/scenes.js";
import { deduce } from "../support/words.js";
import { devices } from "./support/browser.js";
import { nextGuess } from "./support/game.js";
import { assertAccessible, assertFits, letterContrast, silhouette } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

/** But for the tray of phrases, which lies over the page. */
const unfoldAll = ({ page }) =>
  page
    .locator("details:not(.phrases)")
    .evaluateAll((folds) => folds.map((fold) => fold.setAttribute("open", "")));

async function tabTo({ page }, name) {
  const target = page.getByRole("button", { name, exact: true });
  await target.waitFor();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((button) => button === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${name}`);
}

describe("for everyone", () => {
  const setUp = useBrowser();

  it("gives axe-core nothing to find on any screen, in either theme", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const [ada, bo, tv] = [await visit(), await visit(devices.smallPhone), await visit(devices.tv)];
    const check = async (visitor, selector) => {
      await visitor.waitFor(selector);
      await unfoldAll(visitor);
      await assertAccessible(visitor, selector);
    };
    await check(await bo.open(), ".home");
    await check(await bo.open("play"), ".narrow .card");
    const code = await ada.create("Ada");
    const seat = await seatOf(ada);
    await seat.configure({ rounds: 2, round_seconds: 600, pause_seconds: 60, max_guesses: 12 });
    await check(await bo.open(`join/${code}`), ".narrow form");
    await bo.knock("Bo");
    await check(bo, ".waiting");
    await check(ada, ".waiting");
    await check(await tv.open(`tv/${code}`), ".gathering");

    await ada.press("Own list");
    await ada.page.getByLabel("Paste words").fill("щука\nice cream\n");
    await ada.press("Use these words");
    await check(ada, ".skipped");
    await ada.closeDialog();
    await seat.call("DELETE", "/words");
    await ada.page.locator("button.chip").last().click();
    await check(ada, "dialog form");
    await ada.closeDialog();

    await seat.press("start");
    await seat.press("pause");
    for (const visitor of [ada, tv]) await check(visitor, ".ready");
    await seat.press("resume");
    await bo.guess("xylyl");
    await bo.enter("zzzzz");
    await check(bo, ".message p");
    await seat.press("pause");
    await check(bo, ".game[data-paused]");
    await seat.press("resume");
    await deduce(seat);
    await check(ada, ".finish-line");
    await check(tv, ".prize");
    await ada.menu();
    await check(ada, "dialog .host-controls");
    await ada.closeDialog();
    const late = await (await visit(devices.phone)).join(code, "Cy");
    await check(late, ".sideline");

    await deduce(await seatOf(bo));
    await seat.press("pause");
    for (const visitor of [bo, tv]) await check(visitor, ".award");
    await seat.press("stop");
    for (const visitor of [ada, bo, tv]) await check(visitor, ".podium");
    for (const visitor of [ada, tv, late]) assert.deepEqual(visitor.failedRequests, []);
  });

  it("can be played from the home page to a rematch by keyboard alone", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await (await visit()).open();
    const { keyboard } = ada.page;
    await tabTo(ada, "Create a game");
    await keyboard.press("Enter");
    await tabTo(ada, "Start the race");
    const seat = await seatOf(ada);
    await seat.configure({ rounds: 1, pause_seconds: 0, max_guesses: 12 });
    await keyboard.press("Enter");
    await ada.waitFor(".keyboard");
    const focused = () =>
      ada.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);
    assert.equal(await focused(), "Guess 1 of 12, 5 letters");

    await tabTo(ada, "Menu");
    await keyboard.press("Enter");
    await ada.waitFor("dialog");
    await keyboard.type("abc");
    await ada.closeDialog();
    assert.deepEqual([await focused(), await ada.rows()], ["Menu", []]);
    while (await ada.canType()) await ada.guess(nextGuess(await ada.guesses()));
    await ada.waitFor(".podium");
    assert.equal(await focused(), "H1");
    await tabTo(ada, "Rematch");
    await keyboard.press("Space");
    await ada.waitFor(".keyboard");
  });

  it("tells a screen reader of one's own guess in one sentence, and nothing of rivals", async (t) => {
    const { ada, rivals } = await (await setUp(t)).round();
    assert.deepEqual(await ada.texts("#announcer"), ["Round 1, 5 letters. Go!"]);
    await ada.page.evaluate(() => {
      window.spoken = [];
      const note = ({ target }) => {
        const element = target instanceof Element ? target : target.parentElement;
        const region = element?.closest("[aria-live], [role=status], [role=alert], [role=log]");
        if (region?.textContent) window.spoken.push(region.textContent);
      };
      const options = { subtree: true, childList: true, characterData: true };
      new MutationObserver((changes) => changes.forEach(note)).observe(document.body, options);
    });
    await rivals[0].call("POST", "/typing", { filled: 3 });
    await ada.waitFor(".rivals [data-filled]");
    await rivals[0].guess("those");
    await ada.waitFor(".rivals .prize");
    await ada.guess("geese");
    const sentence = "geese: G absent, E absent, E absent, S right, E right.";
    assert.deepEqual(await ada.page.evaluate(() => window.spoken), [`${sentence} 5 guesses left.`]);
    for (const name of [sentence, "Bo: 1 guess, solved"]) await ada.page.getByRole("img", { name }).waitFor();
    await ada.page.getByRole("button", { name: "S right" }).waitFor();
    await ada.guess("those");
    await ada.sees(
      /^The word was those. You scored \d+. Bo wins! Your game: Got THOSE in 2 guesses.$/,
      "#announcer",
    );
  });

  it("tells the three states apart by shape in grey, on tiles, keys and rivals' boards", async (t) => {
    const { ada, rivals } = await (await setUp(t)).round({
      device: { ...devices.phone, deviceScaleFactor: 3 },
    });
    await rivals[0].guess("horse");
    await ada.guess("horse");
    for (const theme of ["light", "dark"]) {
      await ada.page.emulateMedia({ colorScheme: theme });
      await ada.waitFor(`html[data-theme="${theme}"]`);
      for (const place of [".own", ".keyboard", ".rivals"]) {
        const shapes = [];
        for (const colour of "GYB") {
          const element = ada.page.locator(`${place} [data-colour="${colour}"]`).first();
          assert.ok(
            place === ".rivals" || (await letterContrast(element)) >= 4.5,
            `${theme} ${place} ${colour}`,
          );
          // Without their letters, so that only the shapes can differ.
          await element.evaluate(({ style }) => style.setProperty("color", "transparent"));
          shapes.push(await silhouette(element));
          await element.evaluate(({ style }) => style.removeProperty("color"));
        }
        for (const [index, shape] of shapes.entries()) {
          const other = shapes[(index + 1) % 3];
          const differing = shape.filter((inked, cell) => inked !== other[cell]).length / shape.length;
          assert.ok(differing > 0.1, `${theme} ${place}: shape ${index} differs by only ${differing}`);
        }
      }
    }
  });

  it("fits a 320×568 phone with five rivals, where fast taps type and do not zoom", async (t) => {
    const { round } = await setUp(t);
    const rivals = ["Bartholomew the Bold", "Cy", "Di", "Ed", "Flo"];
    for (const [word, max_guesses] of [
      ["those", 6],
      ["championship", 12],
    ]) {
      const { ada } = await round({ device: devices.smallPhone, rivals, words: [word], max_guesses });
      assert.equal(await ada.page.locator(".rivals .board").count(), 5);
      await assertFits(ada, ".own .tile, .timer, .key, .rivals .board, header button");
      const { x, y, width, height } = await ada.page.locator('[data-letter="o"]').boundingBox();
      assert.ok(width >= 24 && height >= 40);
      for (let taps = 0; taps < 2; taps++) await ada.page.touchscreen.tap(x + width / 2, y + height / 2);
      await becomes(() => ada.rows(), [{ word: "oo", colours: "" }]);
      const scale = () => ada.page.evaluate(() => visualViewport.scale);
      assert.equal(await scale(), 1);
      assert.equal(
        await ada.page
          .locator(".key")
          .first()
          .evaluate((key) => getComputedStyle(key).touchAction),
        "manipulation",
      );
      const devtools = await ada.page.context().newCDPSession(ada.page);
      await devtools.send("Input.synthesizePinchGesture", {
        x: 160,
        y: 250,
        scaleFactor: 2,
        relativeSpeed: 2000,
      });
      assert.ok((await scale()) > 1.2);
    }
  });

  it("fits a laptop zoomed to 200%", async (t) => {
    const { ada } = await (await setUp(t)).round({
      device: devices.zoomedLaptop,
      rivals: ["Bo", "Cy", "Di"],
    });
    await ada.guess("geese");
    await assertFits(ada, ".own .tile, .timer, .key, .rivals .board, header button");
  });

  it("stops moving and raises its contrast when the system or the player asks", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby({ playing: true });
    const ada = await (await visit({ reducedMotion: "no-preference" })).join(host.code, "Ada");
    await begin(host);
    await ada.guess("horse");
    const moving = () =>
      ada.page
        .locator("#app *")
        .evaluateAll((all) =>
          all
            .map((one) => getComputedStyle(one))
            .some((style) => style.animationName !== "none" || style.transitionDuration !== "0s"),
        );
    const looks = async () => [
      await moving(),
      (await letterContrast(ada.page.locator('.own [data-colour="G"]').first())) >= 7,
    ];
    assert.deepEqual(await looks(), [true, false]);
    await ada.page.emulateMedia({ reducedMotion: "reduce", contrast: "more" });
    await becomes(looks, [false, true]);
    await assertAccessible(ada, "high contrast");
    await ada.page.emulateMedia({ reducedMotion: "no-preference", contrast: "no-preference" });
    await becomes(looks, [true, false]);
    await ada.menu("Preferences");
    for (const label of ["High contrast", "Reduce motion"]) await ada.page.getByLabel(label).click();
    await ada.page.getByLabel("Theme").selectOption("Dark");
    await ada.waitFor('html[data-theme="dark"]');
    await becomes(looks, [false, true]);
  });
});
