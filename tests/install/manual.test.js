// Holds the man page and docs/hosting.md to the program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { refused } from "../support/client.js";
import { race, serve } from "../support/scenes.js";
import { binary, launch, scratchFolder } from "../support/server.js";
import { checkout, matches, output, read } from "./support/project.js";

const hosting = read(checkout, "docs/hosting.md");
const section = (title) => hosting.split(`\n## ${title}\n`)[1].split("\n## ")[0];
const help = output(binary, "--help");
const flagsIn = (text) => matches(text, /--[a-z][a-z-]+/g);
const variablesIn = (text) => matches(text, /WORDRACE_[A-Z_]+/g);
const settingsIn = (text) => [...flagsIn(text), ...variablesIn(text)];

test("the man page lists exactly the flags and variables of --help", () => {
  const groff = ["-man", "-Tascii", "-P-cbou", "-ww", join(checkout, "cmake/packaging/wordrace.1")];
  const { stdout, stderr } = spawnSync("groff", groff, { encoding: "utf8" });
  assert.equal(stderr, "");
  assert.ok(settingsIn(help).includes("--port"));
  assert.deepEqual(settingsIn(stdout), settingsIn(help));
});

test("so does the hosting page", () => {
  assert.deepEqual(settingsIn(section("Flags")), settingsIn(help));
});

test("the unit, the defaults file and the Docker files set only variables that exist", () => {
  const files = [
    "cmake/packaging/wordrace.service",
    "cmake/packaging/wordrace.default",
    "docker/Dockerfile",
    "docker/compose.yaml",
    "docker/compose.cluster.yaml",
  ];
  const used = variablesIn(files.map((file) => read(checkout, file)).join("\n"));
  assert.deepEqual(
    used.filter((variable) => !variablesIn(help).includes(variable)),
    [],
  );
});

/** A constant's initialiser, as the hosting page writes it. */
function inWords(initialiser) {
  return initialiser
    .replace(/\.\w+ = |[{}]|^ = /g, "")
    .replaceAll("'", ",")
    .replace(" * kib", " KiB")
    .replace(" * mib", " MiB")
    .replace(" * 24h", " days")
    .replace(/(\d)([a-z]+)$/, "$1 $2");
}

test("the hosting page gives every limit its value", () => {
  const header = read(checkout, "include/wordrace/base/limits.hpp");
  const constants = [...header.matchAll(/inline constexpr \S+ (?![km]ib\b)(\w+)([^;]+);/g)];
  const rows = [...section("Limits").matchAll(/^\| `(\w+)` \| (.+?) \|/gm)];
  assert.ok(rows.length > 0);
  assert.deepEqual(
    Object.fromEntries(rows.map(([, name, value]) => [name, value])),
    Object.fromEntries(constants.map(([, name, initialiser]) => [name, inWords(initialiser)])),
  );
});

test("the hosting page lists exactly the metrics that are served", async (t) => {
  const server = await serve(t, { flags: ["--metrics-port", 0] });
  await refused(server.api.call("GET", "/api/v1/lobbies/ZZZZZ"), 404, "lobby_not_found");
  const [, port] = await server.printed(/Metrics: \S+:(\d+)\//);
  const served = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  assert.deepEqual(matches(section("Metrics"), /wordrace_\w+/g), matches(served, /^# TYPE (\w+)/gm));
});

test("the hosting page's commands back up a running server, and restore it after a crash", async (t) => {
  const folder = scratchFolder();
  const store = join(folder, "wordrace.sqlite");
  const [backUp, restore] = [...section("Backup and restore").matchAll(/```sh\n(.+?)```/gs)].map(
    ([, script]) =>
      async () => {
        const options = { cwd: folder, env: { ...process.env, store } };
        const shell = launch("sh", ["-ec", script.replace(/^store=.*/, "")], options);
        assert.equal((await shell.exited).code, 0, shell.output());
      },
  );

  const first = await serve(t, { store: `sqlite:${store}` });
  const [host] = await race(first.api, { round_seconds: 600 });
  await host.guess("crane");
  await backUp();
  assert.equal(statSync(join(folder, "backup.sqlite")).mode & 0o777, 0o600);
  await host.guess("moist");
  await first.kill();

  await restore();
  const second = await serve(t, { store: `sqlite:${store}` });
  const restored = host.via(second.api);
  assert.deepEqual((await restored.snapshot()).you.words, ["crane"]);
  assert.ok((await restored.guess("those")).solved);
  assert.equal(output("sqlite3", store, "PRAGMA journal_mode"), "wal\n");
});
