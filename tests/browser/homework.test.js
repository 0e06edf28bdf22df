// Homework: set from the waiting room, done by a class, and read through the private link.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { eventually, inParallel } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import {
  accept,
  attempt,
  copiedDuring,
  idIn,
  reachRound,
  sitOutCountdown,
  tableOf,
} from "./support/challenges.js";
import { assertAccessible } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const DAY_MS = 86_400_000;
const dayFromNow = (days) =>
  new Date(Date.now() + days * DAY_MS).toLocaleDateString("sv", { timeZone: "Asia/Tokyo" });

async function linesFrom(visitor, button) {
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(button)]);
  return (await readFile(await download.path(), "utf8")).trim().split("\r\n").slice(1);
}

async function openForm(teacher) {
  await teacher.menu();
  await teacher.press("Set as homework");
  await teacher.waitFor(".homework-form");
}

async function setHomework(teacher, day) {
  await teacher.page.getByLabel("Last day to play").fill(day);
  await teacher.page.getByRole("button", { name: "Make the links" }).dblclick();
  await teacher.sees(/The homework is set/, "dialog");
  return [
    await copiedDuring(teacher, () => teacher.press("Copy pupils’ link")),
    await copiedDuring(teacher, () => teacher.press("Copy private link")),
  ];
}

describe("homework", () => {
  const setUp = useBrowser();

  it("is set from a list, done by 200, and read on another device after it has closed", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { api, visit, seatOf } = await setUp(t, { clock });
    const teacher = await visit({ timezoneId: "Asia/Tokyo" });
    await teacher.create("Ms Ito");
    const host = await seatOf(teacher);
    await host.supply(["those"]);
    await host.configure({ rounds: 2, round_seconds: 600 });
    await openForm(teacher);
    await teacher.sees(/2 rounds of 600 s/, "dialog .rules");
    await teacher.press("Make the links");
    await teacher.sees(/2 rounds/, "dialog .problem");
    await host.supply(["those", "frog"]);
    await teacher.page.getByLabel("Last day to play").fill(dayFromNow(-1));
    await teacher.press("Make the links");
    await teacher.sees(/^Pick a day from/, "dialog .problem");
    await assertAccessible(teacher, "the form");
    const lastDay = dayFromNow(3);
    const [link, privateLink] = await setHomework(teacher, lastDay);
    const id = idIn(link);
    const token = new URLSearchParams(new URL(privateLink).hash.slice(1)).get("token");
    assert.ok(!(await teacher.page.content()).includes(token));
    await assertAccessible(teacher, "the links");
    const { expires_at } = await tableOf(api, id);
    assert.equal(expires_at, Date.parse(`${lastDay}T23:59:59+09:00`));

    const pupils = await inParallel(199, (n) => attempt(api, id, `Pupil ${n + 1}`));
    for (const round of [1, 2]) {
      const playing = round === 1 ? pupils : pupils.slice(1);
      await reachRound(clock, playing, round);
      const [answer, miss] =
        (await playing[0].snapshot()).word_length === 5 ? ["those", "geese"] : ["frog", "flag"];
      await inParallel(playing.length, async (n) => {
        if (n % 3) await playing[n].guess(miss);
        await playing[n].guess(answer);
      });
    }
    await eventually(async () => (await tableOf(api, id)).table.length === 199);

    // On the teacher's own screen, which may be a projector, the pupils' link tells nothing either.
    await teacher.page.goto(link);
    await teacher.sees(/197 others played/);
    assert.doesNotMatch((await teacher.texts("main"))[0], /frog|geese/i);
    await teacher.page.getByRole("link", { name: "See the results" }).click();
    await teacher.sees(/199 players have played, 198 to the end/);
    await teacher.waitFor(".recap-boards .racer");
    await assertAccessible(teacher, "the results on a laptop");

    // The last pupil begins just in time, and ends after the closing.
    clock.advance(expires_at - 2000 - clock.now());
    const zoe = await visit(devices.phone);
    await zoe.page.goto(link);
    await accept(zoe, "Zoë <b>");
    for (const ms of [3000, 6000]) {
      await sitOutCountdown(clock, zoe, ms);
      await zoe.page.reload();
      await zoe.waitFor(".keyboard");
      await assertAccessible(zoe, "a race with 20 ghosts");
      await zoe.guess(
        (await zoe.page.locator(".own .row:first-child .tile").count()) === 5 ? "those" : "frog",
      );
    }
    await zoe.sees(/^You’re \w+ of 200$/, "h1");
    await zoe.press("Show all 200 players");
    await becomes(() => zoe.page.locator(".lane").count(), 200);
    await teacher.press("Refresh");
    await teacher.sees(/200 players have played/, "main");

    clock.advance(20 * DAY_MS);
    const elsewhere = await visit(devices.smallPhone);
    await elsewhere.page.goto(link);
    await elsewhere.sees("This challenge has closed", "h1");
    await elsewhere.page.goto(privateLink.slice(0, -3));
    await elsewhere.sees("This private link doesn’t work", "h1");
    await elsewhere.page.goto(privateLink);
    await elsewhere.sees("Homework results", "h1");
    assert.equal(elsewhere.page.url(), `${link}#results`);
    await elsewhere.page.reload();
    await elsewhere.press("By name");
    await becomes(
      () => elsewhere.texts(".register tbody th"),
      [...pupils.map((_, n) => `Pupil ${n + 1}`), "Zoë <b>"],
    );
    await becomes(async () => (await elsewhere.texts(".report strong")).sort(), ["frog", "those"]);
    await assertAccessible(elsewhere, "the results on a small phone");
    const fits = ({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth;
    assert.ok(await elsewhere.page.locator(".register").evaluate(fits));
    assert.equal((await linesFrom(elsewhere, "Results as CSV")).length, 200);
    assert.equal((await linesFrom(elsewhere, "Report as CSV")).length, 2);
    assert.ok(!(await elsewhere.page.evaluate(() => JSON.stringify(localStorage))).includes(token));
  });

  it("needs no list, is the host's alone, and can be found again", async (t) => {
    const { visit } = await setUp(t);
    const teacher = await visit({ ...devices.smallPhone, timezoneId: "Asia/Tokyo" });
    const pupil = await (await visit()).join(await teacher.create("Ms Ito"), "Bo");
    await pupil.menu();
    assert.doesNotMatch((await pupil.texts("dialog"))[0], /homework/);
    await openForm(teacher);
    const [link] = await setHomework(
      teacher,
      await teacher.page.getByLabel("Last day to play").getAttribute("max"),
    );
    await pupil.page.goto(`${link}#results`);
    await pupil.sees(/Nobody has played yet.*5 letters/);

    await teacher.page.reload();
    await openForm(teacher);
    await teacher.unfold("Earlier homework");
    await assertAccessible(teacher, "the form on a small phone");
    await teacher.page.goto(
      await teacher.page.getByRole("link", { name: /^Homework, set/ }).getAttribute("href"),
    );
    await teacher.sees(/Homework results.*Nobody has played yet/, "main");
    await assertAccessible(teacher, "results of nobody");
  });
});
