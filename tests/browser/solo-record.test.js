import assert from "node:assert/strict";
import { test } from "node:test";
import { readRecord, withResult } from "../../static/solo/record.js";
import { dailyStreakAt, withEarlyWins, withLocalDays } from "../../static/solo/streak.js";

process.env.TZ = "UTC";

const win = (id, more) => ({ id, word: "owl", rows: ["BBY", "GGG"], ms: 9_000, at: 1, ...more });
const loss = (id, more) => win(id, { rows: Array(5).fill("BBB"), ...more });
const recordOf = (...results) => results.reduce(withResult, readRecord(null));

test("a record in the first stored format reads back whole", () => {
  const stored = {
    recent: [{ id: "2031-03-01/2", word: "ox", rows: ["GG"], ms: 900, at: 1930132800000, day: "2031-03-01" }],
    tallies: { 2: { played: 3, wins: [1, 0, 1, 0, 0], fastestMs: 900 } },
    streak: { now: 1, best: 2 },
    dailyStreak: { now: 3, best: 4 },
    lastDaily: 22339,
  };
  const record = readRecord(stored);
  assert.deepEqual(
    { ...record, tallies: { 2: record.tallies[2] } },
    { ...stored, tallies: { 2: { ...stored.tallies[2], wins: [1, 0, 1, 0, 0, 0] } } },
  );
});

test("damage costs only the part that is damaged", () => {
  const sound = recordOf(win("a"));
  const recent = [
    null,
    7,
    { word: "owl" },
    win("b", { day: "2031-13-45" }),
    win("c", { at: 9e15 }),
    ...sound.recent,
  ];
  assert.deepEqual(
    readRecord({ ...sound, recent, tallies: { ...sound.tallies, 5: { wins: "x", played: -1 } } }),
    sound,
  );
  for (const junk of ["text", 7, [], { recent: {}, streak: { now: "1" } }])
    assert.deepEqual(readRecord(junk), recordOf());
});

test("the history is bounded, and the totals and bests outlast it", () => {
  const record = recordOf(win("quick", { ms: 5 }), ...Array.from({ length: 150 }, (_, n) => win(String(n))));
  assert.equal(record.recent.length, 100);
  assert.deepEqual(record.tallies[3], { played: 151, wins: [0, 151, 0, 0, 0, 0], fastestMs: 5 });
});

test("a result counts once, and a loss ends the streak and sets no best", () => {
  const record = recordOf(win("a"), win("a"), win("b"), loss("c", { ms: 1 }));
  assert.deepEqual(
    [record.streak, record.tallies[3].played, record.tallies[3].fastestMs],
    [{ now: 0, best: 2 }, 3, 9_000],
  );
});

test("the daily streak counts days, and lapses after a day without a solved word", () => {
  const on = (day, id = day) => win(id, { day: `2031-03-0${day}` });
  const record = recordOf(on(1), on(2), on(2, "another length"), loss("x", { day: "2031-03-03" }), on(4));
  assert.deepEqual(record.dailyStreak, { now: 1, best: 2 });
  assert.equal(dailyStreakAt(record, Date.UTC(2031, 2, 5, 23, 59)), 1);
  assert.equal(dailyStreakAt(record, Date.UTC(2031, 2, 6)), 0);
});

test("a word solved before its day counts when the day comes, in its place", () => {
  const on = (day, more) => win(String(day), { day: `2031-03-0${day}`, ...more });
  const ahead = recordOf(on(1), on(3, { early: true }));
  assert.equal(withEarlyWins(ahead, "2031-03-02").dailyStreak.now, 1);
  assert.equal(withEarlyWins(withResult(ahead, on(2)), "2031-03-03").dailyStreak.now, 3);
  assert.equal([on(2), on(4)].reduce(withResult, ahead).dailyStreak.now, 4);
  assert.equal(withResult(ahead, on(4)).dailyStreak.now, 2);
});

test("a streak in UTC's days stands for as long as either calendar lets it", (t) => {
  process.env.TZ = "Australia/Sydney";
  t.after(() => Object.assign(process.env, { TZ: "UTC" }));
  const march = (time) => Date.parse(`2031-03-${time}+11:00`);
  const streak = (solvedAt, time) => {
    const record = recordOf(win("a", { day: "2031-03-06", at: march(solvedAt) }));
    return dailyStreakAt(withLocalDays(record, march(time)), march(time));
  };
  assert.deepEqual([streak("07T08:00", "08T23:59"), streak("07T08:00", "09T00:00")], [1, 0]);
  assert.deepEqual([streak("06T20:00", "08T10:59"), streak("06T20:00", "08T11:00")], [1, 0]);
  assert.equal(streak("10T20:00", "11T20:00"), 0);
});
