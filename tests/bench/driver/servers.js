// The servers under test, each on loopback and on the server's core.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { cores } from "./processes.js";

/**
 * @typedef {import("./processes.js").Program} Program
 * @typedef {import("./trial.js").Trial} Trial
 * @typedef {{program: Program, port: number, isRelay: boolean, metricsPort?: number, store?: Program, nodes?: Server[]}} Server
 */

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** The body of a 200. @param {number} port @param {string} path @returns {Promise<string>} */
export async function fetchText(port, path) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, agent: false }), "response");
  let body = "";
  for await (const text of response.setEncoding("utf8")) body += text;
  if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}: ${body}`);
  return body;
}

/** One of wordrace's counters. @param {Server} server @param {string} name */
export async function counter(server, name) {
  const metrics = await fetchText(server.metricsPort, "/metrics");
  return Number(metrics.match(new RegExp(`^wordrace_${name}_total (\\S+)`, "m"))[1]);
}

/** @param {Trial} trial @param {string} store @returns {Promise<Server>} */
export async function startWordrace(trial, store) {
  const flags = "--host 127.0.0.1 --port 0 --metrics-port 0 --threads 1 --no-rate-limits".split(" ");
  const program = trial.start(cores.server, trial.options.binary, [...flags, "--store", store]);
  const [, metricsPort, port] = await program.printed(/Metrics: \S+:(\d+)\/metrics\s+Local: +\S+:(\d+)\n/);
  return { program, port: Number(port), metricsPort: Number(metricsPort), isRelay: false };
}

/** Redis shares the generator's core, so that the server has its own as it would in a cluster. */
async function startOnRedis(/** @type {Trial} */ trial) {
  const port = await freePort();
  const flags = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", trial.folder];
  const store = trial.start(cores.generator, "redis-server", flags);
  await store.printed(/Ready to accept connections/);
  const url = `redis://127.0.0.1:${port}`;
  return { ...(await startWordrace(trial, url)), store, url };
}

/** All its nodes share the server's core. @param {number} size */
const cluster = (size) => async (/** @type {Trial} */ trial) => {
  const first = await startOnRedis(trial);
  const nodes = [first];
  while (nodes.length < size) nodes.push(await startWordrace(trial, first.url));
  return { ...first, nodes };
};

const nginxConfiguration = (/** @type {number} */ port) => `
load_module /usr/lib/nginx/modules/ngx_nchan_module.so;
daemon off;
pid nginx.pid;
error_log stderr notice;
worker_processes 1;
worker_rlimit_nofile 20000;
events { worker_connections 19000; }
http {
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path .;`).join(" ")}
  client_body_buffer_size 16k;
  keepalive_requests 1000000000;
  keepalive_timeout 150s;
  tcp_nodelay on;
  nchan_message_buffer_length 128;
  server {
    listen 127.0.0.1:${port} backlog=4096 sndbuf=64k;
    location = /healthz { return 204; }
    location = /recap {
      set $kilobyte ${"x".repeat(1000)};
      return 200 ${"$kilobyte".repeat(5)};
    }
    location = /pub {
      nchan_publisher http;
      nchan_channel_id $arg_id;
    }
    location = /sub {
      nchan_subscriber eventsource;
      nchan_channel_id $arg_id;
      nchan_eventsource_event guess;
    }
  }
}
`;

async function startNchan(/** @type {Trial} */ trial) {
  const port = await freePort();
  const path = join(trial.folder, "nginx.conf");
  writeFileSync(path, nginxConfiguration(port));
  const program = trial.start(cores.server, "/usr/sbin/nginx", [
    "-e",
    "stderr",
    "-p",
    trial.folder,
    "-c",
    path,
  ]);
  await program.printed(/start worker process \d+/);
  return { program, port, isRelay: true };
}

async function startFloor(/** @type {Trial} */ trial) {
  const port = await freePort();
  const program = trial.start(cores.server, join(trial.options.tools, "bench_floor"), [port]);
  await program.printed(/listening/);
  return { program, port, isRelay: true };
}

/** @type {Record<string, (trial: Trial) => Promise<Server>>} */
export const servers = {
  memory: (trial) => startWordrace(trial, "memory"),
  sqlite: (trial) => startWordrace(trial, `sqlite:${join(trial.folder, "wordrace.sqlite")}`),
  redis: startOnRedis,
  nodes1: cluster(1),
  nodes3: cluster(3),
  nodes8: cluster(8),
  busy3: cluster(3),
  nchan: startNchan,
  floor: startFloor,
};

/** @type {Record<string, string>} */
export const titles = {
  memory: "wordrace, memory store",
  sqlite: "wordrace, SQLite",
  redis: "wordrace, Redis",
  nchan: "Nchan",
  floor: "floor",
};
