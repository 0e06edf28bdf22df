// What the machine can do to the server: fill its disk, sleep, stop it, or read its store.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { eventually, gather, race, serve } from "../support/scenes.js";
import { launch, scratchFolder } from "../support/server.js";
import { longList } from "../support/words.js";

const hour = 3_600_000;
const healthOf = async ({ api }) => (await api.call("GET", "/healthz")).status;

/** A file system of 2 MB in a namespace of its own, which `wrapper` runs a command in. */
async function smallDisk(t) {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=2m none ${folder} && echo mounted && exec sleep infinity`;
  const { child, printed } = launch("unshare", ["--map-root-user", "--mount", "sh", "-c", script]);
  t.after(() => child.kill());
  await printed(/mounted/);
  const wrapper = ["nsenter", `--target=${child.pid}`, "--user", "--mount", "--preserve-credentials"];
  return { folder, wrapper };
}

/** Adds lobbies with long lists until the store refuses them for good. */
async function fill(server) {
  const isRefused = async () => {
    const { status, body } = await server.api.call("POST", "/api/v1/lobbies");
    if (status !== 201) return true;
    const list = longList(12, 5_000).join("\n");
    const path = `/api/v1/lobbies/${body.code}/words`;
    return (await server.api.call("PUT", path, { token: body.token, body: list })).status !== 200;
  };
  await eventually(async () => {
    while (!(await isRefused()));
    // The journal is emptied every 2 s, which may make room again.
    server.clock.advance(2_000);
    return (await healthOf(server)) === 503;
  }, 40_000);
}

for (const restart of [false, true]) {
  test(`a disk that lobbies have filled is freed when they expire${restart ? ", also after a kill" : ""}`, async (t) => {
    const { folder, wrapper } = await smallDisk(t);
    const options = { store: `sqlite:${join(folder, "games.sqlite")}`, wrapper, clock: fakeClock() };
    let server = await serve(t, options);
    await fill(server);
    // Another program takes whatever is left.
    execFileSync(wrapper[0], [...wrapper.slice(1), "sh", "-c", `cat /dev/zero 2>&- >${folder}/rest || true`]);
    await refused(server.api.call("GET", "/healthz"), 503, "store_unavailable");
    if (restart) {
      await server.kill();
      server = await serve(t, options);
    }
    options.clock.advance(3 * hour);
    await eventually(async () => (await healthOf(server)) === 200);
    const [ada] = await race(server.api, { words: longList(5, 5_000), rounds: 1 });
    await ada.guess("crane");
  });
}

test("a program that keeps reading the store is warned of, and the journal is emptied when it stops", async (t) => {
  const file = join(scratchFolder(), "games.sqlite");
  const server = await serve(t, { store: `sqlite:${file}`, clock: fakeClock() });
  const reader = spawn("sqlite3", [file]);
  t.after(() => reader.kill());
  reader.stdin.write("BEGIN; SELECT count(*) FROM logs;\n");
  await once(reader.stdout, "data");
  const [ada] = await race(server.api);
  await eventually(() => {
    server.clock.advance(2_000);
    return /warning Another program is reading the store.* \d+ KiB/.test(server.output());
  });
  reader.stdin.end();
  await eventually(() => readFileSync(file).includes(ada.code));
});

test("the time that the machine sleeps counts", async (t) => {
  const clock = fakeClock({ bySleeping: true });
  const { api } = await serve(t, { clock });
  clock.advance(26 * hour);
  const [ada] = await gather(api);
  assert.ok(Math.abs((await ada.snapshot()).now - clock.now()) < hour);
});

test("after the process has been stopped, players get their whole time to show up again", async (t) => {
  const { api, child, clock } = await serve(t, { clock: fakeClock({ frozen: true }) });
  const [ada, bo] = await race(api, { round_seconds: 600 });
  await ada.guess("those");
  process.kill(child.pid, "SIGSTOP");
  await eventually(() => /^State:\s+T/m.test(readFileSync(`/proc/${child.pid}/status`, "utf8")));
  clock.advance(35_000);
  process.kill(child.pid, "SIGCONT");
  const state = async () => [(await bo.player()).away, (await ada.snapshot()).phase];
  assert.deepEqual(await state(), [false, "playing"]);
  clock.advance(29_000);
  assert.deepEqual(await state(), [false, "playing"]);
  clock.advance(2_000);
  assert.deepEqual(await state(), [true, "finished"]);
  await expect(200, api.call("GET", "/healthz"));
});
