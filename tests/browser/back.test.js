// The browser's Back button.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";

const back = ({ page }) => page.evaluate(() => history.back());
const noDialog = ({ page }) => page.locator("dialog").waitFor({ state: "detached" });

describe("Back", () => {
  const setUp = useBrowser();

  async function host(t) {
    const ada = await (await setUp(t, { behind: "/games/w" })).visit();
    return { ada, code: await ada.create("Ada") };
  }

  it("closes an open menu or question and stays in the game, and only then leaves it", async (t) => {
    const { ada, code } = await host(t);
    for (const goOn of [() => {}, () => ada.press("Leave the game")]) {
      await ada.menu();
      await goOn();
      await back(ada);
      await noDialog(ada);
      assert.deepEqual([ada.page.url(), await ada.texts(".code")], [`${ada.base}/join/${code}`, [code]]);
    }
    await back(ada);
    await ada.waitFor(".home");
  });

  it("leaves at the first press when the menu has been closed, also after a reload", async (t) => {
    for (const reload of [false, true]) {
      const { ada } = await host(t);
      for (let times = 0; times < 2; times++) {
        await ada.menu();
        await ada.closeDialog();
      }
      if (reload) await ada.page.reload();
      await ada.waitFor(".waiting");
      await back(ada);
      await ada.waitFor(".home");
    }
  });

  it("keeps a code that was hidden in the menu out of the address", async (t) => {
    const { ada } = await host(t);
    await ada.menu("Invite");
    await ada.unfold("TV and streaming");
    await ada.page.getByRole("dialog").getByLabel("Hide the code").check();
    await back(ada);
    await noDialog(ada);
    assert.equal(await ada.page.evaluate(() => location.href), `${ada.base}/play`);
  });
});
