// The build under test, as `cmake --install` and the Debian package deliver it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { before, describe, test } from "node:test";
import { binary, launch, scratchFolder } from "../support/server.js";
import { playGame, urlOf } from "./support/game.js";
import { checkout, matches, output, read } from "./support/project.js";

const build = dirname(binary);

function behavesAsInstalled(prefix) {
  test("plays a game from an empty folder", async (t) => {
    const home = scratchFolder();
    const flags = ["--host", "127.0.0.1", "--port", "0"];
    const server = launch(join(prefix, "bin/wordrace"), flags, { cwd: home, env: { HOME: home } });
    t.after(() => server.child.kill());
    await playGame(await urlOf(server));
    server.child.kill();
    assert.equal((await server.exited).code, 0, server.output());
  });

  test("carries the licence, the credits and every licence that they link to", () => {
    const docs = join(prefix, "share/doc/wordrace");
    assert.equal(read(docs, "copyright"), read(checkout, "LICENSE"));
    const linked = matches(read(docs, "CREDITS.md"), /\(licences\/(.+?)\)/g);
    assert.deepEqual(readdirSync(join(docs, "licences")).sort(), linked);
    const others = readdirSync(join(docs, "languages")).filter((name) => name !== "licences");
    assert.equal(others.length, 14);
    const credits = others.map((tag) => read(docs, `languages/${tag}/CREDITS.md`)).join();
    assert.deepEqual(
      readdirSync(join(docs, "languages/licences")).sort(),
      matches(credits, /\(\.\.\/licences\/(.+?)\)/g),
    );
  });

  test("has its man page and its unit", () => {
    const manual = output("gzip", "-dc", join(prefix, "share/man/man1/wordrace.1.gz"));
    assert.equal(manual, read(checkout, "cmake/packaging/wordrace.1"));
    assert.match(read(prefix, "lib/systemd/system/wordrace.service"), /^ExecStart=wordrace$/m);
  });
}

describe("cmake --install", () => {
  const prefix = scratchFolder();
  before(() => output("cmake", "--install", build, "--prefix", prefix));
  behavesAsInstalled(prefix);
});

describe("the Debian package", () => {
  const [folder, root] = [scratchFolder(), scratchFolder()];
  const file = join(folder, "wordrace.deb");
  before(() => {
    const quickly = "CPACK_DEBIAN_COMPRESSION_TYPE=zstd";
    output("cpack", "--config", join(build, "CPackConfig.cmake"), "-B", folder, "-D", quickly);
    output("dpkg-deb", "--raw-extract", file, root);
  });
  behavesAsInstalled(join(root, "usr"));

  test("depends on the libraries that it links", () => {
    assert.match(output("dpkg-deb", "--field", file, "Depends"), /libsodium\d+ .*libsqlite3-0 /);
  });

  test("keeps the host's settings private, and across upgrades", () => {
    assert.equal(statSync(join(root, "etc/default/wordrace")).mode & 0o777, 0o600);
    assert.equal(read(root, "DEBIAN/conffiles"), "/etc/default/wordrace\n");
  });

  const unit = join(root, "usr/lib/systemd/system/wordrace.service");
  const analyze = (...args) => {
    const { status, stdout, stderr } = spawnSync("systemd-analyze", args, { encoding: "utf8" });
    return { status, said: stdout + stderr };
  };

  test("has a unit in which systemd finds no fault", () => {
    output("cp", "-r", "--update", "/lib/systemd/system", join(root, "usr/lib/systemd"));
    const verdict = analyze(
      "verify",
      `--root=${root}`,
      "--man=no",
      "--recursive-errors=no",
      "wordrace.service",
    );
    assert.deepEqual(verdict, { status: 0, said: "" });
  });

  test("has a unit whose exposure systemd rates at 1.5 of 10 or less", () => {
    const { status, said } = analyze("security", "--offline=yes", "--threshold=15", unit);
    assert.equal(status, 0, said);
  });
});
