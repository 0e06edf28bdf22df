import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { Client, expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, begin, gather, inParallel, race, serve } from "../support/scenes.js";
import { pointsFor } from "../support/words.js";
import { assertSameEvents, sharedCluster, startCluster } from "./support/cluster.js";

describe("one lobby on three nodes", () => {
  const cluster = sharedCluster();
  const trio = { guests: ["Bo", "Cy"], round_seconds: 600 };

  test("players on different nodes see the same events in the same order", async () => {
    const seats = cluster.spread(await gather(cluster.api, trio));
    const streams = await attend(seats);
    await begin(seats[0]);
    await Promise.all(
      seats.map(async (seat) => {
        for (const word of ["geese", "earth", "crane", "those"]) await seat.guess(word);
      }),
    );
    const events = await assertSameEvents(streams, seats[0]);
    assert.deepEqual(
      events.map(({ event }) => event),
      ["game_started", "round_started", ...Array(12).fill("guess"), "round_ended", "game_ended"],
    );
  });

  test("a language, its clues, masks and report are the same on every node", async () => {
    const settings = { words: null, language: "es", clues: "at_start", family_friendly: true };
    const seats = cluster.spread(await gather(cluster.api, { ...trio, ...settings }));
    const [ada, bo, cy] = seats;
    await expect(200, ada.call("PUT", "/words", [{ word: "árbol", clue: "Tiene hojas" }]));
    const streams = await attend(seats);
    await begin(ada);
    assert.equal((await cy.snapshot()).clue, "Tiene hojas");
    await bo.guess("putas");
    for (const seat of seats) await seat.guess("arbol");
    await assertSameEvents(streams, ada);
    assert.deepEqual((await cy.snapshot()).last_round.boards[1].words, ["*****", "arbol"]);
    for (const seat of seats)
      assert.equal((await expect(200, seat.call("GET", "/report"))).words[0].solved, 3);
  });

  test("a kept room's teams, battle, phrases, series, host and deletion reach every node", async () => {
    const seats = cluster.spread(
      await gather(cluster.api, { ...trio, keep: true, teams: 2, mode: "battle" }),
    );
    const [ada, bo, cy] = seats;
    const streams = await attend(seats);
    await expect(204, ada.call("PUT", "/host", { player: bo.id }));
    await expect(200, bo.call("PATCH", `/players/${cy.id}`, { help: 1 }));
    await begin(bo);
    assert.equal((await cy.snapshot()).you.given.length, 1);
    while ((await bo.snapshot()).phase === "playing") await ada.guess("those");
    await assertSameEvents(streams, ada);
    for (const seat of seats) {
      assert.equal((await seat.snapshot()).series.all_time[0].name, "Ada");
      assert.equal((await expect(200, seat.call("GET", "/games"))).games[0].team_standings[0].team, 1);
    }
    await expect(204, cy.call("POST", "/phrases", { phrase: "well_played" }));
    for (const stream of streams) await stream.next("phrase");

    await expect(204, bo.call("DELETE", ""));
    for (const stream of streams) assert.equal((await stream.next("closed")).reason, "expired");
    for (const seat of seats) await refused(seat.call("GET", ""), 404, "lobby_not_found");
  });

  test("200 players guessing at once are all accepted, each with a rank of their own", async () => {
    const [host] = await gather(cluster.api, { guests: [], max_players: 200, round_seconds: 600 });
    const seats = cluster.spread([host, ...(await inParallel(199, () => host.join(), 6))]);
    const streams = await attend(seats.slice(0, 3));
    await begin(host);
    await Promise.all(seats.map((seat) => seat.guess("geese")));
    const replies = await Promise.all(seats.map((seat) => seat.guess("those")));
    assert.deepEqual(
      replies.map(({ rank }) => rank).sort((a, b) => a - b),
      seats.map((_, index) => index + 1),
    );
    const events = await assertSameEvents(streams, host);
    assert.equal(events.filter(({ event }) => event === "guess").length, 400);
  });

  test("the balancer deals one player's requests to every node, and none answers from the past", async () => {
    const counts = () => Promise.all(cluster.nodes.map(async (node) => (await node.read()).guesses_total));
    const [ada] = await race(cluster.api, { ...trio, max_guesses: 12 });
    const earlier = await counts();
    for (let row = 1; row <= 9; row++) {
      await ada.guess("geese", { round: 1, row });
      for (const seat of cluster.everywhere(ada)) assert.equal((await seat.snapshot()).you.words.length, row);
    }
    for (const [index, count] of (await counts()).entries()) assert.ok(count > earlier[index]);
  });

  test("a guess sent to every node at once counts once", async () => {
    const [ada] = await race(cluster.api, trio);
    const [first, ...others] = await Promise.all(
      cluster.everywhere(ada).map((seat) => seat.guess("those", { round: 1, row: 1 })),
    );
    assert.deepEqual(others, [first, first]);
    const { rows, score } = await ada.player();
    assert.deepEqual([rows, score], [["GGGGG"], first.points]);
  });

  test("an Idempotency-Key gives the same lobby, and the same seat, on every node", async () => {
    const postEverywhere = async (path) => {
      const headers = { "idempotency-key": randomUUID() };
      const [first, ...others] = await Promise.all(
        cluster.nodes.map(({ api }) => expect(201, api.call("POST", path, { headers }))),
      );
      assert.deepEqual(others, [first, first]);
      return first;
    };
    const path = `/api/v1/lobbies/${(await postEverywhere("/api/v1/lobbies")).code}`;
    await postEverywhere(`${path}/players`);
    assert.equal((await expect(200, cluster.api.call("GET", path))).players.length, 2);
  });

  test("a token works on every node, and on none once its player is removed", async () => {
    const [ada, bo] = cluster.spread(await gather(cluster.api));
    const streams = await attend(cluster.everywhere(bo));
    for (const { state } of streams) assert.equal(state.you.id, bo.id);
    await expect(204, ada.call("DELETE", `/players/${bo.id}`));
    for (const seat of cluster.everywhere(bo)) await refused(seat.call("GET", ""), 401, "bad_token");
    for (const stream of streams) assert.equal(await stream.closing(), "removed");
  });

  test("typing and reactions reach every node, once", async () => {
    const seats = cluster.spread(await race(cluster.api, trio));
    const streams = await attend(seats);
    for (const seat of seats) {
      await expect(204, seat.call("POST", "/typing", { filled: 3 }));
      await expect(204, seat.call("POST", "/reactions", { emoji: "🔥" }));
      for (const stream of streams) await stream.next("reaction", ({ player }) => player === seat.id);
    }
    for (const stream of streams) {
      assert.deepEqual(
        [stream.all("typing"), stream.all("reaction")],
        [{ filled: 3 }, { emoji: "🔥" }].map((data) => seats.map(({ id }) => ({ player: id, ...data }))),
      );
    }
  });

  test("typing and guesses reach every node without a read of the log", async () => {
    const seats = cluster.spread(await race(cluster.api, trio));
    const streams = await attend(seats);
    const reads = async () =>
      Number((await cluster.redis.ask("INFO", "commandstats")).match(/xrange:calls=(\d+)/)[1]);
    // A new subscription is followed by a read.
    await expect(204, seats[0].call("POST", "/reactions", { emoji: "🔥" }));
    for (const stream of streams) await stream.next("reaction");
    const before = await reads();
    for (const word of ["geese", "earth", "crane"]) {
      for (const seat of seats) {
        await expect(204, seat.call("POST", "/typing", { filled: 5 }));
        await seat.guess(word);
        for (const stream of streams) await stream.next("guess");
      }
    }
    // Other tests' lobbies may be read meanwhile. These 18 requests alone would make at least 54 calls.
    assert.ok((await reads()) - before < 18);
  });

  test("a watch link shows the game, and the same recap, on every node", async () => {
    const [ada, bo] = cluster.spread(await race(cluster.api));
    const path = `/api/v1/watch/${(await ada.snapshot()).watch}`;
    const streams = await Promise.all(cluster.nodes.map(({ api }) => api.follow(`${path}/events`)));
    await ada.guess("geese");
    for (const seat of [bo, ada]) await seat.guess("those");
    await assertSameEvents(streams, ada);
    for (const { text } of streams) assert.ok(!text.includes(ada.code));

    const recap = await expect(200, ada.call("GET", "/rounds/1"));
    assert.equal(recap.boards.flatMap(({ guesses }) => guesses).length, 3);
    for (const { api } of cluster.nodes) {
      assert.deepEqual(await expect(200, api.call("GET", `${path}/rounds/1`)), recap);
    }
  });

  test("a node may log in as a user who is confined to wordrace's keys and channels", async (t) => {
    const rules = "on >confined ~wordrace:* &wordrace:* +@all -@dangerous".split(" ");
    await cluster.redis.ask("ACL", "SETUSER", "games", ...rules);
    const node = await serve(t, { store: cluster.redis.url.replace(/\/\/.*@/, "//games:confined@") });
    const [ada, bo] = await race(node.api);
    const stream = await ada.follow();
    await bo.via(cluster.api).guess("geese");
    await stream.next("guess");
    assert.equal(await cluster.redis.ask("ACL", "LOG"), "");
  });

  test("everything is kept in the database that the URL names", async () => {
    await cluster.api.create();
    assert.deepEqual((await cluster.redis.ask("INFO", "keyspace")).match(/^db\d+/gm), ["db3"]);
  });
});

