// Redis on a fake clock. Its keys expire at fixed dates, so a sample must be opened at the time when it was made.
import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Redis } from "./redis.js";

/** Where SAVE writes. @param {Redis} redis */
export const dumpOf = (redis) => join(dirname(redis.file), "dump.rdb");

/** Starts a Redis whose date is that of `clock`: empty, or with the data of the file `sample`. @param {URL} [sample] */
export async function redisOn(clock, sample) {
  // libfaketime deadlocks with Redis's own allocator, so libc's goes ahead of that.
  const env = {
    ...clock.env,
    LD_PRELOAD: `${clock.env.LD_PRELOAD} libc.so.6`,
    FAKETIME_DONT_FAKE_MONOTONIC: "1",
  };
  const redis = await Redis.start({ durable: false, env });
  if (!sample) return redis;
  copyFileSync(sample, dumpOf(redis));
  await redis.restart();
  return redis;
}
