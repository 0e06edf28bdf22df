// `./dev test archive`: the optimised archive, in a root that holds nothing else: no libraries, shell, /dev or /proc.
import assert from "node:assert/strict";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { launch, scratchFolder } from "../support/server.js";
import { playGame, urlOf } from "./support/game.js";
import { checkout, output } from "./support/project.js";

test("the archive serves a game in an empty root, through a link too, and keeps it", async () => {
  const root = scratchFolder();
  output("tar", "-xf", join(checkout, "build/release/wordrace-linux-x86_64.tar.gz"), "-C", root);
  assert.deepEqual(readdirSync(root), ["wordrace"]);
  const notices = readdirSync(join(root, "wordrace/doc/libraries"));
  assert.ok(notices.includes("libc6.txt") && notices.includes("common-licenses"), String(notices));
  symlinkSync("wordrace/wordrace", join(root, "link"));

  const asRoot = process.getuid() === 0 ? [] : ["--map-root-user"];
  const flags = ["--host", "127.0.0.1", "--port", "0", "--store", "sqlite:/games.sqlite"];
  const start = (program) =>
    launch("unshare", [...asRoot, `--root=${root}`, program, ...flags], { env: { PATH: process.env.PATH } });
  const stop = async ({ child, exited }) => {
    child.kill();
    assert.equal((await exited).code, 0);
  };

  const first = start("/wordrace/wordrace");
  const url = await urlOf(first);
  const host = await playGame(url);
  const turkish = await new Client(url).create({ name: "İpek", settings: { language: "tr" } });
  assert.deepEqual((await turkish.supply(["IŞIK"])).words, ["ışık"]);
  await stop(first);

  const second = start("./link");
  assert.equal((await host.via(new Client(await urlOf(second))).snapshot()).phase, "finished");
  await stop(second);
});
