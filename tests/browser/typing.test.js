import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const typed = (word) => [{ word, colours: "" }];

describe("typing", () => {
  const setUp = useBrowser();

  it("colours the keys, and never takes a colour back", async (t) => {
    const { ada } = await (await setUp(t)).round();
    const colourOf = (letter) =>
      ada.page.locator(`.key[data-letter="${letter}"]`).getAttribute("data-colour");
    await ada.guess("geese");
    assert.equal(await colourOf("e"), "G");
    await ada.guess("earth");
    assert.deepEqual(await Promise.all([..."etaq"].map(colourOf)), ["G", "Y", "B", null]);
  });

  it("is shown to rivals among twelve players and a host who does not play", async (t) => {
    const names = Array.from({ length: 11 }, (_, index) => `Rival ${index}`);
    const { ada, host } = await (await setUp(t)).round({ rivals: names });
    const stream = await host.follow();
    t.after(() => stream.close());
    await ada.page.keyboard.press("g");
    assert.equal((await stream.next("typing")).filled, 1);
  });

  it("keeps a refused word for editing, with the reason", async (t) => {
    const { ada } = await (await setUp(t)).round();
    await ada.enter("zzzzz");
    await ada.sees(/ZZZZZ is not in the word list/, ".message");
    assert.deepEqual(await ada.rows(), typed("zzzzz"));
    await ada.page.keyboard.press("Backspace");
    await becomes(() => ada.rows(), typed("zzzz"));
    await ada.sees(/^$/, ".message");
    await ada.page.keyboard.press("Enter");
    await ada.sees(/The word has 5 letters/, ".message");
  });

  it("explains a hard-mode refusal, also after a reload, and charges no row", async (t) => {
    const { ada } = await (await setUp(t)).round({ words: ["cynic"], hard_mode: true });
    await ada.guess("cecum");
    for (const reload of [false, true]) {
      if (reload) await ada.page.reload();
      await ada.enter("candy");
      await ada.sees(/two Cs/, ".message");
      assert.deepEqual(await ada.rows(), [{ word: "cecum", colours: "GBYBB" }, ...typed("candy")]);
    }
  });

  it("leaves shortcuts to the browser, and types capitals and AltGr letters", async (t) => {
    const { ada } = await (await setUp(t)).round();
    const { page } = ada;
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => event.defaultPrevented && window.prevented.push(event.key));
    });
    for (const focus of ["focus", "blur"]) {
      await page.locator(".entry")[focus]();
      for (const shortcut of ["Control+Shift+R", "Meta+l", "Control+f"]) await page.keyboard.press(shortcut);
    }
    await page.keyboard.press("Shift+A");
    await page.locator(".entry").blur();
    const devtools = await page.context().newCDPSession(page);
    const altAndControl = 3;
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "ł", modifiers: altAndControl });
    await devtools.send("Input.dispatchKeyEvent", { type: "char", key: "ł", text: "ł" });
    await page.keyboard.type("1 ?");
    await becomes(() => ada.rows(), typed("ał"));
    assert.deepEqual(await page.evaluate(() => window.prevented), []);
  });

  it("makes one guess of five clicked keys and the real Enter", async (t) => {
    const { round, seatOf } = await setUp(t);
    const { ada } = await round();
    await ada.press("Mute sounds");
    await ada.tap("earth");
    await ada.page.keyboard.press("Enter");
    await becomes(() => ada.rows(), [{ word: "earth", colours: "YBBYY" }]);
    assert.deepEqual((await (await seatOf(ada)).snapshot()).you.words, ["earth"]);
    assert.equal(await ada.page.getByRole("button", { name: "Turn sounds on" }).count(), 1);
  });

  it("does not submit while an input method composes, and gives an accented letter one tile", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round({ words: ["café"] });
    const { keyboard } = ada.page;
    const devtools = await ada.page.context().newCDPSession(ada.page);
    await keyboard.type("caf");
    await devtools.send("Input.imeSetComposition", { text: "e", selectionStart: 1, selectionEnd: 1 });
    await becomes(() => ada.rows(), typed("cafe"));
    await devtools.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode: 13,
    });
    await keyboard.insertText("e");
    await keyboard.insertText("\u0301");
    await becomes(() => ada.texts('[data-state="typing"] .tile'), ["C", "A", "F", "É"]);
    await keyboard.press("Enter");
    await becomes(() => ada.rows(), [{ word: "café", colours: "GGGG" }]);
    assert.equal(proxy.sent("POST", /guesses$/).length, 1);
  });

  it("keeps a word typed while the last one is still on its way", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round();
    const held = [];
    proxy.meddle = ({ url }, _, forward) => (url.endsWith("guesses") ? held.push(forward) : forward());
    await ada.enter("geese");
    await ada.enter("earth");
    await becomes(() => held.length, 1);
    proxy.meddle = null;
    held[0]();
    await becomes(async () => (await ada.guesses()).map(({ word }) => word), ["geese", "earth"]);
  });

  it("offers QWERTY, AZERTY and QWERTZ, by language at first and then as chosen", async (t) => {
    const readInEnglish = (page) =>
      page.addInitScript(() => {
        localStorage["wordrace.preferences"] ??= '{"language":"en"}';
      });
    const { ada } = await (await setUp(t)).round({ device: { locale: "fr-FR" }, prepare: readInEnglish });
    const topRow = async () => (await ada.texts(".keys"))[0];
    assert.equal(await topRow(), "AZERTYUIOP");
    for (const layout of ["QWERTY", "QWERTZ"]) {
      await ada.menu("Preferences");
      await ada.page.getByLabel("Keyboard layout").selectOption(layout);
      await ada.closeDialog();
      assert.equal(await topRow(), `${layout}UIOP`);
      assert.equal(new Set(await ada.texts(".key[data-letter]")).size, 26);
    }
    await ada.page.reload();
    await becomes(topRow, "QWERTZUIOP");
  });

  it("gains the keys that a host's list needs, in any script", async (t) => {
    const { round } = await setUp(t);
    for (const word of ["año", "щука", "كتاب"]) {
      const { ada } = await round({ words: [word], device: devices.smallPhone });
      await assertFits(ada, ".key, .own .tile");
      for (const letter of word) {
        for (
          let turn = 0;
          turn < 4 && !(await ada.page.locator(`[data-letter="${letter}"]`).count());
          turn++
        ) {
          const face = (await ada.texts(".keyboard"))[0];
          await ada.press("Other letters");
          await becomes(async () => (await ada.texts(".keyboard"))[0] !== face, true);
        }
        await ada.tap(letter);
      }
      await ada.press("Enter");
      await ada.sees(/Solved for/);
      assert.equal(
        await ada.page.locator(".own .row").first().getAttribute("dir"),
        word === "كتاب" ? "rtl" : "ltr",
      );
    }
  });
});
