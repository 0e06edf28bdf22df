// A room that lasts: keeping it, its series, its host and its end.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Client, expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, begin, changesNothing, gather, inParallel, serve, sharedServer } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";

const [second, hour, day] = [1000, 3_600_000, 86_400_000];
const table = (rows) => rows.map(({ name, games, wins, points }) => `${name} ${games} ${wins} ${points}`);
const handOver = (from, to) => from.call("PUT", "/host", { player: to.id });

async function playGame(host, ...solvers) {
  await begin(host);
  for (const seat of solvers) await seat.guess("those");
  if ((await host.snapshot()).phase === "playing") await host.press("stop");
}

test("a kept room outlasts kills and 179 idle days with all that it had, and goes after 180", async (t) => {
  const clock = fakeClock({ frozen: true });
  const options = { clock, store: `sqlite:${join(scratchFolder(), "games.sqlite")}` };
  let server = await serve(t, options);
  const after = async (time, ...seats) => {
    await server.kill();
    clock.advance(time);
    server = await serve(t, options);
    return seats.map((seat) => seat.via(server.api));
  };
  let [ada, bo] = await gather(server.api, { hard_mode: true });
  let [passing] = await gather(server.api, { keep: true });
  await playGame(ada, bo, ada);
  const csv = await expect(200, ada.call("GET", "/results.csv"));
  await ada.configure({ keep: true });
  await passing.configure({ keep: false });

  [ada, bo, passing] = await after(179 * day, ada, bo, passing);
  await refused(passing.call("GET", ""), 404, "lobby_not_found");
  const { series, settings, you } = await bo.snapshot();
  assert.deepEqual([you.id, settings.hard_mode, series.tonight], [bo.id, true, []]);
  assert.deepEqual(table(series.all_time), ["Bo 1 1 450", "Ada 1 0 425"]);
  assert.deepEqual(await expect(200, ada.call("GET", "/words")), { words: ["those"] });
  await playGame(ada, ada);
  assert.equal(await expect(200, bo.call("GET", "/games/1/results.csv")), csv);

  [ada] = await after(181 * day, ada);
  await refused(ada.call("GET", ""), 404, "lobby_not_found");
});

test("an address keeps 50 rooms, and gets a place back by deleting one or letting it go", async (t) => {
  const server = await serve(t, { rateLimits: true, clock: fakeClock({ frozen: true }) });
  const kept = { settings: { keep: true } };
  const hosts = await inParallel(50, () => server.api.create(kept));
  await refused(
    server.api.call("POST", "/api/v1/lobbies", { body: kept }),
    429,
    "rate_limited",
    /keep 50 rooms/,
  );
  await new Client(server.url, { localAddress: "127.0.0.2" }).create(kept);
  for (const free of [
    () => hosts[0].configure({ keep: false }),
    () => expect(204, hosts[1].call("DELETE", "")),
  ]) {
    const late = await server.api.create();
    await changesNothing(late, () =>
      refused(late.call("PATCH", "/settings", kept.settings), 429, "rate_limited"),
    );
    await free();
    await late.configure(kept.settings);
  }
});

test("deleting a room ends its streams and leaves no row of it", async (t) => {
  const file = join(scratchFolder(), "games.sqlite");
  const server = await serve(t, { store: `sqlite:${file}`, rateLimits: true });
  const [ada, bo] = await gather(server.api, { keep: true });
  await playGame(ada, ada);
  const stream = await bo.follow();
  await refused(bo.call("DELETE", ""), 403, "not_host");
  await refused(bo.spectator.call("DELETE", ""), 401, "bad_token");
  await expect(204, ada.call("DELETE", ""));
  assert.equal((await stream.next("closed")).reason, "expired");
  await refused(ada.call("DELETE", ""), 404, "lobby_not_found");
  await server.kill();
  const rows = ["logs", "entries", "checkpoints", "charges"].map((name) => `(SELECT count(*) FROM ${name})`);
  assert.equal(String(execFileSync("sqlite3", [file, `SELECT ${rows.join("+")}`])), "0\n");
});

