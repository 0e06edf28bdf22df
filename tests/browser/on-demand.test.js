// Parts of the client that are fetched when first needed.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";

describe("a part that fails to load", () => {
  const setUp = useBrowser();

  it("says so, and comes on another try without a reload", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    await ada.page.context().setOffline(true);
    await ada.press("Own list");
    await ada.sees(/connection may be down/, "dialog");
    await ada.page.context().setOffline(false);
    await ada.press("Try again");
    await ada.waitFor("dialog textarea:focus");
  });

  it("is not run if it is another build's, and the next try loads that build whole", async (t) => {
    const { visit, api } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    for (const [address, path] of [
      [`${ada.base}/`, "/"],
      ["**/word-list.js?*", "/static/word-list.js"],
    ]) {
      const { text, headers } = await api.call("GET", path);
      const reply = { contentType: headers["content-type"], body: text.replace(/\?v=\w+/g, "?v=newer") };
      await ada.page.route(address, (route) => route.fulfill(reply), { times: 1 });
    }
    await ada.press("Own list");
    await ada.sees(/has just been updated/, "dialog");
    assert.equal(await ada.page.locator("main").count(), 1);
    await Promise.all([ada.page.waitForEvent("load"), ada.press("Try again")]);
    await ada.press("Own list");
    await ada.waitFor("dialog textarea");
  });
});
