// Boards without seats: for viewers of the watch link, and for whoever is out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { expect } from "../support/client.js";
import { begin, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { devices } from "./support/browser.js";
import { solve } from "./support/game.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { twoWords, wordsOfRound } from "./support/two-words.js";
import { becomes } from "./support/visitor.js";

const geese = { word: "geese", colours: "BBBGG" };
const earth = { word: "earth", colours: "YBBYY" };

describe("the crowd", () => {
  const setUp = useBrowser();

  /** Bo, Cy and Di race through the API for the word "those", unless `rules` say otherwise. */
  async function show(t, { options, ...rules } = {}) {
    const scene = await setUp(t, options);
    const host = await scene.lobby({ crowd: "same_word", ...rules });
    const players = await host.joinAll("Bo", "Cy", "Di");
    for (const player of [host, ...players]) {
      const stream = await player.follow();
      t.after(() => stream.close());
    }
    const { watch } = await host.snapshot();
    const viewer = async (device = devices.phone, query = "") =>
      (await scene.visit(device)).open(`watch/${watch}${query}`);

    /** One more of the crowd, through the API. */
    async function playAlong(...words) {
      let board;
      for (const word of words) {
        const guess = scene.api.call("POST", `/api/v1/watch/${watch}/guesses`, { body: { word, board } });
        ({ board } = await expect(200, guess));
      }
    }
    return { ...scene, host, players, watch, viewer, playAlong };
  }

  const spread = (visitor) =>
    visitor.page
      .locator(".crowd-spread tbody tr")
      .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(" ")));

  it("is the host's to switch on, who is told what the same word gives away", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    const seat = await seatOf(ada);
    const viewer = await (await visit(devices.phone)).open(`watch/${(await seat.snapshot()).watch}`);
    await viewer.waitFor(".gathering");
    assert.deepEqual(await viewer.texts(".crowd-line"), []);

    await ada.unfold("Who may join");
    const setting = ada.page.getByLabel(/The crowd plays.*any viewer can find the answer/);
    await setting.selectOption("Same word");
    await viewer.sees(/You’re in the crowd/, ".crowd-line");
    await viewer.sees(/The crowd has the same word/);
    assert.equal((await seat.snapshot()).settings.crowd, "same_word");
    await assertAccessible(ada, "the crowd's setting");
    await assertAccessible(viewer, "a viewer before the game");
  });

  it("plays, is counted on the television, and is compared with the players", async (t) => {
    const { host, players, viewer, playAlong, visit } = await show(t, { words: twoWords });
    const [bo, cy, di] = players;
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const [vi, laptop] = [await viewer(devices.smallPhone), await viewer(devices.laptop)];
    await begin(host);
    const { answer, near, far } = await wordsOfRound(host);
    await vi.waitFor(".keyboard");
    await vi.tap(near.word);
    await vi.press("Enter");
    await becomes(() => vi.rows(), [near]);
    await vi.sees(new RegExp(`^${near.word}: .*absent.* 5 guesses left\\.$`), "#announcer");
    assert.equal(await vi.page.locator(`.key[data-letter="${answer[3]}"]`).getAttribute("data-colour"), "G");
    await laptop.guess(far.word);
    await playAlong(answer);
    await playAlong(near.word, far.word, answer);
    await tv.sees("Crowd: 4 playing · 2 solved", ".crowd-tally");
    assert.equal((await host.snapshot()).players.length, 4);
    for (const visitor of [vi, laptop]) await assertFits(visitor, ".own .tile, .key, .crowd-tally");
    await assertFits(tv, ".racer, .crowd-tally, .lane, .qr");
    await assertAccessible(vi, "a viewer's board on a phone");
    await assertAccessible(laptop, "a viewer's board on a laptop");
    await assertAccessible(tv, "the crowd's count on the television");

    await vi.guess(answer);
    await vi.sees("Solved in 2 guesses!", ".finish-line h2");
    await tv.sees("Crowd: 4 playing · 3 solved", ".crowd-tally");
    await bo.guess(answer);
    for (const word of [near.word, answer]) await cy.guess(word);
    await di.guess(near.word);
    await host.press("skip");
    for (const visitor of [tv, vi, laptop])
      await becomes(() => spread(visitor), ["Crowd 1 1 1 0 0 0 1", "Players 1 1 0 0 0 0 1"]);
    const verdict = "Solved in 2 guesses! You beat Di. You tied with Cy. You did better than 2 in the crowd.";
    await vi.sees(verdict, ".crowd-verdict");
    await vi.sees(/You beat Di/, "#announcer");
    assert.deepEqual(await tv.texts(".crowd-result .word"), []);
    await laptop.sees("You didn’t find it this time.", ".crowd-verdict");
    assert.deepEqual(await tv.texts(".crowd-verdict"), []);
    await assertFits(tv, ".racer, .crowd-spread, .lane");
    await assertAccessible(vi, "a viewer's reveal on a phone");
    await assertAccessible(laptop, "a viewer's reveal on a laptop");
    await assertAccessible(tv, "the crowd's reveal on the television");
    await vi.page.reload();
    await vi.sees(verdict, ".crowd-verdict");

    await host.press("skip");
    await vi.waitFor(".keyboard");
    assert.deepEqual(await vi.rows(), []);
    await vi.guess((await wordsOfRound(host)).near.word);
    await host.press("skip");
    await vi.waitFor(".podium");
    await vi.sees("You didn’t find it this time.", ".crowd-verdict");
    await assertAccessible(vi, "a viewer's podium on a phone");
    await tv.waitFor(".podium");
    await assertAccessible(tv, "the podium of a game with a crowd");
  });

  it("spreads its requests for a recap when it is large, while the television asks at once", async (t) => {
    const { host, visit, watch, proxy } = await show(t, { options: { behind: "" }, words: twoWords });
    const streams = [];
    proxy.meddle = ({ url }, response, forward) => {
      if (url.includes("/events")) streams.push(response);
      forward();
    };
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    const vi = await visit();
    await vi.page.clock.install();
    await vi.open(`watch/${watch}`);
    await begin(host);
    await vi.waitFor(".keyboard");
    await tv.waitFor(".crowd-tally");
    const counts = { game: 1, round: 1, playing: 10_000, solved: 0, by_row: [0, 0, 0, 0, 0, 0] };
    for (const stream of streams) stream.write(`event: crowd\ndata: ${JSON.stringify(counts)}\n\n`);
    for (const visitor of [tv, vi]) await visitor.sees(/10,?000 playing/, ".crowd-tally");

    await vi.page.evaluate(() => Object.assign(Math, { random: () => 0.75 }));
    await vi.page.clock.pauseAt((await vi.page.evaluate(() => Date.now())) + 1000);
    const asked = (path) => proxy.sent("GET", new RegExp(`/${path}/.+/rounds/1$`)).length;
    await host.press("skip");
    await becomes(() => asked("lobbies"), 1);
    let waitedMs = 0;
    for (; asked("watch") === 0 && waitedMs < 10_000; waitedMs += 100) await vi.page.clock.runFor(100);
    assert.ok(waitedMs >= 3000, `it asked after ${waitedMs} ms`);
    await becomes(() => asked("watch"), 1);
  });

  it("has a word of its own, which the reveal names", async (t) => {
    const { host, viewer } = await show(t, { crowd: "own_word", max_guesses: 12 });
    const vi = await viewer(devices.laptop);
    await begin(host);
    await vi.sees(/The crowd has its own word/, ".crowd-about");
    await solve(vi);
    const { word } = (await vi.guesses()).pop();
    assert.notEqual(word, "those");
    await host.press("skip");
    await vi.sees(word.toUpperCase(), ".crowd-word .word");
    await vi.sees(/You beat Bo, Cy, and Di\./, ".crowd-verdict");
    assert.equal((await host.snapshot()).last_round.crowd_word, word);
    await assertAccessible(vi, "a viewer's podium on a laptop");
  });

  it("leaves a television or an OBS source as it is", async (t) => {
    const { host, viewer, visit, watch } = await show(t);
    await begin(host);
    const screen = await visit();
    const paths = [`tv/${host.code}`, `watch/${watch}?tv`, `watch/${watch}?transparent`];
    const assertOnlyShows = async (visitor) => {
      await visitor.waitFor(".tv-bar .crowd-tally");
      assert.equal(await visitor.canType(), false, visitor.page.url());
    };
    for (const path of paths) await assertOnlyShows(await screen.open(path));
    await screen.page.addInitScript(() => Object.assign(window, { obsstudio: {} }));
    await assertOnlyShows(await screen.open(`watch/${watch}`));
    assert.deepEqual(await screen.texts(".crowd-line button"), []);
    await assertOnlyShows(await viewer({ userAgent: "Mozilla/5.0 (SMART-TV; Linux; Tizen 7.0)" }));

    const large = await viewer(devices.tv);
    await assertOnlyShows(large);
    await large.press("Play along");
    await large.guess("geese");
    await large.page.reload();
    await becomes(() => large.rows(), [geese]);
    await assertAccessible(large, "a viewer's board on a large screen");
    await large.press("Just watch");
    await large.page.reload();
    await assertOnlyShows(large);
  });

  it("takes in whoever is knocked out, who cannot peek while they play", async (t) => {
    const { visit, host, players } = await show(t, {
      mode: "knockout",
      words: twoWords,
      peek: true,
    });
    const ada = await (await visit(devices.phone)).join(host.code, "Ada");
    await begin(host);
    const first = await wordsOfRound(host);
    await ada.guess(first.far.word);
    for (const player of players) await player.guess(first.answer);
    await host.press("skip");
    await ada.sees(/Play on in the crowd!/, "main .notice");
    assert.deepEqual(await ada.texts(".crowd-result"), []);
    await host.press("skip");
    await ada.sees(/You’re knocked out. Play on in the crowd!/, ".crowd-about");
    const { answer, near, far } = await wordsOfRound(host);
    await players[0].guess(far.word);
    await ada.guess(near.word);
    assert.deepEqual(await ada.guesses(), [near]);
    await becomes(() => ada.rows(".rivals"), [{ ...far, word: "" }]);
    await assertFits(ada, ".own .tile, .key");
    await assertAccessible(ada, "a board for someone who is out");

    await ada.press("Just watch");
    await ada.waitFor(".sideline");
    await assertAccessible(ada, "watching beside the crowd");
    await ada.press("Play along");
    await ada.guess(answer);
    await host.press("skip");
    await ada.sees(/^Solved in 2 guesses! You beat/, ".crowd-verdict");
    await assertAccessible(ada, "the crowd's result for someone who is out");
  });

  it("takes in whoever falls in a battle", async (t) => {
    const { visit, host, seatOf } = await show(t, { mode: "battle", words: null, any_guess: true });
    const ada = await (await visit()).join(host.code, "Ada");
    const seat = await seatOf(ada);
    await begin(host);
    while (!(await seat.player()).out) await seat.guess("zzzzz");
    await ada.sees(/You’re out of the battle.*its own word/, ".crowd-about");
    await ada.guess("xylyl");
    await ada.sees("Crowd: 1 playing · 0 solved", ".crowd-tally");
    await assertAccessible(ada, "a board for someone who fell in a battle");
    await host.press("stop");
    await becomes(() => spread(ada), ["Crowd 0 0 0 0 0 0 1"]);
  });

  it("is offered at the door of a full game", async (t) => {
    const { visit, host } = await show(t, { max_players: 3 });
    await begin(host);
    const late = await (await visit(devices.phone)).open(`join/${host.code}`);
    await late.sees(/on a board of your own/);
    await assertAccessible(late, "the door of a full game with a crowd");
    await late.page.getByRole("link", { name: "Play in the crowd" }).click();
    await late.guess("geese");
    assert.deepEqual(await late.guesses(), [geese]);
  });

  it("is told of a word that is none, and of a pause", async (t) => {
    const { host, viewer } = await show(t);
    await begin(host);
    const vi = await viewer(devices.laptop);
    await vi.enter("zzzzz");
    await vi.sees("ZZZZZ is not in the word list.", ".message");
    await vi.page.keyboard.press("Escape");
    await host.press("pause");
    await vi.sees("Paused by the host", ".message");
    await vi.enter("geese");
    await host.press("resume");
    await vi.sees(/^$/, ".message");
    assert.deepEqual(await vi.rows(), [{ ...geese, colours: "" }]);
    await vi.page.keyboard.press("Enter");
    await becomes(() => vi.rows(), [geese]);
  });

  it("is told that an edited board starts afresh", async (t) => {
    const { host, viewer } = await show(t);
    await begin(host);
    const vi = await viewer(devices.laptop);
    await vi.guess("geese");
    await vi.page.evaluate(() => {
      const kept = JSON.parse(sessionStorage.getItem("wordrace.crowd"));
      const seal = [...kept.seal].reverse().join("");
      sessionStorage.setItem("wordrace.crowd", JSON.stringify({ ...kept, seal }));
    });
    await vi.page.reload();
    await vi.enter("earth");
    await vi.sees("Your saved board was damaged, so it starts afresh.", ".message");
    await vi.page.keyboard.press("Enter");
    await becomes(() => vi.rows(), [earth]);
  });

  it("is told that a board is an earlier round's, and catches up", async (t) => {
    const { host, viewer, proxy } = await show(t, { words: ["those", "theme"], options: { behind: "" } });
    await begin(host);
    const vi = await viewer(devices.laptop);
    await vi.guess("geese");
    proxy.strandStreams();
    await host.press("skip");
    await host.press("skip");
    await vi.enter("earth");
    await vi.sees("That board was from an earlier round. Here is a new one.", ".toast");
    await vi.sees("Round 2 of 2", ".race-facts");
    assert.deepEqual(await vi.rows(), []);
    await vi.guess("earth");
    assert.deepEqual(await vi.guesses(), [earth]);
  });

  it("keeps a board through a reload and kill -9, with the guess typed meanwhile", async (t) => {
    const store = `sqlite:${join(scratchFolder(), "games.db")}`;
    const { host, viewer, server } = await show(t, { max_guesses: 3, options: { store } });
    await begin(host);
    const vi = await viewer(devices.laptop);
    await vi.guess("geese");
    await vi.page.keyboard.type("ea");
    await vi.page.reload();
    await becomes(() => vi.rows(), [geese, { word: "ea", colours: "" }]);

    await server.kill();
    await vi.enter("rth");
    await vi.sees(/Still sending/, ".message");
    await serve(t, { store, port: server.port });
    await becomes(() => vi.rows(), [geese, earth]);
    await vi.guess("those");
    await vi.sees("Solved in 3 guesses!", ".finish-line h2");
    await vi.sees("Crowd: 1 playing · 1 solved", ".crowd-tally");
  });
});
