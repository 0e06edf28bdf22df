// Play now: a lobby of strangers that runs itself. The server's clock stands still between the steps.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueOf } from "../support/catalogues.js";
import { expect, Seat } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { eventually } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { assertAccessible } from "./support/looks.js";
import { refuse } from "./support/proxy.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const hostsButtons =
  /Start|Rematch|Pause|Skip|End |Stop|Remove|Make host|Add .*bot|Change the rules|Ready|Again/;

const english = await catalogueOf("en");

describe("a quick match", () => {
  const setUp = useBrowser();

  async function town(t, options) {
    const clock = fakeClock({ frozen: true });
    const scene = await setUp(t, { clock, ...options });

    async function playNow(device, words = english) {
      const visitor = await (await scene.visit(device)).open();
      await visitor.press(words.quick.play);
      await visitor.sees(new RegExp(`^${words.quick.youAre("\\S.*").replace(/[\u2068\u2069]/g, "")}$`), "h1");
      return visitor;
    }

    /** Someone who acts through the API, and stays present. */
    async function stranger() {
      const joining = scene.api.call("POST", "/api/v1/quick-match", { body: {} });
      const seat = new Seat(scene.api, await expect(201, joining));
      const stream = await seat.follow();
      t.after(() => stream.close());
      return seat;
    }

    /** Lets one deadline after another pass, until the lobby is in this phase. */
    function runUntil({ spectator }, wanted) {
      return eventually(async () => {
        const { phase, ends_at, now } = await spectator.snapshot();
        if (phase !== wanted && ends_at > now) clock.advance(ends_at - now);
        return phase === wanted;
      });
    }

    return { ...scene, clock, playNow, stranger, runUntil };
  }

  async function assertNoControlsOrFreeText({ page }) {
    assert.deepEqual(await page.getByRole("button", { name: hostsButtons }).allTextContents(), []);
    assert.equal(await page.getByRole("textbox").and(page.locator(":not(.entry)")).count(), 0);
  }

  it("is one press from the home page, which counts who is playing", async (t) => {
    const { visit, playNow, stranger, seatOf } = await town(t);
    const home = await (await visit(devices.smallPhone)).open();
    await home.sees("with strangers", "#strangers");
    const bo = await stranger();
    const ada = await playNow(devices.phone);
    await home.page.reload();
    await home.sees("2 playing", "#strangers");
    await assertAccessible(home, "the home page with a count");

    const seat = await seatOf(ada);
    assert.equal(seat.code, bo.code);
    await ada.sees(`You’re in as ${(await seat.player()).name}`, "h1");
    await ada.sees(/^The race starts in \d s$/, "[role=timer]");
    await assertAccessible(ada, "waiting among strangers");
    assert.ok(!(ada.page.url() + (await ada.texts("#app"))).includes(seat.code));

    await ada.page.reload();
    await ada.sees(/^You’re in as/, "h1");
    await (await ada.open()).press("Play now");
    await ada.sees(/^You’re in as/, "h1");
    assert.equal((await bo.snapshot()).players.length, 2);
  });

  it("has emoji, and neither phrases nor anything of a host's", async (t) => {
    const { playNow, stranger, runUntil } = await town(t);
    const ada = await playNow();
    const bo = await stranger();
    const heard = await bo.follow();
    await ada.page.locator(".reaction-bar button").first().click();
    await heard.next("reaction");
    heard.close();
    assert.equal(await ada.page.locator(".phrases").count(), 0);
    await assertNoControlsOrFreeText(ada);
    await ada.press("Your face");
    await ada.waitFor("dialog .faces");
    await assertNoControlsOrFreeText(ada);
    await ada.closeDialog();

    await runUntil(bo, "playing");
    await ada.waitFor(".keyboard");
    await assertNoControlsOrFreeText(ada);
    await ada.menu("Players");
    assert.deepEqual(await ada.texts("dialog summary"), [
      "Players",
      "Play in another language",
      "Preferences",
      "How to play",
    ]);
    await assertNoControlsOrFreeText(ada);
    await assertAccessible(ada, "the menu among strangers");
  });

  it("starts by itself with bots, and goes from the podium to the next game", async (t) => {
    const { playNow, seatOf, runUntil } = await town(t);
    const ada = await playNow(devices.phone);
    const seat = await seatOf(ada);
    for (const round of [1, 2, 3]) {
      await runUntil(seat, "playing");
      await ada.sees(new RegExp(`Round ${round} of 3`), ".race-facts");
      await becomes(() => ada.texts(".rivals .tag"), ["bot", "bot", "bot"]);
      await ada.guess("xylyl");
      await runUntil(seat, round < 3 ? "countdown" : "finished");
    }
    await ada.waitFor(".podium");
    await ada.sees(/^Next game in \d+ s$/, "[role=timer]");
    await assertNoControlsOrFreeText(ada);
    assert.deepEqual(await ada.texts(".headline button"), ["Share result", "Challenge a friend"]);
    await assertAccessible(ada, "a podium among strangers");

    await runUntil(seat, "playing");
    await ada.sees(/Round 1 of 3/, ".race-facts");
    await ada.guess("xylyl");
    assert.equal((await seat.snapshot()).game, 2);
  });

  it("warns an idle player, then says why the seat is lost and offers another", async (t) => {
    const { playNow, stranger, seatOf, runUntil } = await town(t);
    const ada = await playNow(devices.phone);
    const [first, bo] = [await seatOf(ada), await stranger()];
    async function sitOutRound() {
      await runUntil(bo, "playing");
      await bo.guess("xylyl");
      await ada.waitFor(".keyboard");
      await runUntil(bo, "countdown");
    }
    await sitOutRound();
    await ada.sees("Make a guess in the next round to keep your seat.", "main .notice");
    await assertAccessible(ada, "the warning for an idle player");
    await sitOutRound();
    await ada.sees(/You lost your seat.*no guess for two rounds/);
    await assertAccessible(ada, "a lost seat");

    await ada.press("Play now");
    await ada.page.getByRole("button", { name: "Menu" }).waitFor();
    const second = await seatOf(ada);
    assert.notEqual(second.token, first.token);
    await runUntil(second, "playing");
    await ada.guess("xylyl");
  });

  it("says the same to someone who comes back after being away", async (t) => {
    const { playNow, stranger, seatOf, clock } = await town(t);
    const ada = await playNow();
    const seat = await seatOf(ada);
    await stranger();
    await ada.page.goto("about:blank");
    await eventually(async () => {
      clock.advance(5000);
      return !(await seat.player());
    });
    await ada.page.goBack();
    await ada.sees(/You lost your seat.*You were away/);
    await ada.press("Play now");
    await ada.page.getByRole("button", { name: "Menu" }).waitFor();
  });

  it("gives the seat up on Leave", async (t) => {
    const { playNow, stranger } = await town(t);
    const bo = await stranger();
    const ada = await playNow();
    await ada.press("Leave");
    await ada.sees(/You left the game.*Play now/);
    assert.equal((await bo.snapshot()).players.length, 1);
  });

  it("is in the browser's language, in English if there is no such, or in one that is chosen", async (t) => {
    const { playNow, seatOf } = await town(t);
    const languageOf = async (visitor) => (await (await seatOf(visitor)).snapshot()).settings.language;
    const [german, japanese] = [
      await playNow({ locale: "de-AT" }, await catalogueOf("de")),
      await playNow({ locale: "ja-JP" }),
    ];
    assert.deepEqual([await languageOf(german), await languageOf(japanese)], ["de", "en"]);

    await japanese.unfold("Play in another language");
    await japanese.page.getByLabel("Language").selectOption("de");
    await japanese.press("Change lobby");
    for (const visitor of [german, japanese]) await becomes(() => visitor.page.locator(".chip").count(), 2);
    assert.equal(await languageOf(japanese), "de");
  });

  it("says so when the server has no seat to give", async (t) => {
    const { visit, proxy } = await town(t, { behind: "" });
    proxy.meddle = ({ method }, response, forward) =>
      method === "POST" ? refuse(response, 503, "busy") : forward();
    const ada = await visit();
    await ada.page.clock.install();
    await (await ada.open("play?quick")).press("Play now");
    await eventually(async () => {
      await ada.page.clock.runFor(5000);
      return (await ada.texts(".problem")).join("");
    });
    proxy.meddle = null;
    await ada.press("Play now");
    await ada.sees(/^You’re in as/, "h1");
  });
});
