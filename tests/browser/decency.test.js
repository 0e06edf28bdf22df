// What keeps a classroom's screens clean.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { devices } from "./support/browser.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const rude = "bitch";

describe("a family-friendly game", () => {
  const setUp = useBrowser();

  it("is what the pages create, and refuses a rude name in place until it is switched off", async (t) => {
    const { visit } = await setUp(t);
    const [ada, bo] = [await (await visit()).open(), await visit()];
    await ada.page.getByLabel("Your name").fill(rude);
    await ada.press("Create a game");
    await ada.sees(/name/, ".problem");
    await bo.open(`join/${await ada.create("Ada")}`);
    await bo.knock(rude);
    await bo.sees(/name/, "form .problem");
    await bo.knock("Bo");
    await bo.page.locator("button.chip").click();
    await bo.page.getByLabel("Name", { exact: true }).fill(rude);
    await bo.press("Rename");
    await bo.sees(/name/, "dialog .problem");

    await ada.unfold("More rules");
    await Promise.all([
      ada.page.waitForResponse(/settings$/),
      ada.page.getByLabel("Family-friendly").click(),
    ]);
    await bo.press("Rename");
    await becomes(() => ada.texts(".chip .name"), ["Ada", rude]);
  });

  it("shows a rude guess as stars to everyone but its player", async (t) => {
    const { round, visit } = await setUp(t);
    const options = { family_friendly: true, any_guess: true, words: ["those", "these"] };
    const { ada, host, rivals } = await round(options);
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const words = async (visitor, selector) => (await visitor.rows(selector)).map(({ word }) => word).sort();
    await ada.guess(rude);
    await rivals[0].guess(rude);
    await host.press("skip");
    await becomes(() => words(tv, ".arena"), ["*****", "*****"]);
    await tv.waitFor(".row-note");
    await tv.page
      .getByRole("img", { name: /^A hidden word: absent, absent, elsewhere/ })
      .first()
      .waitFor();
    assert.ok(!(await tv.page.content()).toLowerCase().includes(rude));
    await assertAccessible(tv, "masked rows");
    await becomes(() => words(ada, ".recap-boards"), ["*****", rude]);

    await host.press("skip");
    await host.press("skip");
    await ada.press("Round 1");
    await becomes(() => words(ada, ".recap-boards"), ["*****", rude]);
  });
});

describe("a removed player's browser", () => {
  const setUp = useBrowser();

  it("stays out of that lobby in any tab, and is welcome in another", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby();
    const bo = await (await visit()).join(host.code, "Bo");
    await expect(204, host.call("DELETE", `/players/${(await bo.seat()).player}`));
    await bo.sees(/can’t join it again/);
    assert.deepEqual(await bo.texts("main button"), []);
    const tab = await (await bo.newTab()).open(`join/${host.code.toLowerCase()}`);
    await tab.sees(/The host removed you/, ".notice");
    assert.equal(await tab.page.locator("main input, main button").count(), 0);
    await tab.join((await lobby()).code, "Bo");
  });
});
