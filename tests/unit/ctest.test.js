// Runs each of CTest's tests, so that they are counted with the rest.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { describe, test } from "node:test";
import { binary, launch } from "../support/server.js";

const ctest = ["--test-dir", dirname(binary)];
const { tests } = JSON.parse(execFileSync("ctest", [...ctest, "--show-only=json-v1"]));

describe("C++", { concurrency: true }, () => {
  assert.ok(tests.length > 0);
  for (const { name } of tests) {
    test(name, async (t) => {
      const run = launch("ctest", [...ctest, "--verbose", "--no-tests=error", "--tests-regex", `^${name}$`]);
      assert.equal((await run.exited).code, 0, run.output());
      for (const line of run.output().match(/(test cases|assertions): .*/g) ?? []) t.diagnostic(line);
    });
  }
});
