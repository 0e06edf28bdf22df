// Plays the solo page and keeps what it stored: `node tests/data/make-solo-sample.js NAME`. `solo-1.storage` was made
// by the first release and stays as it is, since every later page must read it. Its tokens open with the key in
// `format-1.sqlite`.
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser, named } from "../browser/support/browser.js";
import { pickLength, ready, wordOf } from "../browser/support/solo.js";
import { Visitor } from "../browser/support/visitor.js";
import { Client } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { scratchFolder, startServer } from "../support/server.js";

const DAY = 86_400_000;

/** Each plays at an hour when their date is not UTC's, from Wednesday 5 to Friday 7 March. */
const firstVisits = {
  "America/Los_Angeles": Date.parse("2031-03-05T19:00-08:00"),
  "Australia/Sydney": Date.parse("2031-03-05T08:00+11:00"),
};

async function play(browser, timezoneId, at) {
  const file = join(scratchFolder(), "sample.sqlite");
  copyFileSync(new URL("format-1.sqlite", import.meta.url), file);
  const clock = fakeClock({ at });
  const server = await startServer({ store: `sqlite:${file}`, env: clock.env });
  const api = new Client(server.url);
  const ada = await Visitor.arrive(browser, named(server.url), { timezoneId });

  for (const misses of [0, 4, 2]) {
    if (misses > 0) clock.advance(DAY);
    await ada.page.clock.setFixedTime(clock.now());
    await (await ada.open("solo")).waitFor(".keyboard");
    const word = await wordOf(ada, api);
    for (let miss = 0; miss < misses; miss++) await ada.guess("qqqqq");
    await ada.guess(word);
  }
  await pickLength(ada, 7);
  await ada.guess("qqqqqqq");
  await ada.page.keyboard.type("zz");
  await pickLength(ada, 6);
  await pickLength(ada, 5);
  await ada.press("Practice");
  await ada.waitFor(".keyboard");
  await ready(ada, 5);
  while (await ada.canType()) await ada.guess("qqqqq");
  await ada.press("Daily");
  await ada.menu("Preferences");
  await ada.page.getByLabel("Theme").selectOption("dark");

  const storage = await ada.page.evaluate(() => ({ ...localStorage }));
  await server.stop();
  return { madeAt: clock.now(), storage };
}

const browser = await launchBrowser();
const sample = {};
for (const [zone, at] of Object.entries(firstVisits)) sample[zone] = await play(browser, zone, at);
await browser.close();
const target = new URL(`${process.argv[2]}.storage`, import.meta.url);
writeFileSync(target, `${JSON.stringify(sample, null, 2)}\n`, { flag: "wx" });
