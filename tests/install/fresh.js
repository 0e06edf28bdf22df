// `./dev test fresh`: each way to install the last commit, in an empty Debian. Needs root and the network.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { Client } from "../support/client.js";
import { scratchFolder } from "../support/server.js";
import { buildImage } from "./support/dockerfile.js";
import { playGame, urlOf } from "./support/game.js";
import { checkout, output, read } from "./support/project.js";
import { Root } from "./support/root.js";

assert.equal(process.getuid(), 0, "these tests use chroot, so they must run as root");

const onLoopback = { WORDRACE_HOST: "127.0.0.1", WORDRACE_PORT: "0" };
const clone = (folder) => output("git", "clone", "--quiet", "--no-hardlinks", checkout, folder);
let packageFile;

/** `./dev run` in a clone installs, builds, prints its addresses and serves a game. */
async function runClone(release) {
  const root = await Root.create(`clone-${release}`, release);
  assert.ok(!existsSync(root.at("/usr/bin/g++")));
  clone(root.at("/src"));
  const server = root.start(["./dev", "run", "--port", "0"], { directory: "/src" });
  await playGame(await urlOf(server));
  const printed = await server.stop();
  assert.match(printed, /^Installing .*g\+\+/m);
  assert.match(printed, /[▀▄█]{3}/, "the QR code");
  assert.match(printed, /Network: http:\/\/[\d.]+:\d+/);
  assert.ok(existsSync(root.at("/root/.local/state/wordrace/wordrace.sqlite")));
  return root;
}

test("a clone runs on Debian 13", () => runClone("trixie"));

test("a clone runs on Debian 12, and makes the package", async () => {
  const root = await runClone("bookworm");
  await root.run("./dev package", { directory: "/src" });
  packageFile = root.at("/src/build/release/wordrace.deb");
});

test("the package installs in a bare system, serves a game, and is removed and purged", async () => {
  assert.ok(packageFile, "the clone made no package");
  const root = await Root.create("package");
  const isThere = (path) => Boolean(lstatSync(root.at(path), { throwIfNoEntry: false }));
  copyFileSync(packageFile, root.at("/tmp/wordrace.deb"));
  await root.run("apt update && apt install -y ./wordrace.deb", { directory: "/tmp" });
  const enabled = "/etc/systemd/system/multi-user.target.wants/wordrace.service";
  assert.ok(isThere(enabled));

  // What systemd would do for the unit's dynamic user.
  await root.run("install -d -o nobody -m 700 /var/lib/private/wordrace");
  symlinkSync("private/wordrace", root.at("/var/lib/wordrace"));
  const unit = read(root.at("/usr/lib/systemd/system/wordrace.service"));
  const [, name, value] = unit.match(/^Environment=(\w+)=(.*)$/m);
  const command = unit.match(/^ExecStart=(.*)$/m)[1].split(" ");
  const server = root.start(command, { user: "nobody:nogroup", env: { [name]: value, ...onLoopback } });
  await playGame(await urlOf(server));
  await server.stop();

  const kept = [enabled, "/etc/default/wordrace", "/var/lib/private/wordrace/wordrace.sqlite"];
  await root.run("apt remove -y wordrace");
  assert.deepEqual(["/usr/bin/wordrace", ...kept].filter(isThere), kept);
  await root.run("apt purge -y wordrace");
  assert.equal(await root.run("find /etc /usr /var -name '*wordrace*'"), "");
});

test("the Dockerfile's commands make an image that is healthy, serves a game and keeps it", async (t) => {
  const context = scratchFolder();
  clone(context);
  const { root, entrypoint, healthcheck, volume, ...image } = await buildImage(context, "docker/Dockerfile");
  assert.ok(!existsSync(root.at("/usr/bin/g++")));
  assert.ok(existsSync(root.at("/usr/share/doc/wordrace/licences/scowl.txt")));
  const size = (path) => Number.parseInt(output("du", "-sm", "--exclude=archives", path), 10);
  t.diagnostic(`${size(root.path)} MiB, on a base of ${size(`${root.path}/../bookworm`)}`);

  const withVariables = (env) => ({ ...image, env: { ...image.env, ...env } });
  const start = () => root.start(entrypoint, withVariables(onLoopback));
  const server = start();
  const url = await urlOf(server);
  const health = async () =>
    (await root.start(healthcheck, withVariables({ WORDRACE_PORT: new URL(url).port })).exited).code;
  assert.equal(await health(), 0);
  const host = await playGame(url);
  await server.stop();
  assert.equal(await health(), 1);
  assert.notEqual(statSync(root.at(`${volume}/wordrace.sqlite`)).uid, 0);

  const again = start();
  assert.equal((await host.via(new Client(await urlOf(again))).snapshot()).phase, "finished");
  await again.stop();
});