test("nodes whose clocks are hours out, or are reset in mid-round, score by Redis's", async (t) => {
  const hour = 3_600_000;
  const clocks = [undefined, fakeClock({ at: Date.now() + 5 * hour }), fakeClock({ at: Date.now() - hour })];
  // Setting a machine's clock leaves its monotonic clock alone.
  const env = { FAKETIME_DONT_FAKE_MONOTONIC: "1" };
  const cluster = await startCluster(t, { each: (index) => ({ clock: clocks[index], env }) });
  const seats = cluster.spread(await gather(cluster.api, { guests: ["Bo", "Cy"], round_seconds: 600 }));
  await begin(seats[0].via(cluster.nodes[1].api));
  const startedAt = (await seats[2].snapshot()).ends_at - 600_000;
  clocks[1].advance(-10 * hour);
  clocks[2].advance(2 * hour);

  // A node knows Redis's time to within a round trip, which on a busy machine can be long.
  const slackMs = 1_000;
  for (const [index, seat] of seats.entries()) {
    const least = Date.now() - startedAt - slackMs;
    const { elapsed_ms: elapsedMs, points } = await seat.guess("those");
    assert.ok(elapsedMs >= least && elapsedMs <= Date.now() - startedAt + slackMs, `${elapsedMs} ms`);
    assert.ok(elapsedMs < 60_000);
    assert.equal(points, pointsFor({ guesses: 1, elapsedMs, roundMs: 600_000, rank: index + 1 }));
  }
  const [, logged] = cluster.nodes[1].output().match(/^(\S+ \S+) info wordrace/m);
  assert.ok(Date.parse(`${logged}Z`) > Date.now() + 4 * hour, "the node's own clock was not wrong");
});

test("the balancer passes on each player's address, and each node keeps its own limits", async (t) => {
  const cluster = await startCluster(t, { each: () => ({ rateLimits: true }) });
  const create = (localAddress, claimed) => {
    const headers = { "x-forwarded-for": `198.51.100.${claimed % 250}` };
    return new Client(cluster.balancer.url, { localAddress, headers }).call("POST", "/api/v1/lobbies");
  };
  const replies = await inParallel(270, (index) => create("127.0.0.2", index), 3);
  const created = replies.filter(({ status }) => status === 201).length;
  assert.ok(created >= 180 && replies.some(({ status }) => status === 429), `${created} were created`);
  await inParallel(9, (index) => expect(201, create("127.0.0.3", index)));
});
