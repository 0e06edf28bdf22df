// Moves the real binary's wall and monotonic clocks with libfaketime, so that no test sleeps through a deadline.
import { existsSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./server.js";

const shim = (name) => fileURLToPath(new URL(`../../build/test/tests/lib${name}.so`, import.meta.url));
const realTimerfd = shim("real_timerfd");

function librariesToPreload() {
  const roots = ["/usr/lib", "/usr/lib64", "/usr/local/lib"].filter(existsSync);
  const folders = [...roots, ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  const library = folders.map((folder) => join(folder, "faketime/libfaketimeMT.so.1")).find(existsSync);
  if (!library) throw new Error("These tests need libfaketime (Debian: apt-get install libfaketime).");
  if (!existsSync(realTimerfd)) throw new Error(`${realTimerfd} is missing; ./dev test api builds it.`);
  return `${realTimerfd} ${library}`;
}

/**
 * A clock for any number of servers: `startServer({ env: clock.env })`, then `clock.advance(30_000)`.
 * It starts at the Unix time `at` (ms) and runs, or with `frozen` moves only when told to.
 * A server sees the new time on its next request, or by itself within a real second.
 * With `bySleeping` its jumps leave the monotonic clock behind, as a machine's sleep does.
 */
export function fakeClock({ frozen = false, at, bySleeping = false } = {}) {
  const file = join(scratchFolder(), "now");
  const start = Date.now();
  let offset = at === undefined ? 0 : at - start;
  let writes = 0;
  const now = () => (frozen ? start : Date.now()) + offset;

  function write() {
    // libfaketime reads the fraction as a double. A growing surplus of nanoseconds keeps the time between
    // any two readings from rounding down to the millisecond before.
    const surplus = String(++writes * 10).padStart(6, "0");
    const standing = new Date(now()).toISOString().replace("T", " ").replace("Z", surplus);
    const running = `${offset < 0 ? "" : "+"}${(offset / 1000).toFixed(3)}`;
    writeFileSync(`${file}.next`, `${frozen ? standing : running}\n`);
    renameSync(`${file}.next`, file);
  }
  write();

  return {
    env: {
      LD_PRELOAD: `${bySleeping ? shim("sleeping_machine") : ""} ${librariesToPreload()}`.trim(),
      FAKETIME_TIMESTAMP_FILE: file,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "0",
      NO_FAKE_STAT: "1",
      TZ: "UTC",
      ASAN_OPTIONS: [process.env.ASAN_OPTIONS, "verify_asan_link_order=0"].filter(Boolean).join(":"),
    },
    now,
    advance(ms) {
      offset += ms;
      write();
    },
  };
}
