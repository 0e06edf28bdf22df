import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { attend, eventually, race, refusesToStart, serve } from "../support/scenes.js";
import { assertSameEvents, sharedCluster, startCluster } from "./support/cluster.js";
import { movableAddress, password, Redis } from "./support/redis.js";

const trio = { guests: ["Bo", "Cy"], round_seconds: 600 };
const firstRow = { round: 1, row: 1 };
const secondRow = { round: 1, row: 2 };

/** Sends the guess until it is answered, as a page does. */
const insist = (seat, word, position) =>
  eventually(async () => (await seat.tryGuess(word, position)).status === 200);

async function assertUnavailable(request) {
  await refused(request, 503, "store_unavailable");
  assert.ok((await request).headers["retry-after"]);
}

describe("when Redis fails", () => {
  const cluster = sharedCluster();

  async function startRace() {
    await cluster.healthy();
    const seats = cluster.spread(await race(cluster.api, trio));
    return { seats, streams: await attend(seats) };
  }

  test("a cut subscription misses nothing, and is made again", async () => {
    const { seats, streams } = await startRace();
    const { redis } = cluster;
    const subscribers = async () =>
      (await redis.ask("PUBSUB", "NUMSUB", `wordrace:3:${seats[0].code}`)).split("\n")[1];
    for (const word of ["geese", "earth", "crane"]) {
      await eventually(async () => (await subscribers()) === "3");
      assert.ok(Number(await redis.ask("CLIENT", "KILL", "TYPE", "pubsub")) >= 3);
      await seats[0].guess(word);
      for (const stream of streams) await stream.next("guess");
    }
    assert.equal((await assertSameEvents(streams, seats[0])).length, 3);
    await eventually(async () => (await subscribers()) === "3");
    await expect(204, seats[0].call("POST", "/reactions", { emoji: "🔥" }));
    for (const stream of streams) await stream.next("reaction");
  });

  test("an entry that no node was told of still reaches every stream", async (t) => {
    const { seats, streams } = await startRace();
    await cluster.redis.ask("ACL", "SETUSER", "default", "-subscribe");
    t.after(() => cluster.redis.ask("ACL", "SETUSER", "default", "+subscribe"));
    await cluster.redis.ask("CLIENT", "KILL", "TYPE", "pubsub");
    for (const word of ["geese", "earth"]) {
      await seats[0].guess(word);
      for (const stream of streams) await stream.next("guess");
    }
    assert.equal(await cluster.redis.ask("PUBSUB", "CHANNELS"), "");
    await assertSameEvents(streams, seats[0]);
  });

  const outages = {
    killed: [(redis) => redis.kill(), (redis) => redis.restart()],
    frozen: [(redis) => redis.process.child.kill("SIGSTOP"), (redis) => redis.process.child.kill("SIGCONT")],
  };
  for (const [how, [fail, recover]] of Object.entries(outages)) {
    test(`with Redis ${how} moves get 503, and play resumes when it returns`, async () => {
      const { seats, streams } = await startRace();
      const ada = seats[0].via(cluster.api);
      for (const seat of seats) await seat.guess("geese", firstRow);

      const loggedBefore = cluster.balancer.output().length;
      await fail(cluster.redis);
      await Promise.all(seats.map((seat) => assertUnavailable(seat.tryGuess("earth", secondRow))));
      await Promise.all(cluster.nodes.map(({ api }) => assertUnavailable(api.call("GET", "/healthz"))));
      await eventually(() => cluster.balancer.output().includes("no server available", loggedBefore));
      await assertUnavailable(ada.tryGuess("earth", secondRow));
      await assertUnavailable(cluster.api.call("GET", `${ada.path}/events?token=${ada.token}`));

      await recover(cluster.redis);
      for (const seat of seats) await insist(seat.via(cluster.api), "earth", secondRow);
      await cluster.healthy();
      assert.equal((await assertSameEvents(streams, ada)).length, 6);
      for (const seat of seats) assert.deepEqual((await seat.snapshot()).you.words, ["geese", "earth"]);
      assert.match(cluster.balancer.output(), new RegExp(`503 .* ${ada.path}/events`));
      assert.ok(!cluster.balancer.output().includes(ada.token));
    });
  }

  test("a full Redis refuses moves and new games, and loses nothing", async () => {
    const { seats, streams } = await startRace();
    await seats[0].guess("geese");
    await cluster.redis.ask("CONFIG", "SET", "maxmemory", 1);
    try {
      await assertUnavailable(seats[0].tryGuess("earth"));
      await assertUnavailable(cluster.api.call("POST", "/api/v1/lobbies"));
      await expect(503, cluster.api.call("GET", "/tuffle/game"));
    } finally {
      await cluster.redis.ask("CONFIG", "SET", "maxmemory", 0);
    }
    await seats[0].guess("earth", secondRow);
    assert.equal((await assertSameEvents(streams, seats[0])).length, 2);
  });
});