describe("a series of games", () => {
  const server = sharedServer();

  test("adds up by wins and then points, under present names, until the night ends", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy"] });
    const [stream] = await attend([ada, bo, cy]);
    await playGame(ada, bo, ada);
    await playGame(ada, cy, ada);
    await playGame(ada);
    await ada.press("start");
    await ada.press("stop");
    assert.equal((await expect(200, cy.call("GET", "/games"))).games[0].standings[0].name, "Bo");
    await expect(200, ada.call("PATCH", `/players/${bo.id}`, { name: "Bob" }));
    await bo.leave();
    const { series } = await stream.assertInStep(ada);
    assert.deepEqual(table(series.tonight), ["Bob 3 1 450", "Cy 3 1 450", "Ada 3 0 850"]);
    const { games } = await expect(200, cy.spectator.call("GET", "/games"));
    assert.deepEqual(
      games.map(({ game, ended_at, standings }) => [game, ended_at, standings[0].name]),
      [
        [1, server.clock.now(), "Bob"],
        [2, server.clock.now(), "Cy"],
        [3, server.clock.now(), "Ada"],
      ],
    );
    await refused(ada.call("GET", "/games/4/results.csv"), 404, "not_found");

    await expect(204, ada.call("DELETE", `/players/${cy.id}`));
    for (let hours = 0; hours < 6; hours++) {
      assert.equal((await ada.snapshot()).series.tonight.length, 2);
      server.clock.advance(hour);
    }
    await ada.snapshot();
    await playGame(ada, ada);
    const later = (await stream.assertInStep(ada)).series;
    assert.deepEqual(
      [table(later.tonight), table(later.all_time)],
      [["Ada 1 1 450"], ["Ada 4 1 1300", "Bob 3 1 450"]],
    );
  });

  test("leaves out whoever is not there tonight, and lets them in when they come", async () => {
    const [ada, bo, cy] = await gather(server.api, {
      guests: ["Bo", "Cy"],
      keep: true,
      words: null,
      rounds: 2,
    });
    const stream = await ada.follow();
    server.clock.advance(200 * second);
    await begin(ada);
    await bo.snapshot();
    await refused(bo.tryGuess("crane"), 403, "not_playing", /next round/);
    await ada.press("skip");
    await ada.press("skip");
    await bo.guess("crane");
    await ada.press("stop");
    const { standings, series } = await stream.assertInStep(ada);
    for (const rows of [standings, series.all_time])
      assert.deepEqual(rows.map(({ name }) => name).sort(), ["Ada", "Bo"]);
    assert.equal((await cy.player()).out, true);
  });

  test("shows guests which rules have changed, and who wants another game", async () => {
    const [ada, bo] = await gather(server.api);
    const stream = await bo.follow();
    await playGame(ada);
    await ada.configure({ hard_mode: true, rounds: 1, locked: true });
    await ada.supply(["frog"]);
    await expect(200, bo.call("PATCH", `/players/${bo.id}`, { ready: true }));
    await refused(ada.call("PATCH", `/players/${bo.id}`, { ready: false }), 403, "not_host");
    const before = await stream.assertInStep(bo);
    assert.deepEqual([before.changed_rules, before.players[1].ready], [["hard_mode", "words"], true]);
    await ada.press("start");
    const after = await stream.assertInStep(bo);
    assert.deepEqual([after.changed_rules, after.players[1].ready], [[], false]);
  });
});

describe("the host's role", () => {
  const server = sharedServer();

  test("once handed over, stays, and returns to the named host and not to the creator", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy"] });
    const [stream] = await attend([ada, cy]);
    const bot = await expect(201, ada.call("POST", "/bots", { level: "easy" }));
    await refused(handOver(ada, bot), 400, "bad_request", /bot/);
    await refused(handOver(ada, { id: 99 }), 404, "not_found");
    await expect(204, handOver(ada, bo));
    await refused(handOver(ada, cy), 403, "not_host");
    assert.equal((await stream.assertInStep(ada)).host, bo.id);

    server.clock.advance(100 * second);
    assert.equal((await ada.snapshot()).host, ada.id);
    await refused(handOver(ada, bo), 409, "wrong_phase", /away/);
    assert.equal((await bo.snapshot()).host, bo.id);
    await expect(204, bo.call("DELETE", ""));
  });

  test("gives a stand-in, and whomever they name, no way to end the room", async () => {
    const [ada, bo, cy] = await gather(server.api, { guests: ["Bo", "Cy"], keep: true });
    await attend([bo, cy]);
    server.clock.advance(100 * second);
    for (const [standIn, next] of [
      [bo, cy],
      [cy, bo],
    ]) {
      await refused(standIn.call("DELETE", ""), 403, "not_host", /creator/);
      await refused(standIn.call("PATCH", "/settings", { keep: false }), 403, "not_host", /creator/);
      await expect(204, handOver(standIn, next));
    }
    assert.equal((await ada.snapshot()).host, ada.id);
  });
});
