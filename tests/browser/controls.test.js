// A control acts once, on the state that its user saw.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const button = ({ page }, name) => page.getByRole("button", { name, exact: true }).last();

async function centreOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A double click whose second half comes only once the first has done its work, which is the worst case. */
async function doubleClick({ page }, locator, firstHasWorked) {
  const { x, y } = await centreOf(locator);
  await page.mouse.click(x, y);
  await firstHasWorked();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** Taps as a finger does that left the glass `afterMs` ago, however slow this machine is. */
async function finger({ page }) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (point, afterMs) => {
    timestamp += afterMs / 1000;
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  };
}

/** Waits until every request that the page has begun has reached the proxy. */
const flush = ({ page }) => page.evaluate(() => fetch("healthz").then((reply) => reply.text()));

/** Makes the moment after the next change last. */
const holdTimers = ({ page }) =>
  page.evaluate(() => {
    window.setTimeout = () => 0;
  });

describe("a control", () => {
  const setUp = useBrowser();

  /** Ada hosts without playing, so that her controls stay on the screen. */
  async function classroom(t) {
    const scene = await setUp(t, { behind: "" });
    const ada = await (await scene.visit()).open();
    await ada.unfold("Hosting a class");
    await ada.page.getByLabel("Host without playing").click();
    await doubleClick(ada, button(ada, "Create a game"), () => ada.waitFor(".code"));
    const seat = await scene.seatOf(ada);
    await seat.configure({ rounds: 3, round_seconds: 600, pause_seconds: 60 });
    await seat.joinAll("Bo", "Cy");
    const moment = async () => {
      const { round, phase, paused } = await seat.snapshot();
      return `${round} ${phase}${paused ? " paused" : ""}`;
    };
    return { ...scene, ada, seat, moment };
  }

  it("acts once on a double click, from the home page to the podium", async (t) => {
    const { ada, seat, proxy, moment } = await classroom(t);
    const twice = (name, selector) => doubleClick(ada, button(ada, name), () => ada.waitFor(selector));
    const twiceUntil = (name, text) => doubleClick(ada, button(ada, name), () => ada.sees(text));

    await twice("Easy bot", '.chip [data-body="bot"]');
    await twice("Menu", "dialog[open]");
    await twice("Close", "#app:not(:has(dialog))");
    await doubleClick(ada, button(ada, "Cy"), () => ada.waitFor("dialog"));
    await twice("Remove from the game", "#app:not(:has(dialog))");
    await doubleClick(ada, ada.page.getByText("Change the rules"), () => ada.waitFor(".rules-form"));
    await doubleClick(ada, ada.page.getByText("Who may join"), () =>
      ada.waitFor(".rules-form details[open]"),
    );
    await doubleClick(ada, ada.page.getByLabel("Lock the game"), () => ada.sees(/game is locked/));
    const rounds = ada.page.getByRole("spinbutton", { name: "Rounds", exact: true });
    await doubleClick(ada, button(ada, "Increase: Rounds"), () => becomes(() => rounds.inputValue(), "4"));
    await becomes(async () => (await seat.snapshot()).settings.rounds, 5);

    await twice("Start the race", ".sideline");
    await twiceUntil("Pause", /Resume/);
    await twiceUntil("Resume", /You’re hosting/);
    await twice("End the round", ".results");
    await twice("Start now", ".sideline");
    assert.equal(await moment(), "2 playing");
    await twice("Stop", "dialog[open]");
    await twice("Stop the game", ".podium");
    await twice("Rematch", ".race-bar");
    await flush(ada);
    const commands = proxy.requests
      .filter(({ method }) => method !== "GET")
      .map(({ url }) => url.split("/").at(-1));
    assert.equal(
      commands.join(" "),
      "lobbies bots 3 settings settings settings start pause resume skip skip stop start",
    );
  });

  it("does nothing if the game moves on while the click is on its way", async (t) => {
    const { ada, seat, proxy, moment } = await classroom(t);
    await begin(seat);
    await seat.press("skip");
    const held = [];
    proxy.meddle = ({ url }, _, forward) => (url.endsWith("skip") ? held.push(forward) : forward());
    await ada.press("Start now");
    await becomes(() => held.length, 1);
    await seat.press("skip");
    held[0]();
    await ada.sees("The game had already moved on.", ".toast");
    assert.equal(await moment(), "2 playing");
  });

  it("takes no click in the moment after it has replaced another", async (t) => {
    const { ada, seat, proxy } = await classroom(t);
    await begin(seat);
    await seat.press("skip");
    await ada.menu();
    const { x, y } = await centreOf(button(ada, "Start now"));
    await holdTimers(ada);
    await seat.press("skip");
    await ada.sees(/End the round/, "dialog");
    await ada.page.mouse.click(x, y);
    await flush(ada);
    assert.deepEqual(proxy.sent("POST", /skip$/), []);
  });

  it("does not pause a round for a click that was meant to mute the countdown", async (t) => {
    const { visit, seatOf, proxy } = await setUp(t, { behind: "" });
    const ada = await visit();
    await ada.create("Ada");
    const seat = await seatOf(ada);
    for (const control of ["start", "pause"]) await seat.press(control);
    await ada.waitFor(".ready");
    const { x, y } = await centreOf(button(ada, "Mute sounds"));
    await holdTimers(ada);
    await seat.press("skip");
    await ada.waitFor(".keyboard");
    await ada.page.mouse.click(x, y);
    await flush(ada);
    assert.deepEqual(proxy.sent("POST", /pause$/), []);
  });

  it("ends a paused round and leaves its results paused", async (t) => {
    const { ada, seat, moment } = await classroom(t);
    await begin(seat);
    await ada.press("Pause");
    await ada.sees(/Resume/);
    await ada.press("End the round");
    await ada.sees(/Paused by the host/, ".next");
    await ada.sees(/^The word was .* Paused by the host$/, "#announcer");
    assert.equal(await moment(), "1 countdown paused");
    await ada.press("Start now");
    await becomes(moment, "2 playing");
  });

  it("that appears under a finger still tapping is not pressed", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round({ device: devices.phone });
    await ada.page.keyboard.type("those");
    const enter = await centreOf(button(ada, "Enter"));
    const tap = await finger(ada);
    await tap(enter, 0);
    const [heart, fire] = [await centreOf(button(ada, "Love")), await centreOf(button(ada, "Fire"))];
    for (const point of [enter, heart, fire, fire]) await tap(point, 250);
    await tap(await centreOf(button(ada, "Party")), 1000);
    await ada.sees(/🎉/, ".reactions");
    const sent = proxy.sent("POST", /reactions$/).map(({ body }) => JSON.parse(body).emoji);
    assert.deepEqual(sent, ["🎉"]);
  });
});
