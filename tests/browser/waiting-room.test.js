// Setting a game up: presets, teams, help, faces, readiness and phrases.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const chosenPreset = (visitor) => visitor.page.locator('.presets [aria-pressed="true"]').allInnerTexts();
const edit = (visitor, name) => visitor.page.locator("button.chip", { hasText: name }).click();

describe("the waiting room", () => {
  const setUp = useBrowser();

  it("is set up in one tap, and the host's next game has the same rules", async (t) => {
    const { visit, seatOf } = await setUp(t);
    const ada = await (await visit()).open();
    await ada.press("Create a game");
    await ada.waitFor(".presets");
    assert.equal(await ada.page.getByRole("spinbutton").count(), 0);
    const host = await seatOf(ada);
    const untouched = { language: "es", keep: true, locked: true };
    await host.configure(untouched);

    const rules = {
      Family: /180 s/,
      Party: /90 s/,
      Blitz: /45 s/,
      Classroom: /120 s/,
      Battle: /last one standing/,
    };
    for (const [name, rule] of Object.entries(rules)) {
      await ada.press(name);
      await ada.sees(rule, ".rules");
      assert.match(String(await chosenPreset(ada)), new RegExp(`^\\S+\\s+${name}$`));
    }
    const { settings } = await host.snapshot();
    assert.deepEqual(settings, { ...settings, ...untouched, mode: "battle" });

    for (const title of ["Change the rules", "More rules", "Who may join"]) await ada.unfold(title);
    await ada.sees(/Peeking/, ".rules-form");
    assert.doesNotMatch(String(await ada.texts(".rules-form")), /Rounds|Seconds|Latecomers|opener|Clues/);
    await ada.setNumber("Guesses", 7);
    await ada.sees(/7 guesses/, ".rules");
    assert.deepEqual(await chosenPreset(ada), []);

    await ada.create("Ada");
    const next = (await (await seatOf(ada)).snapshot()).settings;
    assert.deepEqual([next.mode, next.max_guesses, next.keep, next.locked], ["battle", 7, false, false]);
  });

  it("shows teams, help, faces, readiness and phrases on every screen", async (t) => {
    const { visit, seatOf, lobby } = await setUp(t);
    const ada = await visit();
    const code = await ada.create("Ada");
    const host = await seatOf(ada);
    const bo = await (await visit(devices.smallPhone)).join(code, "Bo");
    const tv = await (await visit(devices.tv)).open(`tv/${code}`);
    const sizes = async () =>
      (await tv.texts(".team-group .chips")).map((names) => names.match(/Ada|Bo/g)?.length ?? 0);

    await ada.page.getByLabel("Teams").selectOption("2");
    await becomes(() => tv.texts(".team-group h3"), ["Red team", "Blue team"]);
    await bo.page.getByRole("button", { name: /^Join (Red|Blue)$/ }).click();
    await becomes(async () => (await sizes()).sort(), [0, 2]);
    await ada.press("Deal again");
    await becomes(sizes, [1, 1]);

    await edit(ada, "Bo");
    await ada.page.getByLabel(/^Help/).selectOption("2");
    await tv.sees(/Bo.*help \+2/, ".chip");
    await bo.press("Your face");
    await bo.page.getByRole("button", { name: "🦊" }).click();
    await bo.page.getByLabel(/^Hard mode/).click();
    await tv.sees(/Bo.*hard mode/, ".chip");
    await tv.waitFor('.chip [data-face="🦊"]');
    assert.equal(await bo.page.getByLabel(/^Help/).count(), 0);
    await assertAccessible(bo, "one's own seat");
    await bo.closeDialog();

    await bo.page.getByRole("button", { name: "Ready" }).dblclick();
    await ada.sees(/^Bo is ready\.$/, ".who-is-ready");
    await tv.page.getByRole("img", { name: "ready" }).waitFor();
    await bo.page.getByLabel("Say something").click();
    await assertAccessible(bo, "teams and phrases");
    await bo.press("Good luck!");
    await tv.sees(/Good luck!Bo/, ".reactions");

    await host.joinAll(...Array.from({ length: 28 }, (_, n) => `Pupil ${n}`));
    await host.configure({ teams: 6 });
    await becomes(async () => (await tv.texts(".team-group:last-child .chip")).length, 5);
    await assertFits(tv, ".chip, .rules li");

    const other = await lobby();
    await bo.join(other.code, "Bo");
    assert.equal((await other.snapshot()).players[1].face, "🦊");
  });

  it("is reached from a phone's home page by the code box first, and the daily word is there too", async (t) => {
    const { visit } = await setUp(t);
    const ada = await (await visit(devices.smallPhone)).open("solo");
    await ada.press("Practice");
    await ada.open();
    await ada.waitFor(".home");
    assert.deepEqual(await ada.texts(".home .text-field"), ["Have a code?", "Your name"]);
    await ada.page.getByRole("link", { name: "Daily word" }).click();
    await ada.sees(/^Daily$/, '.solo-options [aria-pressed="true"]');
  });
});
