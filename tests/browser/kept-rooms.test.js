// Keeping a room, coming back to it, taking a seat to another device, and ending it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { begin } from "../support/scenes.js";
import { copiedBy } from "./support/clipboard.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const WEEK_MS = 7 * 86_400_000;

describe("a kept room", () => {
  const setUp = useBrowser();

  it("is on the home page a week and many games later, and is a waiting room again", async (t) => {
    const clock = fakeClock();
    const { visit, lobby, seatOf } = await setUp(t, { clock });
    const host = await lobby({ keep: true });
    const bo = await (await visit()).join(host.code, "Bo");
    await begin(host);
    await (await seatOf(bo)).guess("those");
    await bo.waitFor(".podium");

    await bo.open();
    await bo.page.evaluate((weekMs) => {
      const [kept] = JSON.parse(localStorage.getItem("wordrace.seats"));
      // As earlier builds stored them.
      const passing = (_, n) => ({
        code: "AAAAAA",
        player: 1,
        token: `t${n}`,
        name: "Bo",
        seenAt: 0,
        codeHidden: false,
      });
      const seats = [...Array.from({ length: 60 }, passing), { ...kept, seenAt: kept.seenAt - weekMs }];
      localStorage.setItem("wordrace.seats", JSON.stringify(seats));
      sessionStorage.clear();
    }, WEEK_MS);
    clock.advance(WEEK_MS);
    await bo.create("Bo");
    await bo.open();
    await bo.page.getByRole("button", { name: /^Back to .Host.’s room as .Bo/ }).click();
    await bo.waitFor("main.waiting");
    await bo.unfold("Scores so far");
    await bo.sees(/Bo/, ".series");
    await assertAccessible(bo, "a room that was kept");
  });

  it("says for how long, at once why it cannot be, and has no switch in mid-game", async (t) => {
    const { visit, api } = await setUp(t, { rateLimits: true });
    const ada = await visit();
    await ada.create("Ada");
    await ada.sees(/Keep this room.*180 days/, ".keep-card");
    const others = await Promise.all(
      Array.from({ length: 50 }, () => api.create({ settings: { keep: true } })),
    );
    const keep = ada.page.getByLabel("Keep this room");
    await keep.click();
    await ada.sees(/^One address can keep 50 rooms/, ".keep-card .problem");
    assert.equal(await keep.isChecked(), false);
    await others[0].call("DELETE", "");
    await keep.click();
    await ada.sees(/^$/, ".keep-card .problem");
    await becomes(() => keep.isChecked(), true);

    await ada.press("Start the race");
    await ada.page.locator("main.waiting").waitFor({ state: "detached" });
    await ada.menu("This room");
    await ada.sees(/It is kept until 180 days/, "dialog");
    assert.equal(await keep.count(), 0);
  });

  it("lets the host move to another device, hand over, and the new host delete it", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "" });
    const ada = await visit();
    const code = await ada.create("Ada");
    await ada.menu("Move to another device");
    await ada.sees(/Anyone who has it can play as you/, "dialog");
    const link = await copiedBy(ada, "Copy my private link");
    const { token } = await ada.seat();
    assert.ok(new URL(link).hash.includes(token));

    const bo = await (await visit()).join(code, "Bo");
    const tablet = await bo.newTab();
    await tablet.page.goto(link);
    await tablet.sees(/already has another seat/);
    assert.ok(!tablet.page.url().includes(token));
    await tablet.page.getByRole("button", { name: /Continue as .Ada/ }).click();
    await tablet.page.locator("button.chip", { hasText: "Bo" }).click();
    await tablet.page.getByRole("button", { name: "Make host" }).click();
    await tablet.sees(/Make Bo the host/, "dialog");
    await tablet.press("Hand over");
    await tablet.sees(/Waiting for Bo/);
    assert.deepEqual(
      proxy.requests.filter(({ url }) => url.includes(token) && !url.includes("/events")),
      [],
    );

    await bo.page.reload();
    await bo.waitFor(".presets");
    await bo.menu("This room");
    await bo.press("Delete this room");
    await bo.sees(/gone for good/, "dialog");
    await bo.press("Delete the room");
    for (const visitor of [ada, bo, tablet]) {
      await visitor.sees(/This game has closed/, "h1");
      assert.doesNotMatch(String(await visitor.texts("main")), /idle|visited/);
    }
    await tablet.page.goto(link);
    await tablet.sees(/This link no longer works/, "h1");
  });
});
