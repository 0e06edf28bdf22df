// What one address can cost the others.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { begin, eventually, gather, inParallel, race, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { requestText, Wire } from "../support/wire.js";
import { longList } from "../support/words.js";

const hour = 3_600_000;
const fullList = longList(12, 20_000);
const fullFile = `${fullList.join("\n")}\n`;
const sqlite = (file, command) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 10000", file, command]).toString();
const neighbourOf = (server) => new Client(server.url, { localAddress: "127.0.0.2" });

function limitedOnFile() {
  const file = join(scratchFolder(), "games.sqlite");
  return { file, store: `sqlite:${file}`, rateLimits: true, clock: fakeClock() };
}

/** Kills the server, and has the store hold `amount` more of a budget for another lobby of the same payer. */
async function pretendToHold(t, server, options, budget, amount, payer = "payer") {
  await server.kill();
  sqlite(
    options.file,
    `INSERT INTO logs (name, expires_at) VALUES ('other', ${options.clock.now() + hour});
     INSERT INTO charges SELECT last_insert_rowid(), budget, ${payer}, ${amount} FROM charges WHERE budget = '${budget}'`,
  );
  return serve(t, options);
}

test("an address holds 8 MiB of lists at most, through a kill too, until it drops one or they expire", async (t) => {
  const list = fullList.slice(0, 2_000);
  const file = `${list.join("\n")}\n`;
  const options = limitedOnFile();
  const first = await serve(t, options);
  const hosts = await inParallel(3, () => first.api.create());
  await hosts[0].supply(list);
  const server = await pretendToHold(t, first, options, "lists", 8 * 2 ** 20 - 1.5 * file.length);
  const [holder, late, later] = hosts.map((host) => host.via(server.api));
  await refused(late.call("PUT", "/words", file), 429, "rate_limited", /8 MiB of word lists/);
  assert.equal((await late.snapshot()).custom_words, 0);
  await holder.supply(list);
  await (await neighbourOf(server).create()).supply(list);
  await expect(204, holder.call("DELETE", "/words"));
  await late.supply(list);
  await refused(later.call("PUT", "/words", file), 429, "rate_limited");

  options.clock.advance(3 * hour);
  const fresh = await server.api.create();
  await eventually(async () => (await fresh.call("PUT", "/words", file)).status === 200);
});

test("the server holds 256 MiB of lists at most, and games without one go on", async (t) => {
  const options = limitedOnFile();
  const first = await serve(t, options);
  await gather(first.api);
  const { api } = await pretendToHold(t, first, options, "lists", 256 * 2 ** 20 - 2 * 16_384, "'another'");
  await gather(api);
  const [ada] = await race(api, { words: null });
  await ada.press("stop");
  await refused(ada.call("PUT", "/words", "those\n"), 503, "busy", /word lists/);
});

test("an address holds 2,000 lobbies at most", async (t) => {
  const options = limitedOnFile();
  const first = await serve(t, options);
  await first.api.create();
  const server = await pretendToHold(t, first, options, "lobbies", 1_998);
  await server.api.create();
  await refused(server.api.call("POST", "/api/v1/lobbies"), 429, "rate_limited", /2000 lobbies/);
  await neighbourOf(server).create();
});

test("a list that is being played is stored once, and its game goes on after a kill", async (t) => {
  const options = limitedOnFile();
  const first = await serve(t, options);
  const [ada] = await race(first.api, { words: fullList, rounds: 2 });
  await ada.guess(fullList[7]);
  await first.kill();
  const stored =
    "SELECT sum(length(data)) FROM (SELECT data FROM entries UNION ALL SELECT data FROM checkpoints)";
  assert.ok(Number(sqlite(options.file, stored)) < 1.05 * fullFile.length);
  const again = ada.via((await serve(t, options)).api);
  assert.equal((await again.guess(fullList[8])).row, 2);
});

test("a flood of lists is refused once a few are waiting, and keeps nobody else behind them", async (t) => {
  // Frozen, or on a crowded machine the last lists would outlast the time for a response.
  const server = await serve(t, { rateLimits: true, clock: fakeClock({ frozen: true }) });
  const hosts = await inParallel(4, () => server.api.create());
  const neighbour = await neighbourOf(server).create();
  let read = 0;
  const refusals = [];
  const send = async (host) => {
    const reply = await host.call("PUT", "/words", fullFile);
    if (reply.status === 200) read++;
    else refusals.push(await refused(reply, 429, "rate_limited", /waiting/));
  };
  const flood = Promise.all(hosts.flatMap((host) => Array(20).fill(host).map(send)));
  await eventually(() => refusals.length > 0);
  const readBefore = read;
  await Promise.all([
    neighbour.supply(["those"]),
    ...[neighbour, hosts[0]].flatMap((seat) =>
      ["/invite", "/qr.svg"].map((route) => expect(200, seat.call("GET", route))),
    ),
  ]);
  assert.ok(read - readBefore < 6, `they waited for ${read - readBefore} lists`);
  await flood;
});

test("a lobby answers while its bots finish a round", async (t) => {
  const { api } = await serve(t);
  const settings = {
    words: ["велосипед"],
    guests: [],
    max_players: 200,
    max_guesses: 12,
    round_seconds: 600,
  };
  const [ada] = await gather(api, settings);
  await inParallel(199, () => expect(201, ada.call("POST", "/bots", { level: "hard" })));
  await begin(ada);
  await ada.guess("велосипед");
  const { phase, players } = await ada.snapshot();
  assert.ok(phase === "playing" && players.some(({ rows }) => rows.length > 0));
  await ada.press("stop");
});

test("snapshots that are not read share one body", async (t) => {
  // AddressSanitizer would otherwise hold on to freed memory, and hide what the server itself keeps.
  const server = await serve(t, { env: { ASAN_OPTIONS: "quarantine_size_mb=1" } });
  const status = () => readFileSync(`/proc/${server.child.pid}/status`, "utf8");
  const residentBytes = () => status().match(/VmRSS:\s*(\d+)/)[1] * 1_024;
  const names = Array.from({ length: 199 }, (_, index) => `${"👨‍👩‍👧‍👦".repeat(7)}${index}`);
  const [ada] = await race(server.api, { guests: names, max_players: 200 });
  await ada.press("stop");
  const { length } = (await ada.call("GET", "")).bytes;
  const before = residentBytes();
  const readers = await inParallel(300, async () => {
    const wire = await Wire.open(server.port);
    // Enough of them to fill the kernel's buffers, so that one is left with the server.
    await wire.send(requestText(`GET ${ada.path} HTTP/1.1`).repeat(40));
    await once(wire.socket, "data");
    wire.socket.pause();
    return wire;
  });
  await ada.snapshot();
  const each = (residentBytes() - before) / readers.length;
  for (const wire of readers) wire.close();
  assert.ok(each < length / 2, `${each} bytes for each reader of ${length}`);
});
