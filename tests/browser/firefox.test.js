import assert from "node:assert/strict";
import { it } from "node:test";
import { serve } from "../support/scenes.js";
import { launchFirefox } from "./support/firefox.js";
import { nextGuess } from "./support/game.js";
import { becomes } from "./support/visitor.js";

const texts = (page, selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
const press = (page, name) => page.locator(`button::-p-text(${name})`).click();

/** The player's answered rows, as `{word, colours}`. */
const guesses = (page) =>
  page.$$eval(".own .row", (rows) =>
    rows
      .map((row) => ({
        word: row.textContent.toLowerCase(),
        colours: [...row.children].map(({ dataset }) => dataset.colour ?? "").join(""),
      }))
      .filter(({ colours }) => colours),
  );

/** The width of the smallest of these, or 0 if one is off the screen. */
const smallestShown = (page, selector) =>
  page.$$eval(selector, (all) => {
    const boxes = all.map((element) => element.getBoundingClientRect());
    const shown = ({ left, top, right, bottom }) =>
      left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return boxes.length > 0 && boxes.every(shown) ? Math.min(...boxes.map(({ width }) => width)) : 0;
  });

/** Puppeteer would click whatever covers it, such as the button that is docked at the bottom. */
async function clickInMiddle(page, selector, options) {
  const element = await page.waitForSelector(selector);
  await element.evaluate((found) => found.scrollIntoView({ block: "center" }));
  await element.click(options);
}

async function setNumber(page, label, value) {
  await clickInMiddle(page, `input[aria-label="${label}"]`, { count: 3 });
  await page.keyboard.type(String(value));
  await page.keyboard.press("Tab");
}

it("a game is played in Firefox, from the home page to the podium, with a television", async (t) => {
  const firefox = await launchFirefox(t);
  const { url } = await serve(t);
  const faults = [];
  async function open(path, viewport) {
    const page = await (await firefox.createBrowserContext()).newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport(viewport);
    await page.goto(`${url}/${path}`);
    return page;
  }

  const ada = await open("", { width: 390, height: 844 });
  await ada.locator(".ways-in > form input").fill("Ada");
  await press(ada, "Create a game");
  for (const fold of ["Change the rules", "More rules"])
    await clickInMiddle(ada, `summary::-p-text(${fold})`);
  const rules = { Rounds: 1, "Seconds a round": 600, Guesses: 12 };
  for (const [label, value] of Object.entries(rules)) await setNumber(ada, label, value);
  const [code] = await texts(ada, ".code");
  const tv = await open(`tv/${code}`, { width: 1920, height: 1080 });
  await becomes(() => texts(tv, ".chip .name"), ["Ada"]);

  await ada.bringToFront();
  await press(ada, "Start the race");
  await ada.waitForSelector(".keyboard");
  await tv.waitForSelector(".arena");
  await becomes(async () => (await smallestShown(ada, ".own .tile, .key")) >= 30, true);
  await becomes(async () => (await smallestShown(tv, ".arena .tile")) >= 50, true);

  await ada.click('button[aria-label="Menu"]');
  await ada.waitForSelector("dialog[open]");
  await ada.evaluate(() => history.back());
  await ada.waitForSelector("dialog", { hidden: true });

  for (let rows = []; await ada.$(".keyboard"); rows = await guesses(ada)) {
    await ada.keyboard.type(nextGuess(rows));
    await ada.keyboard.press("Enter");
    await becomes(async () => (await guesses(ada)).length > rows.length || !(await ada.$(".keyboard")), true);
  }
  for (const page of [ada, tv]) {
    await page.waitForSelector(".podium");
    assert.match((await texts(page, ".podium h1"))[0], /Ada.? wins/);
  }
  assert.deepEqual(await texts(tv, ".lane .score"), await texts(ada, ".lane .score"));
  assert.deepEqual(faults, []);
});
