// Challenging a friend: from a podium or a solo word, through the ghosts, to one table.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { inParallel, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { devices } from "./support/browser.js";
import {
  accept,
  attempt,
  copiedDuring,
  idIn,
  reachRound,
  sitOutCountdown,
  tableOf,
} from "./support/challenges.js";
import { standingsOn } from "./support/game.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { openSolo, wordOf } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const LEAD_IN_MS = 3000;
const PAUSE_MS = 6000;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

const scoresIn = ({ table }) => table.map(({ name, score }) => ({ name, score }));
const answerFor = async (visitor) =>
  (await visitor.page.locator(".own .row:first-child .tile").count()) === 5 ? "those" : "frog";

/** A challenge of a game of two words, both of which Bo solved after ten seconds. */
async function bosChallenge({ lobby }, clock) {
  const host = await lobby({ words: ["those", "frog"] });
  const bo = await host.join("Bo");
  await host.press("start");
  for (const _ of [1, 2]) {
    await host.press("skip");
    clock.advance(10_000);
    await bo.guess((await bo.snapshot()).word_length === 5 ? "those" : "frog");
  }
  return (await expect(201, bo.call("POST", "/challenges", {}))).challenge;
}

describe("a challenge", () => {
  const setUp = useBrowser();

  it("goes from a podium, past ghosts at their real pace, to one table for all", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { api, proxy, visit, round } = await setUp(t, { clock, behind: "/games/w" });
    const { ada, host, rivals } = await round({ family_friendly: true });
    clock.advance(5000);
    await ada.guess("geese");
    clock.advance(10_000);
    await rivals[0].guess("earth");
    await ada.guess("those");
    clock.advance(5000);
    await rivals[0].guess("those");

    const button = ada.page.getByRole("button", { name: "Challenge a friend" });
    const link = await copiedDuring(ada, () => button.dblclick());
    const id = idIn(link);
    assert.equal(link, `${ada.base}/challenge/${id}`);
    await assertAccessible(ada, "the link");
    await ada.page.reload();
    assert.equal(await copiedDuring(ada, () => button.click()), link);
    assert.equal(proxy.sent("POST", /challenges/).length, 1);

    clock.advance(3 * DAY_MS);
    const cy = await visit(devices.phone);
    const heard = [];
    cy.page.on("response", async (reply) => {
      if (reply.headers()["content-type"]?.includes("json")) heard.push(await reply.text().catch(String));
    });
    await cy.page.goto(link);
    await cy.sees(/Ada and Bo played these words.*1 round of 600 s/);
    assert.doesNotMatch((await cy.texts(".rules"))[0], /5 letters/);
    await assertAccessible(cy, "the door");
    await accept(cy, "ada");
    await cy.sees(/has that name/, ".problem");
    await accept(cy, "bitch");
    await cy.sees(/not allowed/, ".problem");
    await accept(cy, "Cy");
    await cy.waitFor("main.ready");
    assert.deepEqual(await cy.texts("main button"), []);
    await sitOutCountdown(clock, cy, LEAD_IN_MS);

    assert.deepEqual(await cy.texts(".rivals :is(.name, .tag)"), ["Ada", "ghost", "Bo", "ghost"]);
    const ghostRows = async () => (await cy.rows(".rivals")).map(({ word, colours }) => word + colours);
    clock.advance(4999);
    await cy.guess("thumb");
    assert.deepEqual(await ghostRows(), []);
    clock.advance(1);
    await becomes(ghostRows, ["BBBGG"]);
    clock.advance(10_000);
    await becomes(ghostRows, ["BBBGG", "GGGGG", "YBBYY"]);
    await assertAccessible(cy, "the race with ghosts");
    await cy.menu();
    assert.doesNotMatch((await cy.texts("dialog"))[0], /Invite|Leave|Players|Pause|homework/i);
    await cy.closeDialog();
    assert.equal(cy.page.url(), link);
    assert.doesNotMatch(
      heard + (await cy.page.content()),
      new RegExp(`"those"|geese|earth|${host.code}`, "i"),
    );

    // Di begins later and ends sooner, so the table has someone whom Cy's lobby has not.
    const di = await attempt(api, id, "Di");
    await reachRound(clock, [di], 1);
    await di.guess("those");
    await cy.guess("those");
    await cy.sees("You’re 3rd of 4", "h1");
    await cy.sees("The word was those. You’re 3rd of 4", "#announcer");
    const table = scoresIn(await tableOf(api, id));
    assert.deepEqual(await standingsOn(cy), table);
    assert.deepEqual(await cy.texts(".step .name"), ["Di", "Ada", "Cy"]);
    await becomes(
      async () => (await cy.rows(".recap-boards")).map(({ word }) => word).join(" "),
      "those geese those earth those thumb those",
    );
    await assertAccessible(cy, "the table");
    assert.equal(await copiedDuring(cy, () => cy.press("Challenge a friend")), link);
    const again = await cy.newTab();
    await again.page.goto(link);
    await again.sees("You’re 3rd of 4", "h1");

    await ada.open();
    await ada.press("Your challenges");
    await ada.waitFor(".kept-challenges");
    await assertAccessible(ada, "the list");
    await ada.page.getByRole("link", { name: /^Your game/ }).click();
    await ada.sees("You’re 2nd of 4", "h1");
    await ada.waitFor(".recap-boards .racer");
    await assertAccessible(ada, "the maker's table");
    assert.deepEqual(await standingsOn(ada), table);
    assert.deepEqual(scoresIn(await tableOf(api, id)), table);
  });

  it("keeps a browser's first attempt through a kill, a closed tab and hours away", async (t) => {
    const clock = fakeClock({ frozen: true });
    const store = `sqlite:${join(scratchFolder(), "games.db")}`;
    const scene = await setUp(t, { clock, store });
    const { api, server, visit } = scene;
    const id = await bosChallenge(scene, clock);
    const first = await (await visit({ reducedMotion: "no-preference" })).open(`challenge/${id}`);
    await accept(first, "Cy");
    await sitOutCountdown(clock, first, LEAD_IN_MS);
    const answer = await answerFor(first);
    const [miss, other] = answer === "those" ? ["geese", "frog"] : ["flag", "those"];
    await first.guess(miss);

    await server.kill();
    await first.sees(/Reconnecting/, ".connection");
    await serve(t, { clock, store, port: server.port });
    const cy = await first.newTab();
    await first.page.close();
    await cy.open(`challenge/${id}`);
    await becomes(async () => (await cy.guesses()).map(({ word }) => word), [miss]);
    await cy.guess(answer);
    await cy.waitFor("main.reveal .recap-boards");
    assert.deepEqual(await cy.texts(".host-controls, .chatter"), []);
    const ownScore = async () => (await tableOf(api, id)).table.find(({ name }) => name === "Cy")?.score;
    await becomes(async () => (await ownScore()) > 0, true);
    const firstScore = await ownScore();

    await cy.page.goto("about:blank");
    // The server sees the stream close at its next ping.
    for (const ms of [60_000, HOUR_MS, 3 * HOUR_MS, 3 * HOUR_MS]) {
      clock.advance(ms);
      await tableOf(api, id);
    }
    await cy.open(`challenge/${id}`);
    await cy.sees(/first round keeps its earlier score/, ".missed");
    await sitOutCountdown(clock, cy, LEAD_IN_MS);
    await cy.guess(answer);
    await sitOutCountdown(clock, cy, PAUSE_MS);
    assert.equal(await ownScore(), firstScore);
    await cy.guess(other);
    await cy.sees(/podium is next/, "main.reveal");
    await cy.sees(/^You’re \w+ of 2$/, "h1");
    assert.deepEqual(await standingsOn(cy), scoresIn(await tableOf(api, id)));
    await cy.press("Round 1");
    await becomes(
      async () => (await cy.rows(".recap-boards")).map(({ word }) => word),
      [answer, miss, answer],
    );
  });

  it("is made of a solo word, with its times where the browser has them", async (t) => {
    const { api, proxy, visit } = await setUp(t, { behind: "" });
    const ada = await visit(devices.smallPhone);
    await ada.page.clock.setFixedTime(Date.now());
    const wait = async (ms) => ada.page.clock.setFixedTime((await ada.page.evaluate(() => Date.now())) + ms);
    await openSolo(ada);
    const word = await wordOf(ada, api);
    await ada.guess("zzzzz");
    // As a released page would have left it, and with a name that will not do.
    await ada.page.evaluate(() => {
      const { times, ...game } = JSON.parse(localStorage["wordrace.solo.v1.daily.5"]);
      localStorage["wordrace.solo.v1.daily.5"] = JSON.stringify(game);
      localStorage["wordrace.name"] = '"bitch"';
    });
    await openSolo(ada);
    for (const [ms, guess] of [
      [1000, "qqqqq"],
      [7000, "jjjjj"],
      [HOUR_MS, word],
    ]) {
      await wait(ms);
      await ada.guess(guess);
    }
    await assertFits(ada, ".finish-line .button, .own .tile");
    await assertAccessible(ada, "a finished solo word");
    const id = idIn(await copiedDuring(ada, () => ada.press("Challenge a friend")));
    const { guesses } = JSON.parse(proxy.sent("POST", /challenges$/).at(-1).body);
    assert.deepEqual(
      guesses.map(({ elapsed_ms }) => elapsed_ms),
      [20_000, 40_000, 47_000, 167_000],
    );

    await ada.open(`challenge/${id}`);
    await ada.sees("The score to beat", "h1");
    await becomes(
      async () => (await ada.rows(".recap-boards")).map((row) => row.word),
      ["zzzzz", "qqqqq", "jjjjj", word.toLowerCase()],
    );
    await assertAccessible(ada, "a table of one");
    assert.equal(await ada.page.locator(".lane[data-own]").count(), 1);
  });

  it("says when it is full, closed or mistyped, and offers a game", async (t) => {
    const clock = fakeClock({ frozen: true });
    const scene = await setUp(t, { clock });
    const { api, visit } = scene;
    const id = await bosChallenge(scene, clock);
    const cy = await (await visit(devices.smallPhone)).open(`challenge/${id}`);
    await inParallel(499, () =>
      expect(201, api.call("POST", `/api/v1/challenges/${id}/attempts`, { body: {} })),
    );
    await accept(cy, "Cy");
    await cy.sees(/has had all 500 of its players/, ".problem");

    for (const path of [`challenge/${id.slice(0, -1)}`, `challenge/${id}).`, `challenge/${"0".repeat(16)}`]) {
      await cy.open(path);
      await cy.sees("No such challenge", "h1");
    }
    clock.advance(8 * DAY_MS);
    await cy.open(`challenge/${id}`);
    await cy.sees("This challenge has closed", "h1");
    await assertAccessible(cy, "a closed challenge");
    await cy.page.getByRole("link", { name: "Play today’s word" }).click();
    await cy.waitFor(".solo .keyboard");
  });
});
