// Runs the test files given, with Node's usual report, which ends with the failures, and after it the one count.
// Unlike `node --test`, this starts them in the order given.
import { availableParallelism } from "node:os";
import { pipeline } from "node:stream/promises";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const counts = {};
let failedHooks = 0; // Node counts no failure for the hook of a suite.

async function* withoutSummary(events) {
  for await (const event of events) {
    if (event.type === "test:fail") {
      process.exitCode = 1;
      const { type, error } = event.data.details;
      if (type === "suite" && error.failureType === "hookFailed") failedHooks += 1;
    }
    const isSummary = event.type === "test:diagnostic" && event.data.file === undefined;
    const [, name, count] = (isSummary && event.data.message.match(/^(\w+) ([\d.]+)$/)) || [];
    if (name) counts[name] = Number(count);
    else yield event;
  }
}

// One file more than there are cores, as a game spends some of its time waiting.
const events = run({ files: process.argv.slice(2), concurrency: availableParallelism() + 1 });
await pipeline(events, withoutSummary, new spec(), process.stdout, { end: false });

const { pass, fail, cancelled, skipped, duration_ms } = counts;
const failed = fail + cancelled + failedHooks;
console.log(`\n${pass} passed, ${failed} failed, ${skipped} skipped, in ${Math.round(duration_ms / 1000)} s`);
if (!(pass > 0)) process.exitCode = 1;