test("a node leaves a demoted Redis for the one that its address now leads to", async (t) => {
  const [first, second] = [await Redis.start(), await Redis.start()];
  t.after(() => Promise.all([first.kill(), second.kill()]));
  await second.follow(first);
  const address = await movableAddress(t, first);
  const server = await serve(t, { store: address.url, threads: 1 });
  const [ada] = await race(server.api, trio);
  const stream = await ada.follow();
  await ada.guess("geese", firstRow);

  address.leadTo(second);
  await first.ask("FAILOVER");
  await eventually(async () => (await first.ask("ROLE")).startsWith("slave"));
  await eventually(async () => (await second.ask("ROLE")).startsWith("master"));
  await insist(ada, "earth", secondRow);
  await stream.assertInStep(ada);
  assert.deepEqual((await ada.snapshot()).you.words, ["geese", "earth"]);
});

test("setting Redis's clock back uses up nobody's rate limits", async (t) => {
  const clock = fakeClock();
  // libfaketime deadlocks with Redis's own allocator, so libc's goes ahead of that.
  const env = {
    ...clock.env,
    LD_PRELOAD: `${clock.env.LD_PRELOAD} libc.so.6`,
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };
  const redis = await Redis.start({ env });
  t.after(() => redis.kill());
  const server = await serve(t, { store: redis.url, threads: 1, rateLimits: true });
  const [ada] = await race(server.api, trio);
  const { now } = await ada.snapshot();
  clock.advance(-600_000);
  await eventually(async () => (await ada.snapshot()).now < now);
  await ada.guess("geese");
  await server.api.create();
});

describe("when Redis comes back with less", () => {
  test("older data ends in a fresh snapshot on every node, and one history from there", async (t) => {
    const cluster = await startCluster(t, { durable: false });
    const [ada, bo, cy] = cluster.spread(await race(cluster.api, trio));
    const streams = await attend([ada, bo, cy]);
    await ada.guess("geese");
    await cluster.redis.ask("SAVE");
    await bo.guess("earth");
    const di = await cy.join("Di");
    const latecomer = await di.follow();
    for (const stream of streams) await stream.assertInStep(ada);

    // The third node sleeps until the log is as long as it remembers it, but with other entries.
    cluster.nodes[2].child.kill("SIGSTOP");
    await cluster.redis.restart();
    await insist(bo, "crane", firstRow);
    await insist(ada, "slate", secondRow);
    cluster.nodes[2].child.kill("SIGCONT");

    for (const stream of streams) await stream.until(() => stream.all("snapshot").length === 2);
    assert.equal(await latecomer.closing(), "removed");
    await cluster.healthy();
    await cy.guess("those", firstRow);
    const ed = await ada.join("Ed");
    assert.equal(ed.id, di.id);
    await refused(di.call("GET", ""), 401, "bad_token");
    for (const stream of streams) await stream.assertInStep(ada);
    assert.deepEqual(
      streams[2].state.players.map(({ rows }) => rows),
      [["BBBGG", "YBBYG"], ["BBBBG"], ["GGGGG"], []],
    );
  });

  test("an empty Redis ends the lobbies, and old and new nodes still share one key", async (t) => {
    const cluster = await startCluster(t, { durable: false });
    const seats = cluster.spread(await race(cluster.api, trio));
    const streams = await attend(seats);
    await cluster.redis.restart();
    for (const stream of streams) assert.equal(await stream.closing(), "expired");
    await cluster.healthy();
    for (const seat of seats) await refused(seat.tryGuess("geese"), 404, "lobby_not_found");

    await eventually(async () => (await cluster.redis.ask("EXISTS", "wordrace:item:server:secret")) === "1");
    await cluster.nodes[0].stop();
    await cluster.startNode(0);
    const [ada] = await race(cluster.nodes[0].api);
    for (const seat of cluster.everywhere(ada)) await seat.guess("geese");
  });
});

