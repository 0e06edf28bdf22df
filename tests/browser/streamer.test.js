// What a streamer's viewers see: masked letters on the streamer's own screen, and an overlay of their board.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { begin } from "../support/scenes.js";
import { copiedBy } from "./support/clipboard.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { twoWords, wordsOfRound, wordsOnScreen } from "./support/two-words.js";
import { becomes } from "./support/visitor.js";

const masked = (...rows) => rows.map((colours) => ({ word: "", colours }));

async function setMask(visitor, on) {
  await visitor.menu("Preferences");
  await visitor.page.getByRole("dialog").getByLabel("Mask my letters").last().setChecked(on);
  await visitor.closeDialog();
}

/** No tile has a letter and no key a colour, and neither text nor labels have any of `words`. */
async function assertGivesNothingAway({ page }, ...words) {
  assert.equal(await page.locator(".tile:not(:empty), .tile[data-given], .key[data-colour]").count(), 0);
  const said = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel);
    return `${document.body.textContent} ${labels}`;
  });
  assert.doesNotMatch(said, new RegExp(`${words.join("|")}|Letter \\d is|\\b\\p{L} (right|absent)`, "iu"));
}

describe("masked letters", () => {
  const setUp = useBrowser();

  it("leave only colours on the board, the keys and in speech, until the round is over", async (t) => {
    const { round } = await setUp(t);
    const { ada, host, rivals } = await round({ peek: true });
    await ada.guess("geese");
    await setMask(ada, true);
    await ada.enter("earth");
    await becomes(() => ada.rows(), masked("BBBGG", "YBBYY"));
    await ada.sees(/^A hidden word: elsewhere, absent.* 4 guesses left\.$/, "#announcer");
    await ada.page.keyboard.type("tho");
    await becomes(() => ada.page.locator('.own [data-state="typing"] [data-filled]').count(), 3);
    await assertGivesNothingAway(ada, "geese", "earth");
    await assertAccessible(ada, "a masked board");

    await ada.page.reload();
    await ada.sees("letters masked", ".message");
    await rivals[0].guess("crane");
    await ada.enter("se");
    await ada.waitFor(".game[data-watching]");
    await becomes(() => ada.rows(".arena"), masked("BBBBG"));
    await assertGivesNothingAway(ada, "geese", "earth", "those", "crane");
    await setMask(ada, false);
    await becomes(async () => (await ada.rows(".arena")).map(({ word }) => word), ["crane"]);
    await setMask(ada, true);

    await host.press("skip");
    await becomes(async () => (await ada.rows("main")).some(({ word }) => word === "earth"), true);
  });

  it("are not named in a refusal", async (t) => {
    const { round } = await setUp(t);
    const { ada } = await round({ hard_mode: true });
    await setMask(ada, true);
    await ada.enter("thzzz");
    await ada.sees("That is not in the word list.", ".message");
    await assertGivesNothingAway(ada, "thzzz");
    await ada.page.keyboard.press("Escape");
    await ada.enter("geese");
    await ada.enter("earth");
    await ada.sees(/^Hard mode: /, ".message");
    assert.doesNotMatch((await ada.texts(".message"))[0], /\b[SE]\b|\d/);
  });

  it("include those given as help, but not an opener, which everyone has", async (t) => {
    const { visit, lobby, seatOf } = await setUp(t);
    const host = await lobby({ words: null, random_opener: true });
    const ada = await (await visit()).join(host.code, "Ada");
    await setMask(ada, true);
    await host.call("PATCH", `/players/${(await seatOf(ada)).id}`, { help: 2 });
    await begin(host);
    const { opener } = await host.snapshot();
    await becomes(() => ada.rows(), [opener]);
    await setMask(ada, false);
    await ada.waitFor(".tile[data-given]");
    await setMask(ada, true);
    await becomes(() => ada.page.locator(".tile[data-given]").count(), 0);
    assert.doesNotMatch(await ada.page.locator(".entry").getAttribute("aria-label"), /Letter \d/);
  });

  it("include a battle's finished words, which a rival may still have to find", async (t) => {
    const { round } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const { ada } = await round({ mode: "battle", words: twoWords });
    await setMask(ada, true);
    await ada.enter((await wordsOnScreen(ada)).answer);
    await ada.sees("Solved!", ".message");
    await ada.sees(/^Solved! Word 2/, "#announcer");
    await assertGivesNothingAway(ada, "those", "frog");
  });

  it("include those of a board in the crowd", async (t) => {
    const { visit, lobby } = await setUp(t);
    const host = await lobby({ crowd: "same_word", playing: true });
    await begin(host);
    const ada = await (await visit()).open(`watch/${(await host.snapshot()).watch}`);
    await ada.waitFor(".keyboard");
    await ada.press("Preferences");
    await ada.page.getByLabel("Mask my letters").check();
    await ada.closeDialog();
    await ada.enter("geese");
    await becomes(() => ada.rows(), masked("BBBGG"));
    await assertGivesNothingAway(ada, "geese");
  });
});

describe("the overlay of one board", () => {
  const setUp = useBrowser();
  const corner = { viewport: { width: 280, height: 400 } };

  it("shows that player's colours among fifty, on no background and with no code", async (t) => {
    const { visit, lobby, seatOf, base, api } = await setUp(t);
    const host = await lobby({ words: twoWords, max_players: 60, crowd: "same_word" });
    const rivals = await Promise.all(Array.from({ length: 49 }, () => host.join()));
    const ada = await (await visit()).join(host.code, "Ada");
    await ada.unfold("TV and streaming");
    await assertAccessible(ada, "the links for streaming");
    const { pathname, search } = new URL(await copiedBy(ada, "Copy link to my board"));
    const source = await (await visit(corner, base)).open(pathname.slice(1) + search);
    await source.sees("Ada", ".racer .name");

    await begin(host);
    const { answer, near, far } = await wordsOfRound(host);
    for (const rival of rivals.slice(0, 5)) await rival.guess(answer);
    await ada.guess(near.word);
    await api.call("POST", `/api/v1${pathname}/guesses`, { body: { word: far.word } });
    await becomes(() => source.rows(".racer"), masked(near.colours));
    await source.sees("Crowd: 1 playing · 0 solved", ".crowd-tally");
    assert.equal(await source.canType(), false);
    assert.ok(!(source.page.url() + (await source.texts("#app"))).includes(host.code));
    const backgrounds = await source.page
      .locator("html, body, main")
      .evaluateAll((elements) => elements.map((element) => getComputedStyle(element).backgroundColor));
    assert.deepEqual([...new Set(backgrounds)], ["rgba(0, 0, 0, 0)"]);
    await assertFits(source, ".tile, .timer, .name, .crowd-tally");
    await assertAccessible(source, "the overlay of a board");

    await host.press("skip");
    await source.sees("Results of round 1", "h1");
    await becomes(() => source.rows(".racer"), masked(near.colours));
    await assertAccessible(source, "the overlay between rounds");
    await host.press("skip");
    await becomes(() => source.rows(".racer"), []);
    await (await seatOf(ada)).leave();
    await source.sees(/no longer|left|gone/, "p.overlay-line");
  });
});
