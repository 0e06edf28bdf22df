// What a host can do, all of it from the page.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

async function editPlayer(host, name) {
  await host.page.locator("button.chip", { hasText: name }).last().click();
  await host.page.getByRole("dialog", { name: /^Edit/ }).waitFor();
}

async function pasteWords(host, text) {
  await host.page.getByLabel("Paste words").fill(text);
  await host.press("Use these words");
}

describe("hosting", () => {
  const setUp = useBrowser();

  it("has a control for every setting, and shows a refusal with its range", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    const seat = await seatOf(ada);
    const settings = async () => (await seat.snapshot()).settings;
    const defaults = await settings();
    await ada.setNumber("Rounds", 99);
    await ada.sees(/rounds.*1.*20/, ".toast");
    await becomes(() => ada.page.getByRole("spinbutton", { name: "Rounds", exact: true }).inputValue(), "5");

    for (const part of ["More rules", "Who may join"]) await ada.unfold(part);
    await ada.page.getByRole("button", { name: "Increase: Rounds" }).click();
    const numbers = {
      "Seconds a round": 45,
      "Seconds between rounds": 0,
      Letters: 12,
      Guesses: 3,
      Seats: 200,
    };
    for (const [label, value] of Object.entries(numbers)) await ada.setNumber(label, value);
    await seat.supply(["those"]);
    const choice = (name) => ada.page.getByRole("combobox", { name });
    for (const name of [
      "Clues",
      "Accents",
      "Mode",
      "Vocabulary",
      "Scoring",
      "Latecomers",
      "Teams",
      "The crowd",
    ])
      await choice(name).selectOption({ index: 1 });
    await choice("Language").selectOption("de");
    await ada.page.getByLabel("Family-friendly").click();
    for (const label of [
      "Hard mode",
      "Random opener",
      "Any letters",
      "Lock the game",
      "Generated names",
      "Peeking",
      "Keep this room",
    ]) {
      await ada.page.getByLabel(label).click();
    }
    const wanted = {
      rounds: 6,
      round_seconds: 45,
      pause_seconds: 0,
      word_length: 12,
      max_guesses: 3,
      max_players: 200,
      hard_mode: true,
      any_guess: true,
      vocabulary: "easy",
      scoring: "guesses",
      mode: "knockout",
      late_join: "now",
      random_opener: true,
      generated_names: true,
      locked: true,
      language: "de",
      accents: "exact",
      clues: "at_start",
      family_friendly: false,
      teams: 2,
      peek: true,
      keep: true,
      crowd: "own_word",
    };
    await becomes(settings, wanted);
    await seat.call("DELETE", "/words");
    for (const name of Object.keys(defaults)) assert.notEqual(wanted[name], defaults[name], name);
    await ada.press("Start the race");
    await ada.sees(/two|2/, ".toast");
  });

  it("puts a refused number back, even when the refusal comes before the next frame", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    const rounds = ada.page.getByRole("spinbutton", { name: "Rounds", exact: true });
    await ada.page.evaluate(() => {
      window.heldFrames = [];
      window.requestAnimationFrame = (draw) => window.heldFrames.push(draw);
    });
    await Promise.all([ada.page.waitForResponse("**/settings"), ada.setNumber("Rounds", 99)]);
    // A later request, by whose end the page has read the refusal.
    await ada.page.evaluate(() => fetch("healthz").then((reply) => reply.text()));
    const valueAfterFrame = async () => {
      await ada.page.evaluate(() => window.heldFrames.splice(0).map((draw) => draw()));
      return rounds.inputValue();
    };
    await becomes(valueAfterFrame, "5");
    await ada.setNumber("Rounds", 2.5);
    await becomes(valueAfterFrame, "5");
  });

  it("offers each number over exactly the range that the server takes", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    const seat = await seatOf(ada);
    const labels = {
      rounds: "Rounds",
      round_seconds: "Seconds a round",
      pause_seconds: "Seconds between rounds",
      word_length: "Letters",
      max_guesses: "Guesses",
      max_players: "Seats",
    };
    for (const [name, label] of Object.entries(labels)) {
      const field = ada.page.locator(`input[aria-label="${label}"]`);
      const [min, max] = await field.evaluate(({ min, max }) => [Number(min), Number(max)]);
      const statuses = [];
      for (const value of [min - 1, min, max, max + 1])
        statuses.push((await seat.call("PATCH", "/settings", { [name]: value })).status);
      assert.deepEqual(statuses, [422, 200, 200, 422], name);
    }
  });

  it("pauses, resumes, skips and stops", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    const bo = await (await visit(devices.phone)).join(await ada.create("Ada"), "Bo");
    const seat = await seatOf(ada);
    await seat.configure({ pause_seconds: 60, any_guess: true });
    await begin(seat);
    await ada.waitFor(".keyboard");
    await ada.press("Pause");
    await bo.sees(/Paused by the host/, ".message");
    const left = Math.ceil((await seat.snapshot()).remaining_ms / 1000);
    assert.deepEqual(await bo.texts(".timer"), [
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    ]);
    await bo.enter("qqqqq");
    await ada.press("Resume");
    await bo.sees(/^$/, ".message");
    await bo.page.keyboard.press("Enter");
    await becomes(async () => (await bo.guesses()).length, 1);

    await ada.menu();
    await ada.press("End the round");
    await bo.sees(/Not solved.*Round 2 starts in/s);
    await ada.press("Stop");
    await ada.page.getByRole("button", { name: "Stop the game" }).click();
    await bo.waitFor(".podium");
    await bo.sees(/Waiting for Ada to start/);
  });

  it("renames players, adds and removes bots, and passes the role on when leaving", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit();
    const bo = await (await visit()).join(await ada.create("Ada"), "Bo");
    const rename = async (visitor, from, to) => {
      await editPlayer(visitor, from);
      await visitor.page.getByLabel("Name", { exact: true }).fill(to);
      await visitor.press("Rename");
      await visitor.page.locator("dialog").waitFor({ state: "detached" });
    };
    await rename(bo, "Bo", "Rude");
    await rename(ada, "Rude", "Bea");
    await becomes(() => bo.texts(".chip .name"), ["Ada", "Bea"]);
    assert.equal(await bo.page.locator("button.chip").count(), 0);

    await ada.press("Hard bot");
    await bo.sees(/Hard bot/, ".chip");
    await editPlayer(ada, "Hard bot");
    await ada.press("Remove from the game");
    await ada.page.locator("dialog").waitFor({ state: "detached" });
    await ada.menu();
    await ada.press("Leave the game");
    await ada.page.getByRole("button", { name: "Leave", exact: true }).click();
    await ada.sees(/You left the game/);
    await bo.sees(/You are the host now/);
    await becomes(() => bo.texts(".chip .name"), ["Bea"]);
  });

  it("tells a removed player why, and a lock keeps them out while classmates reconnect", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit();
    const code = await ada.create("Ada");
    const [bo, cy, di] = [await visit(), await visit(), await visit()];
    for (const [name, pupil] of Object.entries({ Bo: bo, Cy: cy, Di: di })) await pupil.join(code, name);
    await di.page.goto("about:blank");
    await ada.unfold("Who may join");
    await ada.page.getByLabel("Lock the game").click();
    for (const name of ["Bo", "Di"]) {
      await editPlayer(ada, name);
      await ada.press("Remove from the game");
      await ada.page.locator("dialog").waitFor({ state: "detached" });
    }
    await bo.sees(/The host removed you/);
    await (await di.open(`join/${code}`)).sees(/While you were away the host removed you/);
    await di.press("Join again");
    await di.sees(/locked this game/, ".notice");
    await cy.page.reload();
    await becomes(() => cy.texts(".chip .name"), ["Ada", "Cy"]);
  });

  it("shows what a word list gave, what it skipped and why, and offers what it needs", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await visit();
    await ada.create("Ada");
    const seat = await seatOf(ada);
    await ada.press("Own list");
    await pasteWords(ada, "1. Planet\n2. ice cream\n3. <b>x</b>\n4. año");
    await becomes(() => ada.texts(".taken li"), ["planet", "año"]);
    const [line, text, reason, , markup] = await ada.texts(".skipped td");
    assert.deepEqual([line, /ice cream/.test(text), /<b>x<\/b>/.test(markup)], ["2", true, true]);
    assert.match(reason, /\w+ \w+/);

    const upload = (name, buffer) =>
      ada.page.getByLabel("Upload").setInputFiles({ name, mimeType: "text/plain", buffer });
    await upload(
      "excel.txt",
      Buffer.from("\ufeffWord\tMeaning\r\nщука\tpike\r\nокунь\tperch\r\n", "utf16le"),
    );
    await becomes(() => ada.texts(".taken li"), ["щука", "окунь"]);
    await ada.press("Use these words");
    await ada.press("Accept any letters");
    await ada.press("Play 2 rounds");
    await upload("excel.csv", Buffer.from("Nr;Word\r\n1;caf\xe9\r\n2;ni\xf1o\r\n", "latin1"));
    await becomes(() => ada.texts(".taken li"), ["café", "niño"]);
    await ada.press("Use these words");
    await upload("book.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\0\0", "latin1"));
    await ada.sees(/CSV/, ".problem");
    await upload("huge.txt", Buffer.alloc(300_000, "word\n"));
    await ada.sees(/over 256 KB/, ".problem");
    const { settings, custom_words } = await seat.snapshot();
    assert.deepEqual([settings.any_guess, settings.rounds, custom_words], [true, 2, 2]);

    await ada.page.reload();
    await ada.press("Own list");
    await becomes(() => ada.texts(".taken li"), ["café", "niño"]);
    await ada.press("Go back to built-in words");
    await becomes(async () => (await seat.snapshot()).custom_words, 0);
  });

  it("runs a class: a host with no board, given names, and scoring by guesses", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const teacher = await (await visit()).open();
    await teacher.unfold("Hosting a class");
    await teacher.page.getByLabel("Host without playing").click();
    await teacher.press("Create a game");
    await teacher.sees(/host, not playing/);
    const seat = await seatOf(teacher);
    await seat.configure({ rounds: 1, generated_names: true, scoring: "guesses", round_seconds: 600 });
    await seat.supply(["those"]);
    const pupil = await (await visit(devices.phone)).join(seat.code);
    await begin(seat);
    await pupil.guess("geese");
    await becomes(() => teacher.rows(".arena"), [{ word: "", colours: "BBBGG" }]);
    assert.equal(await teacher.canType(), false);
    await pupil.guess("those");
    await becomes(() => pupil.texts(".recap-boards .sum dd"), ["275", "275"]);
    await teacher.sees(/^\w+ \w+ wins/, "h1");
  });

  it("keeps names whole and as text, on pages and in the CSV", async (t) => {
    const { visit, lobby } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const host = await lobby();
    const names = ["مريم", "José", "👨‍👩‍👧‍👦", "<b>x</b>", "=1+1"];
    const ada = await (await visit()).open(`join/${host.code}`);
    await ada.knock("\u200b");
    await ada.sees(/name/i, ".problem");
    await ada.knock(names[3]);
    await ada.sees(/You’re in/);
    await host.joinAll(...names.filter((name) => name !== names[3]));
    const tv = await (await visit()).open(`tv/${host.code}`);
    const shown = async (visitor, selector) =>
      (await visitor.texts(selector)).filter((name) => name !== "Host").sort();
    await becomes(() => shown(tv, ".chip .name"), [...names].sort());
    await begin(host);
    await becomes(() => shown(tv, ".racer .name"), [...names].sort());
    await ada.guess("those");
    await host.press("stop");
    await ada.sees(/<b>x<\/b> wins/, "h1");
    assert.deepEqual(await shown(ada, ".lane .name"), [...names].sort());
    for (const { page } of [ada, tv]) assert.equal(await page.locator("b").count(), 0);

    const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Results as CSV")]);
    const csv = await readFile(await download.path(), "utf8");
    assert.equal(download.suggestedFilename(), "wordrace-results.csv");
    for (const name of names) assert.ok(csv.includes(name), name);
    assert.doesNotMatch(csv, /(^|,)"?=1/m);
  });

  it("plays an opener for everyone, and seats the knocked-out and the late in the stands", async (t) => {
    const { round, visit } = await setUp(t);
    const rules = { words: ["those", "chose"], random_opener: true };
    const { ada, host, rivals } = await round({ ...rules, mode: "knockout", rivals: ["Bo", "Cy"] });
    assert.deepEqual(await ada.rows(), [(await host.snapshot()).opener]);
    for (const rival of rivals) if (!(await rival.guess("those")).solved) await rival.guess("chose");
    await host.press("skip");
    await ada.sees(/You’re knocked out/, ".notice");
    await host.press("skip");
    await ada.sees(/You’re knocked out/, ".sideline h1");
    assert.deepEqual(await ada.texts(".arena .name"), ["Bo", "Cy"]);

    const other = (await round(rules)).host;
    const late = await (await visit()).join(other.code, "Di");
    await late.sees(/You play from the next round/);
    await other.press("skip");
    await other.press("skip");
    await late.waitFor(".keyboard");
  });
});
