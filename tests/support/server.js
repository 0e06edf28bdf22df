// Starts the real binary on a loopback port, as a host would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const binary =
  process.env.TEST_BINARY ?? fileURLToPath(new URL("../../build/test/wordrace", import.meta.url));

const cleanups = [];
process.on("exit", () => {
  for (const cleanup of cleanups.reverse()) cleanup();
});

/** A new empty folder that goes away with the test process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "wordrace-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Spawns a program that cannot outlive the test process, and keeps what it prints. */
export function launch(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  cleanups.push(() => {
    child.kill("SIGKILL");
    if (!options.env?.FAKETIME_TIMESTAMP_FILE) return;
    // libfaketime removes its shared memory only on a normal exit.
    for (const name of ["faketime_shm", "sem.faketime_sem"]) {
      rmSync(`/dev/shm/${name}_${child.pid}`, { force: true });
    }
  });
  let output = "";
  for (const pipe of [child.stdout, child.stderr]) {
    pipe.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const exited = once(child, "close").then(([code, signal]) => ({ code, signal }));
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const match = output.match(pattern);
        if (!match) return;
        child.stdout.off("data", look);
        child.stderr.off("data", look);
        resolve(match);
      };
      child.stdout.on("data", look);
      child.stderr.on("data", look);
      exited.then(() => reject(new Error(`${command} ended before printing ${pattern}:\n${output}`)), reject);
      look();
    });
  return { child, exited, printed, output: () => output };
}

/**
 * Starts wordrace and waits until it serves. Rate limits are off unless `rateLimits` is set.
 * `wrapper` is a command to run it under, such as ["prlimit", "--nofile=64"].
 */
export async function startServer({
  store = "memory",
  port = 0,
  host = "127.0.0.1",
  threads = 2,
  rateLimits = false,
  flags = [],
  env = {},
  wrapper = [],
} = {}) {
  const [command, ...args] = [...wrapper, binary, "--host", host, "--port", port, "--threads", threads];
  if (store) args.push("--store", store);
  if (!rateLimits) args.push("--no-rate-limits");
  const running = launch(command, [...args, ...flags].map(String), {
    cwd: tmpdir(),
    env: { ...process.env, XDG_STATE_HOME: scratchFolder(), ...env },
  });
  // One that hangs on its way up must fail its test, not hold up the run.
  const watchdog = setTimeout(() => running.child.kill("SIGKILL"), 60_000);
  const [, chosenPort] = await running
    .printed(/Local: +http:\/\/\S+:(\d+)\/?\n/)
    .finally(() => clearTimeout(watchdog));
  return {
    ...running,
    port: Number(chosenPort),
    url: `http://127.0.0.1:${chosenPort}`,
    /** Stops it politely. A sanitizer's report makes the status non-zero, and so fails the test. */
    async stop(signal = "SIGTERM") {
      running.child.kill(signal);
      const { code } = await running.exited;
      if (code !== 0) throw new Error(`wordrace ended with status ${code}:\n${running.output()}`);
    },
    async kill() {
      running.child.kill("SIGKILL");
      await running.exited;
    },
  };
}
