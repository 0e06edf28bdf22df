// The pages in a language of one letter: any Latin word that is left was written outside strings.js.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";

const translation = `
  const blank = (node) => {
    for (const [name, value] of Object.entries(node)) {
      if (typeof value === "function") node[name] = () => "ж";
      else if (typeof value === "object") blank(value);
      else node[name] = "ж";
    }
  };
  blank(t);
  t.language = "uk";
  t.ownList.open = "щщ";
  withWords = (own) => {
    blank(own);
    return { ...t, ...own };
  };`;

async function translate({ page }, api) {
  const { text } = await api.call("GET", "/static/strings.js");
  await page.route("**/strings.js?*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: text + translation }),
  );
}

async function assertTranslated(visitor, selector) {
  await visitor.waitFor(selector);
  const words = await visitor.page.evaluate(() => {
    const page = document.body.cloneNode(true);
    const data = "noscript, #too-old, .name, .tile, .key, .code, .where > strong, option[lang]";
    for (const element of page.querySelectorAll(data)) element.remove();
    const labels = [...page.querySelectorAll("[aria-label]:not(.word)")].map(({ ariaLabel }) => ariaLabel);
    return `${page.textContent} ${labels}`.match(/[a-z]{2,}/gi);
  });
  assert.equal(words, null, selector);
}

describe("a translation", () => {
  const setUp = useBrowser();

  it("covers every word on the screens of a game", async (t) => {
    const { api, round } = await setUp(t);
    const { ada, host } = await round({ words: ["щука"], rivals: ["Щ"] });
    await translate(ada, api);
    const screens = { [`join/${host.code}`]: ".keyboard", [`tv/${host.code}`]: ".arena", "": ".home" };
    for (const [path, selector] of Object.entries(screens))
      await assertTranslated(await ada.open(path), selector);
    await host.press("skip");
    for (const page of ["join", "tv"])
      await assertTranslated(await ada.open(`${page}/${host.code}`), ".podium");
  });

  it("covers what the server says of a guess", async (t) => {
    const { api, round } = await setUp(t);
    const { ada, host } = await round({ rivals: ["Щ"], hard_mode: true });
    await ada.guess("thumb");
    await translate(ada, api);
    await ada.open(`join/${host.code}`);
    await ada.enter("earth");
    await assertTranslated(ada, ".message p");
  });

  it("covers what the server says of a setting and of a word list", async (t) => {
    const { api, visit } = await setUp(t);
    const ada = await visit();
    await ada.create("Щ");
    await translate(ada, api);
    await ada.page.reload();
    await ada.page.getByRole("spinbutton").first().fill("99");
    await ada.page.getByRole("button", { name: "щщ" }).click();
    await assertTranslated(ada, ".toast");

    for (const [list, outcome] of Object.entries({
      1: ".problem:not(:empty)",
      "щука\nя\nрыба": ".skipped",
    })) {
      await ada.page.locator("textarea").fill(list);
      await ada.page.locator("dialog .primary").click();
      await assertTranslated(ada, outcome);
    }
  });
});
