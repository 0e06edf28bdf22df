// A real Redis with a password, whose data lives in a database other than the first.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import net from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { freePort, startProgram } from "../../proxies/support/programs.js";
import { eventually } from "../../support/scenes.js";
import { scratchFolder } from "../../support/server.js";

/** Its last part needs escaping in a URL. */
export const password = "open-sesame@/:%";
const database = 3;

export class Redis {
  /** Unless it is `durable`, it comes back with what it held at the last SAVE, or with nothing. */
  static async start({ durable = true, env, settings = "" } = {}) {
    const redis = Object.assign(new Redis(), { env });
    const folder = scratchFolder();
    redis.port = await freePort();
    redis.file = join(folder, "redis.conf");
    writeFileSync(
      redis.file,
      `bind 127.0.0.1\nport ${redis.port}\ndir ${folder}\nrequirepass ${password}
      masterauth ${password}\nrepl-diskless-sync-delay 0\nsave ""\nappendonly ${durable ? "yes" : "no"}\nappendfsync no\n${settings}\n`,
    );
    await redis.restart();
    return redis;
  }

  get url() {
    return `redis://:${encodeURIComponent(password)}@127.0.0.1:${this.port}/${database}`;
  }

  async restart() {
    await this.kill();
    this.process = await startProgram(process.env.REDIS_SERVER ?? "redis-server", [this.file], this);
    await eventually(async () => (await this.ask("PING")) === "PONG");
  }

  /** Becomes a replica of `primary`, and waits for its data. */
  async follow(primary) {
    await this.ask("REPLICAOF", "127.0.0.1", primary.port);
    await eventually(async () => (await primary.ask("INFO", "replication")).includes("state=online"));
  }

  kill() {
    return this.process?.stop();
  }

  /** One command's answer, as redis-cli prints it. */
  async ask(...command) {
    const where = ["-h", "127.0.0.1", "-p", this.port, "-n", database];
    const env = { ...process.env, REDISCLI_AUTH: password };
    const { stdout } = await promisify(execFile)("redis-cli", [...where, ...command].map(String), { env });
    return stdout.trim();
  }
}

/** Stands for a host name: `leadTo` changes where new connections go, and leaves open ones alone. */
export async function movableAddress(t, redis) {
  let { port } = redis;
  const relay = net.createServer((node) => pipeline(node, net.connect(port, "127.0.0.1"), node, () => {}));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  return {
    url: redis.url.replace(`:${port}/`, `:${relay.address().port}/`),
    leadTo(other) {
      port = other.port;
    },
  };
}