test("nobody notices when Redis loses its scripts", async (t) => {
  const redis = await Redis.start();
  t.after(() => redis.kill());
  const [ada, bo] = await race((await serve(t, { store: redis.url })).api);
  for (const word of ["crane", "those"]) {
    await redis.ask("SCRIPT", "FLUSH");
    await Promise.all([ada.guess(word), bo.guess(word)]);
  }
});

describe("a node refuses to start, in one line and without the password,", () => {
  const refusal = (reason) => new RegExp(`^(?!.*sesame).*redis://127\\.0\\.0\\.1:\\d+/\\d+: .*${reason}`);
  async function startRedis(t, options) {
    const redis = await Redis.start(options);
    t.after(() => redis.kill());
    return redis;
  }

  test("on a wrong or missing password", async (t) => {
    const { url } = await startRedis(t);
    await refusesToStart(["--store", url.replace("open", "shut")], refusal("WRONGPASS"));
    await refusesToStart([], refusal("NOAUTH"), { WORDRACE_STORE: url.replace(/\/\/.*@/, "//") });
  });

  test("on a database that does not exist, or a Redis that is down", async (t) => {
    const redis = await startRedis(t);
    await refusesToStart(["--store", `${redis.url}00`], refusal("out of range"));
    await redis.kill();
    await refusesToStart(["--store", redis.url], refusal("refused"));
  });

  for (const [what, settings, reason] of [
    ["without the commands of version 7", 'rename-command PEXPIRETIME ""', "Redis 7.0 or later"],
    ["that is a Redis Cluster", "cluster-enabled yes", "Redis Cluster"],
  ]) {
    test(`on a Redis ${what}`, async (t) => {
      const { url } = await startRedis(t, { settings });
      await refusesToStart(["--store", url.replace(/\d+$/, "0")], refusal(reason));
    });
  }

  test("on an ACL without channels, though the one in the manual is enough", async (t) => {
    const redis = await startRedis(t);
    const grant = (...rules) => redis.ask("ACL", "SETUSER", "game", "on", `>${password}`, ...rules);
    const store = redis.url.replace("//:", "//game:");
    await grant("~wordrace:*", "resetchannels", "+@all", "-@dangerous");
    await refusesToStart(["--store", store], refusal("ACL .*channels"));
    await grant("&wordrace:*");
    const [ada] = await race((await serve(t, { store, rateLimits: true })).api);
    await ada.guess("those");
  });

  test("while a node of an older format is running, and starts once that has stopped", async (t) => {
    const redis = await startRedis(t);
    await (await serve(t, { store: redis.url })).stop();
    await redis.ask("SET", "wordrace:item:server:format", 1);
    // All that an idle node of any release does.
    const olderNode = setInterval(() => redis.ask("GET", "wordrace:item:server:secret"), 1000);
    await refusesToStart(["--store", redis.url], refusal("stop every older node")).finally(() =>
      clearInterval(olderNode),
    );
    assert.equal(await redis.ask("GET", "wordrace:item:server:format"), "1");
    await serve(t, { store: redis.url });
    assert.equal(await redis.ask("GET", "wordrace:item:server:format"), "2");
  });

  test("on a newer format, which it leaves untouched", async (t) => {
    const redis = await startRedis(t);
    await redis.ask("SET", "wordrace:item:server:format", 999);
    await refusesToStart(["--store", redis.url], refusal("newer wordrace"));
    assert.equal(await redis.ask("KEYS", "*"), "wordrace:item:server:format");
    assert.equal(await redis.ask("GET", "wordrace:item:server:format"), "999");
  });
});
