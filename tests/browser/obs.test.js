import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";

/** Runs in the page, and does what OBS does with a browser source's Custom CSS. */
function addCustomCss(rules) {
  const style = document.createElement("style");
  style.append(rules);
  document.head.append(style);
}

describe("OBS's Custom CSS", () => {
  const setUp = useBrowser();

  it("applies on the television and under a watch link", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby();
    const { watch } = (await host.call("GET", "")).body;
    const source = await visit(devices.tv);
    for (const path of [`tv/${host.code}`, `watch/${watch}`, `watch/${watch}?transparent`]) {
      await (await source.open(path)).waitFor(".tv-bar .logo");
      await source.page.evaluate(addCustomCss, ".logo { display: none; }");
      assert.equal(await source.page.locator(".logo").isVisible(), false, path);
    }
  });
});
