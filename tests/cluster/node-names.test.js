// How the shipped HAProxy configuration finds nodes by name. `localhost` stands for a name in /etc/hosts.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { freePort, shipped, startProgram } from "../proxies/support/programs.js";
import { Client, expect } from "../support/client.js";
import { eventually, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { startNameServer } from "./support/name-server.js";

async function startBalancer(t, { nodePort, dnsPort, env, more = "" }) {
  const port = await freePort();
  const file = join(scratchFolder(), "haproxy.cfg");
  const text = shipped("haproxy.cfg", {
    "bind :8080": `bind 127.0.0.1:${port}`,
    // Without `hold`, HAProxy takes 30 s to believe that DNS lacks a name.
    "parse-resolv-conf": `nameserver test 127.0.0.1:${dnsPort}\n hold nx 100ms`,
    ...Object.fromEntries([1, 2, 3].map((n) => [`node${n}:8080`, `ipv4@localhost:${nodePort}`])),
  });
  writeFileSync(file, text + more);
  const running = await startProgram("haproxy", ["-db", "-f", file], { port, env });
  t.after(() => running.stop());
  return { ...running, api: new Client(`http://127.0.0.1:${port}`) };
}

test("a node that only /etc/hosts names stays in use", async (t) => {
  const node = await serve(t);
  const balancer = await startBalancer(t, {
    nodePort: node.port,
    dnsPort: await startNameServer(t),
    // Shows when a node that follows DNS is dropped.
    more: `backend witness\n server witness ipv4@localhost:${node.port} resolvers names\n`,
  });
  await balancer.printed(/witness is going DOWN for maintenance/);
  await expect(200, balancer.api.call("GET", "/healthz"));
  assert.doesNotMatch(balancer.output(), /node\d is going DOWN/);
});

test("with FOLLOW_DNS, as in the Compose file, a node is found at its new address", async (t) => {
  assert.match(shipped("compose.cluster.yaml", {}), /FOLLOW_DNS: "1"/);
  const node = await serve(t, { host: "127.0.0.2" });
  const balancer = await startBalancer(t, {
    nodePort: node.port,
    dnsPort: await startNameServer(t, "127.0.0.2"),
    env: { FOLLOW_DNS: "1" },
  });
  await balancer.printed(/node\d changed its IP from '?127\.0\.0\.1'? to '?127\.0\.0\.2/);
  await eventually(async () => (await balancer.api.call("HEAD", "/healthz")).status === 200);
});
