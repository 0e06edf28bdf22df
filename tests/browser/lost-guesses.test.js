// Whatever is typed is played, or the screen says why not.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const wordsOf = async (visitor) => (await visitor.guesses()).map(({ word }) => word);
const MISSED = ".missed[role=status]";

/** Answers the requests that match `route` as a proxy does whose server is away. */
function cutOff(proxy, route) {
  proxy.meddle = ({ url }, response, forward) =>
    route.test(url) ? response.writeHead(502).end() : forward();
}

describe("a guess", () => {
  const setUp = useBrowser();

  it("outlasts a Wi-Fi login page, whatever its status", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round();
    const played = [];
    for (const [word, status] of Object.entries({ geese: 200, earth: 403 })) {
      proxy.meddle = (_, response) =>
        response.writeHead(status, { "content-type": "text/html" }).end("<h1>Log in</h1>");
      proxy.cutStreams();
      await ada.enter(word);
      await ada.sees(/Still sending/, ".message");
      await ada.sees(/Reconnecting/, ".connection");
      proxy.meddle = null;
      played.push(word);
      await becomes(() => wordsOf(ada), played);
      await ada.sees(/^$/, ".connection");
    }
    // Chromium logs this whatever the page does about it.
    ada.faults = ada.faults.filter((fault) => !fault.startsWith("EventSource's response has a MIME type"));
  });

  it("typed over a refused word takes its place", async (t) => {
    const { ada } = await (await setUp(t)).round();
    await ada.enter("zzzzz");
    await ada.sees(/ZZZZZ is not in the word list/, ".message");
    await ada.enter("house");
    await becomes(() => wordsOf(ada), ["house"]);
    await ada.enter("zzzzz");
    await ada.sees(/ZZZZZ is not in the word list/, ".message");
    await ada.tap("ge");
    await becomes(async () => (await ada.rows()).at(-1).word, "ge");
  });

  it("entered behind a word that is then refused is played, as is the one after it", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada } = await round();
    const held = [];
    proxy.meddle = ({ url }, _, forward) => (url.endsWith("guesses") ? held.push(forward) : forward());
    for (const word of ["zzzzz", "house", "qqqqq", "earth"]) await ada.enter(word);
    await ada.page.keyboard.type("ge");
    await becomes(() => held.length, 1);
    proxy.meddle = null;
    held[0]();
    await ada.sees(/QQQQQ is not in the word list/, ".toast");
    await becomes(() => wordsOf(ada), ["house", "earth"]);
    assert.equal((await ada.rows()).at(-1).word, "ge");
  });

  it("made offline is kept through a reload, with the letters typed after it", async (t) => {
    const { round, proxy, seatOf } = await setUp(t, { behind: "" });
    const { ada } = await round();
    cutOff(proxy, /guesses$/);
    await ada.enter("geese");
    await ada.page.keyboard.type("ear");
    await ada.page.reload();
    await ada.sees(/Still sending/, ".message");
    proxy.meddle = null;
    await becomes(() => wordsOf(ada), ["geese"]);
    await ada.enter("th");
    await becomes(async () => (await (await seatOf(ada)).snapshot()).you.words, ["geese", "earth"]);
  });

  it("whose reply was lost counts once after a reload, and is not reported lost", async (t) => {
    const { round, proxy, seatOf } = await setUp(t, { behind: "" });
    const { ada, host } = await round();
    const seat = await seatOf(ada);
    proxy.meddle = ({ url }, _, forward) => (url.endsWith("guesses") ? forward(() => {}) : forward());
    await ada.enter("geese");
    await becomes(async () => (await seat.player()).rows.length, 1);
    await ada.page.reload();
    await becomes(() => ada.rows(), [{ word: "geese", colours: "BBBGG" }]);
    await host.press("skip");
    await ada.waitFor(".podium");
    assert.deepEqual([await ada.texts(MISSED), (await seat.player()).rows.length], [[""], 1]);
  });

  it("that misses the deadline is named, until the next one is played", async (t) => {
    const { round, proxy } = await setUp(t, { behind: "" });
    const { ada, host } = await round({ words: ["those", "chose"], device: devices.phone });
    cutOff(proxy, /guesses$/);
    await ada.enter("geese");
    await ada.sees(/Still sending/, ".message");
    await host.press("skip");
    await ada.sees("Your guess GEESE didn’t arrive before round 1 ended.", MISSED);
    proxy.meddle = null;
    await host.press("skip");
    await ada.waitFor(".keyboard");
    await ada.sees(/GEESE/, MISSED);
    await ada.guess("earth");
    await ada.sees("", MISSED);
    assert.deepEqual(await wordsOf(ada), ["earth"]);
  });

  it("entered during a pause is refused aloud, and stays", async (t) => {
    const { ada, host } = await (await setUp(t)).round();
    await host.press("pause");
    await ada.sees(/Paused/, ".message");
    await ada.enter("geese");
    await ada.waitFor('.own [data-state="refused"]');
    await ada.sees(/Paused/, "#announcer");
    assert.deepEqual(await ada.rows(), [{ word: "geese", colours: "" }]);
  });
});

describe("a round that ends without a player", () => {
  const setUp = useBrowser();

  it("is explained when they are back in reach", async (t) => {
    const clock = fakeClock();
    const { round, proxy, seatOf } = await setUp(t, { behind: "", clock });
    const { ada, rivals } = await round();
    const seat = await seatOf(ada);
    cutOff(proxy, /api/);
    proxy.cutStreams();
    await ada.sees(/Reconnecting/, ".connection");
    await rivals[0].guess("those");
    await becomes(async () => {
      clock.advance(5000);
      return (await seat.spectator.snapshot()).phase;
    }, "finished");
    proxy.meddle = null;
    await ada.sees("Round 1 ended while you were away.", MISSED);
  });

  it("is explained when their page is opened again, but not if they saw it end", async (t) => {
    const { ada, host } = await (await setUp(t)).round({ words: ["those", "chose", "whose", "prose"] });
    await host.press("skip");
    await ada.waitFor(".results");
    await ada.page.reload();
    await ada.waitFor(".results");
    assert.deepEqual(await ada.texts(MISSED), [""]);
    await ada.page.goto("about:blank");
    for (let skips = 0; skips < 5; skips++) await host.press("skip");
    await ada.open(`join/${host.code}`);
    await ada.sees("Rounds 2 to 3 ended while you were away.", MISSED);
  });
});
