// Getting into a game, and being told when one cannot.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { answerOf, begin, tellingWords } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

async function isTold(visitor, pattern) {
  for (const place of [".notice", "#announcer"]) await visitor.sees(pattern, place);
}

describe("the door", () => {
  const setUp = useBrowser();

  it("has the name that was typed on the home page", async (t) => {
    const { visit, lobby } = await setUp(t);
    const { code } = await lobby();
    const bo = await (await visit(devices.phone)).open();
    await bo.page.getByLabel("Your name").fill("Bo");
    await bo.page.getByLabel("Have a code?").fill(code);
    await bo.press("Join");
    await bo.knock();
    await becomes(() => bo.texts(".chip .name"), ["Host", "Bo"]);
  });

  it("lets a wrong code be corrected in place, to play or to watch", async (t) => {
    const { visit, lobby, base } = await setUp(t);
    const { code } = await lobby();
    const bo = await visit(devices.phone);
    const pages = { join: ["Join", /Join Host’s game/], tv: ["Watch", /Grab your phone/] };
    for (const [page, [action, heading]] of Object.entries(pages)) {
      await bo.open(`${page}/${code.slice(1)}`);
      await bo.sees("No such game", "h1");
      const field = bo.page.getByLabel("Code", { exact: true });
      assert.equal(await field.inputValue(), code.slice(1));
      await assertAccessible(bo, `a wrong code on /${page}`);
      await field.fill(code === "BBBBBB" ? "CCCCCC" : "BBBBBB");
      await bo.press(action);
      await bo.sees(/No game has that code/, ".problem");
      await field.fill(code.toLowerCase());
      await bo.press(action);
      await bo.sees(heading, "h1");
      assert.equal(bo.page.url(), `${base}/${page}/${code}`);
    }
  });

  it("says that a game is locked or full, and opens when the host does", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby({ max_players: 2 });
    await host.joinAll("Ada", "Bo");
    await host.configure({ locked: true });
    const cy = await (await visit(devices.phone)).open(`join/${host.code}`);
    await isTold(cy, /locked this game/);
    assert.equal(await cy.page.locator("main input, main button").count(), 0);
    await host.configure({ locked: false });
    await isTold(cy, /All seats are taken/);
    await host.configure({ max_players: 3 });
    await cy.knock("Cy");
    await cy.sees(/You’re in/);
  });

  it("keeps a hidden code hidden for someone who leaves and joins again", async (t) => {
    const { visit, lobby, base } = await setUp(t);
    const { code } = await lobby();
    const ada = await (await visit()).join(code, "Ada");
    await ada.unfold("TV and streaming");
    await ada.page.getByLabel("Hide the code").click();
    await ada.menu();
    await ada.press("Leave the game");
    await ada.page.getByRole("button", { name: "Leave", exact: true }).click();
    await ada.page.getByRole("button", { name: "Join again" }).click();
    const assertHidden = async (selector) => {
      await ada.waitFor(selector);
      assert.equal(ada.page.url(), `${base}/play`);
      assert.ok(!(await ada.page.content()).includes(code));
    };
    await assertHidden("main.narrow form");
    await ada.page.reload();
    await ada.knock("Ada");
    await assertHidden(".waiting");
    await ada.page.reload();
    await assertHidden(".waiting");
  });

  it("tells a latecomer that they will watch a knockout, and never that they were knocked out", async (t) => {
    const { round, visit } = await setUp(t);
    const { host, rivals } = await round({ words: tellingWords, mode: "knockout", rivals: ["Bo", "Cy"] });
    const di = await (await visit(devices.phone)).open(`join/${host.code}`);
    await isTold(di, /knockout has begun. You will watch/);
    await di.knock("Di");
    await di.sees(/began without you/, ".sideline h1");
    for (const rival of rivals) await rival.guess(await answerOf(host));
    await host.press("skip");
    await di.sees(/Knocked out: Ada.*began without you/, ".headline");
    assert.deepEqual(await di.texts(".lane .name"), ["Bo", "Cy", "Ada"]);
    await host.press("skip");
    await di.sees(/^Round 2\. This knockout began without you/, "#announcer");
  });

  it("tells a latecomer in the last round that they are in the rematch, and gives them no place", async (t) => {
    const { round, visit } = await setUp(t);
    const { host, rivals } = await round();
    const cy = await (await visit(devices.phone)).open(`join/${host.code}`);
    await isTold(cy, /last round/);
    await cy.knock("Cy");
    await cy.sees("You’re in for the rematch", ".sideline h1");
    await rivals[0].guess("those");
    await host.press("skip");
    await cy.sees("You’re in for the rematch", ".headline .notice");
    for (const part of [".step", ".lane"]) assert.deepEqual(await cy.texts(`${part} .name`), ["Bo", "Ada"]);
    await begin(host);
    await cy.waitFor(".keyboard");
  });
});
