import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";

describe("a wrong address, behind a proxy's sub-path", () => {
  const setUp = useBrowser();

  const ways = [
    ["nope", 404, "No such page", "Join", "join"],
    ["a/b/c/", 404, "No such page", "Join", "join"],
    ["join", 404, "Join a game", "Join", "join"],
    ["join/%ZZ", 400, "No such game", "Join", "join"],
    ["tv", 404, "Show a game on this screen", "Watch", "tv"],
    ["TV/", 404, "Show a game on this screen", "Watch", "tv"],
    ["tv/%ZZ", 400, "No such game", "Watch", "tv"],
  ];
  for (const [path, status, title, action, page] of ways) {
    it(`/${path} is a ${status} page that takes a code to /${page}`, async (t) => {
      const { visit, lobby, base } = await setUp(t, { behind: "/games/w" });
      const [ada, { code }] = [await visit(), await lobby()];
      assert.equal((await ada.page.goto(`${base}/${path}`)).status(), status);
      await ada.sees(title, "h1");
      await ada.page.getByRole("textbox").fill(code.toLowerCase());
      await ada.press(action);
      await ada.page.waitForURL(`${base}/${page}/${code}`);
      await ada.sees(page === "tv" ? new RegExp(code) : /Join Host’s game/);
    });
  }

  it("/Solo and /watch/%ZZ lead on to the solo page and the home page", async (t) => {
    const ada = await (await setUp(t, { behind: "/games/w" })).visit();
    await (await ada.open("Solo")).sees("No such page", "h1");
    await assertAccessible(ada, "a wrong address");
    await ada.page.getByRole("link", { name: "Play alone" }).click();
    await ada.waitFor(".solo");
    await (await ada.open("watch/%ZZ")).sees("No such game", "h1");
    await ada.page.locator("main a").click();
    await ada.waitFor(".home");
  });
});
