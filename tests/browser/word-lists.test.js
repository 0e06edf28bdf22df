// The dialog for a host's list: looking at a file, editing, and keeping lists for the next class.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { rowsOf, workbook } from "../support/workbook.js";
import { devices } from "./support/browser.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const farm = workbook([
  {
    rows: rowsOf([
      ["English", "Spanish", "Pista", "Example"],
      ["sheep", "la oveja", "Da &lt;b&gt;lana&lt;/b&gt;", "La oveja come hierba en el prado."],
      ["horse", "el caballo", "Se puede montar", "El caballo corre muy deprisa."],
    ]),
  },
]);

describe("a host's list", () => {
  const setUp = useBrowser();

  async function hosting(t, { language = "en", device, list } = {}) {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit(device);
    await ada.create("Ada");
    const seat = await seatOf(ada);
    await seat.configure({ language });
    if (list) await expect(200, seat.call("PUT", "/words", JSON.stringify(list)));
    await ada.page.reload();
    await ada.press("Own list");
    const { page } = ada;
    return {
      ada,
      page,
      seat,
      seatOf,
      stored: () => expect(200, seat.call("GET", "/words")),
      shows: (words) => becomes(() => ada.texts(".taken li"), words),
      upload: (name, buffer) =>
        page.getByLabel("Upload").setInputFiles({ name, mimeType: "text/plain", buffer }),
      async keepAs(name) {
        const field = page.getByLabel("Name of the list");
        if (!(await field.isVisible())) await ada.unfold("Keep for the next class");
        await field.fill(name);
        await field.press("Enter");
      },
    };
  }

  it("shows a file as a table before it is stored, and stores what the host picks", async (t) => {
    const { ada, page, seat, stored, shows, upload } = await hosting(t, { language: "es" });
    await upload("farm.xlsx", farm);
    await shows(["oveja", "caballo"]);
    assert.deepEqual(await ada.texts(".sheet th"), [
      "Left out English",
      "Words Spanish",
      "Clues Pista",
      "Left out Example",
    ]);
    assert.deepEqual(await ada.texts('.sheet td[data-use="clues"]'), ["Da <b>lana</b>", "Se puede montar"]);

    await page.getByLabel("Words are in").selectOption("Example");
    await ada.sees(/No word .* under “Example”/, ".problem");
    assert.ok(await page.getByRole("button", { name: "Use these words" }).isDisabled());
    await page.getByLabel("Words are in").selectOption("English");
    await page.getByLabel("The first row is a header").click();
    await shows(["english", "sheep", "horse"]);
    await page.getByLabel("The first row is a header").click();
    await page.getByLabel("Clues are in").selectOption("2");
    await becomes(() => ada.texts('.sheet td[data-use="clues"]'), ["la oveja", "el caballo"]);
    assert.equal((await seat.snapshot()).custom_words, 0);

    await ada.press("Use these words");
    await ada.press("Show clues");
    assert.deepEqual((await stored()).clues, { horse: "el caballo", sheep: "la oveja" });
    await becomes(async () => (await seat.snapshot()).settings.clues, "at_start");
  });

  it("shows both readings of pasted pairs, and stores nothing when cancelled", async (t) => {
    const { ada, page, seat, shows } = await hosting(t);
    await page.getByLabel("Paste words").fill("oveja, sheep\ncaballo, horse");
    await ada.press("Use these words");
    await becomes(
      () => ada.texts(".readings button"),
      ["oveja, sheep, caballo, horse (4 words)", "sheep, horse (2 words)"],
    );
    await page.locator(".readings button").last().click();
    await shows(["sheep", "horse"]);
    await ada.press("Cancel");
    await becomes(() => page.getByLabel("Paste words").inputValue(), "oveja, sheep\ncaballo, horse");
    assert.equal((await seat.snapshot()).custom_words, 0);
  });

  it("suggests the language's code page, and lets the host pick another", async (t) => {
    const { ada, page, stored, shows, upload } = await hosting(t, { language: "pl" });
    await upload("words.txt", Buffer.from("r\xeaka\nksi\xb1\xbfka\n", "latin1"));
    await becomes(() => ada.texts(".readings button"), ["ręka (1 word)", "rêka (1 word)"]);
    await page.getByLabel("Encoding").selectOption("Central European (ISO)");
    await shows(["ręka", "książka"]);
    await ada.press("Use these words");
    await ada.sees(/2 words taken/);
    assert.deepEqual((await stored()).words, ["książka", "ręka"]);
  });

  it("loses no word or clue when a word is added in the box", async (t) => {
    const list = [{ word: "word", clue: "A unit of speech" }, { word: "zebra" }];
    const { ada, page, stored, shows } = await hosting(t, { list });
    await shows(["word", "zebra"]);
    await page.keyboard.type("pear");
    await ada.press("Use these words");
    await shows(["word", "zebra", "pear"]);
    assert.deepEqual(await stored(), {
      words: ["pear", "word", "zebra"],
      clues: { word: "A unit of speech" },
    });
  });

  it("edits words and clues, and holds on to an edit that cannot be played", async (t) => {
    const list = [{ word: "apple" }, { word: "word", clue: "Speech" }, { word: "zebra" }];
    const { ada, page, stored, shows } = await hosting(t, { list });
    await ada.press("Edit words and clues");
    await ada.press("Remove word 1");
    await becomes(() => page.locator(".entries li").count(), 2);
    await page.getByLabel("Clue 2").fill("Striped");
    await ada.press("Add a word");
    await becomes(() => page.evaluate(() => document.activeElement.ariaLabel), "Word 3");
    await page.keyboard.type("sea lion");
    await page.keyboard.press("Tab");
    await page.keyboard.type("It barks\n");
    await ada.sees(/sea lion.*more than one word/, ".problem");
    assert.deepEqual((await stored()).words, ["apple", "word", "zebra"]);
    await page.getByLabel("Word 3", { exact: true }).fill("Seal");
    await ada.press("Use these words");
    await shows(["word", "zebra", "seal"]);
    assert.deepEqual((await stored()).clues, { seal: "It barks", word: "Speech", zebra: "Striped" });
  });

  it("keeps a named list, with its language and clues, for another game", async (t) => {
    const list = [{ word: "ılık", clue: "warm" }, { word: "ipek" }];
    const { ada, shows, keepAs, seatOf } = await hosting(t, { language: "tr", list });
    await shows(["ılık", "ipek"]);
    await keepAs("Week 3");
    await ada.sees(/“Week 3” is kept/, ".keeping");

    const next = await ada.newTab();
    await next.create("Ada");
    const seat = await seatOf(next);
    await seat.configure({ language: "en" });
    await next.page.reload();
    await next.press("Own list");
    await next.press("Forget Week 3");
    await next.press("Undo");
    await next.press("Use Week 3");
    await next.sees(/2 words and 1 clue taken/);
    assert.equal((await seat.snapshot()).settings.language, "tr");
    assert.deepEqual(await expect(200, seat.call("GET", "/words")), {
      words: ["ipek", "ılık"],
      clues: { ılık: "warm" },
    });
  });

  it("says so when the browser has no room for a list", async (t) => {
    const { ada, page, shows, keepAs } = await hosting(t, { list: ["apple"] });
    await shows(["apple"]);
    await page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await keepAs("Fruit");
    await ada.sees(/Not kept: this browser’s storage is full/, ".keeping");
    assert.deepEqual(await ada.texts(".kept li"), []);

    await page.evaluate(() => {
      localStorage.clear();
      const lists = Array.from({ length: 50 }, (_, n) => ({ name: `${n}`, language: "en", entries: [] }));
      localStorage.setItem("wordrace.lists", JSON.stringify(lists));
    });
    await keepAs("Fruit");
    await ada.sees(/holds 50 lists already/, ".keeping");
  });

  for (const size of ["smallPhone", "laptop"]) {
    it(`fits a ${size}, keeps the focus, and gives axe-core nothing to find`, async (t) => {
      const { ada, page, upload, keepAs } = await hosting(t, { language: "es", device: devices[size] });
      const check = async (selector) => {
        await ada.waitFor(selector);
        await assertAccessible(ada, selector);
        const { spill, hasFocus } = await page.locator(".dialog-body").evaluate((body) => ({
          spill: body.scrollWidth - body.clientWidth,
          hasFocus: body.contains(document.activeElement),
        }));
        assert.deepEqual({ selector, spill, hasFocus }, { selector, spill: 0, hasFocus: true });
      };
      await upload(
        "farm.csv",
        Buffer.from(
          "Word,Meaning,Example\nsheep,la oveja,A sheep is eating the grass.\nhorse,el caballo,The horse runs very fast.",
        ),
      );
      await check(".readings");
      await ada.press("Use these words");
      await keepAs("Animales de la granja, tercera semana");
      await check(".kept");
      await ada.press("Edit words and clues");
      await check(".entries");
    });
  }
});
