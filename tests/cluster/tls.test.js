// rediss://, against a real Redis with a certificate from a private authority.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { freePort } from "../proxies/support/programs.js";
import { eventually, race, refusesToStart, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { Redis } from "./support/redis.js";

const folder = scratchFolder();

/** Makes NAME.pem and NAME.key, and gives the path of the first. */
function certify(name, more = "") {
  const request = `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}
    -keyout ${name}.key -out ${name}.pem ${more}`;
  const [command, ...args] = request.trim().split(/\s+/);
  execFileSync(command, args, { cwd: folder, stdio: "pipe" });
  return join(folder, `${name}.pem`);
}

const [authority, stranger] = [certify("authority"), certify("stranger")];

/** `names` are those on its certificate. */
async function secureRedis(t, names) {
  const name = `redis-${await freePort()}`;
  certify(name, `-CA authority.pem -CAkey authority.key -addext subjectAltName=${names}`);
  const port = await freePort();
  const settings = `tls-port ${port}\ntls-auth-clients no
    tls-cert-file ${folder}/${name}.pem\ntls-key-file ${folder}/${name}.key`;
  const redis = await Redis.start({ settings });
  t.after(() => redis.kill());
  const at = (host) =>
    redis.url.replace("redis:", "rediss:").replace(`127.0.0.1:${redis.port}`, `${host}:${port}`);
  return { redis, at };
}

test("nodes play over TLS, by name or by address, and come back after Redis restarts", async (t) => {
  const { redis, at } = await secureRedis(t, "DNS:localhost,IP:127.0.0.1");
  const first = await serve(t, { store: at("localhost"), flags: ["--redis-ca", authority] });
  // OpenSSL's own variable stands in for the system's authorities.
  const second = await serve(t, { store: at("127.0.0.1"), env: { SSL_CERT_FILE: authority } });
  const [ada, bo] = await race(first.api, { round_seconds: 600 });
  const stream = await bo.via(second.api).follow();
  await ada.guess("geese");
  assert.equal((await stream.next("guess")).colours, "BBBGG");

  await redis.restart();
  await eventually(async () => (await ada.tryGuess("those", { round: 1, row: 2 })).status === 200);
  assert.ok((await stream.next("guess")).solved);
  stream.close();
  assert.match(first.output(), /storing in rediss:\/\/localhost/);
  assert.doesNotMatch(first.output(), /sesame/);
});

test("a wrong certificate is refused with its fault, before the password is sent", async (t) => {
  const { redis, at } = await secureRedis(t, "DNS:elsewhere.test");
  const { at: atRightName } = await secureRedis(t, "DNS:localhost");
  const logins = async () => (await redis.ask("INFO", "commandstats")).match(/cmdstat_auth:calls=(\d+)/)[1];
  const before = Number(await logins());
  await refusesToStart(
    ["--store", at("localhost"), "--redis-ca", authority],
    /certificate is refused: hostname mismatch/,
  );
  await refusesToStart(
    ["--store", at("127.0.0.1"), "--redis-ca", authority],
    /certificate is refused: IP address mismatch/,
  );
  assert.equal(Number(await logins()), before + 1, "only the second look logged in");
  for (const trust of [[], ["--redis-ca", stranger]])
    await refusesToStart(["--store", atRightName("localhost"), ...trust], /certificate is refused: .*issuer/);
});

test("a Redis without TLS, and a file without certificates, are named", async (t) => {
  const { redis, at } = await secureRedis(t, "DNS:localhost");
  await refusesToStart(["--store", redis.url.replace("redis:", "rediss:")], /TLS/);
  await refusesToStart(["--store", redis.url, "--redis-ca", authority], /--redis-ca needs .*rediss:/);
  for (const file of [join(folder, "absent.pem"), join(folder, "authority.key")])
    await refusesToStart(["--store", at("localhost"), "--redis-ca", file], /cannot read certificates from/);
});
