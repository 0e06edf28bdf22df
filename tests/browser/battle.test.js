// A battle while it runs. Its two words differ in length, so that the board tells which one is in play.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fakeClock } from "../support/clock.js";
import { begin, inParallel } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { assertAccessible, assertFits } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const rules = { mode: "battle", words: ["those", "frog"], any_guess: true };
const answerOf = async (seat) => ((await seat.player()).word_length === 5 ? "those" : "frog");
const miss = async (seat) => seat.guess("z".repeat((await answerOf(seat)).length));

async function fall(seat) {
  while (!(await seat.player()).out) await miss(seat);
}

describe("a battle", () => {
  const setUp = useBrowser();

  it("goes from word to word with no key lost, whether the reply or the events come first", async (t) => {
    const { round, proxy, seatOf } = await setUp(t, { behind: "", clock: fakeClock({ frozen: true }) });
    const { ada } = await round({ ...rules, rivals: ["Bo", "Cy"] });
    const seat = await seatOf(ada);
    const [first, second] = (await answerOf(seat)) === "those" ? ["those", "frog"] : ["frog", "those"];
    const wrong = "z".repeat(second.length);
    await ada.sees(/^3 of 3 left0 solved100$/, ".race-bar");

    // The events come, and the reply is lost after the next word has been entered.
    let held;
    proxy.meddle = ({ url }, response, forward) => {
      if (!url.endsWith("/guesses") || held) return forward();
      held = response;
      forward(() => {});
    };
    const hits = await ada.glimpses(".hits");
    await ada.enter(first);
    await becomes(hits, /^You hit (Bo and Cy|Cy and Bo)$/m);
    await becomes(() => ada.page.locator(".own .tile").count(), 6 * second.length);
    await ada.enter(wrong);
    await becomes(() => ada.rows(), [{ word: wrong, colours: "" }]);
    held.destroy();
    await becomes(() => ada.rows(), [{ word: wrong, colours: "B".repeat(second.length) }]);
    const sent = proxy.sent("POST", /guesses$/).map(({ body }) => JSON.parse(body));
    assert.deepEqual(
      [...new Set(sent.map(({ word, puzzle, row }) => `${word} ${puzzle}/${row}`))],
      [`${first} 1/1`, `${wrong} 2/1`],
    );

    await ada.page.keyboard.type(second.slice(0, 2));
    await ada.page.reload();
    await becomes(async () => (await ada.rows()).map(({ word }) => word), [wrong, second.slice(0, 2)]);

    // The reply comes, and the events do not.
    await becomes(() => proxy.openStreams, 1);
    proxy.strandStreams();
    await ada.enter(second.slice(2));
    await ada.sees(`${second.toUpperCase()} solved!`, ".message");
    await ada.page.keyboard.type("ab");
    proxy.cutStreams();
    await becomes(() => ada.rows(), [{ word: "ab", colours: "" }]);
    await ada.sees(`${second} solved! Word 3, ${first.length} letters.`, "#announcer");
    await ada.sees("2 solved", ".own-score");
    await assertAccessible(ada, "a battle on a laptop");
  });

  it("shows hits, says little, and lets whoever is out watch the letters", async (t) => {
    const clock = fakeClock({ frozen: true });
    const { round, seatOf } = await setUp(t, { clock });
    const { ada, rivals } = await round({
      ...rules,
      peek: true,
      rivals: ["Bo", "Cy"],
      device: devices.smallPhone,
    });
    const [bo] = rivals;
    await ada.page.locator("#announcer").evaluate((region) => {
      window.said = [];
      new MutationObserver(() => window.said.push(region.textContent)).observe(region, { childList: true });
    });
    const [health, hits] = [await ada.glimpses(".race-bar .health"), await ada.glimpses(".hits")];
    for (let solves = 0; solves < 5; solves++) await bo.guess(await answerOf(bo));
    await becomes(health, /^80−4$/m);
    await becomes(hits, /^Bo hit you$/m);
    clock.advance(9000);
    await becomes(() => ada.texts(".health strong"), ["78", "98", "78"]);
    assert.ok((await ada.page.evaluate(() => window.said)).length <= 1);
    await assertFits(ada, ".own .tile, .key, .rivals .racer, .health");
    await assertAccessible(ada, "a battle on a phone");

    await fall(await seatOf(ada));
    await ada.sees("You’re out of the battle", ".sideline h1");
    await ada.sees("You’re out of the battle", "#announcer");
    const { word } = await miss(bo);
    await becomes(async () => (await ada.rows(".arena")).map((row) => row.word), [word]);
    await bo.guess(await answerOf(bo));
    await becomes(() => ada.rows(".arena"), []);
    await assertAccessible(ada, "out of a battle");
  });

  it("has a health bar for each of 50 on the television, and boards for the last few", async (t) => {
    const { visit, lobby } = await setUp(t, { clock: fakeClock({ frozen: true }) });
    const host = await lobby({ ...rules, max_players: 50, teams: 2 });
    const seats = await inParallel(50, () => host.join());
    await begin(host);
    await fall(seats[0]);
    const tv = await (await visit(devices.tv)).open(`tv/${host.code}`);
    await tv.sees("49 of 50 left", ".how-many-left");
    assert.deepEqual(await tv.texts(".fighter[data-out] .name"), [(await seats[0].player()).name]);
    const hits = await tv.glimpses(".hits");
    await seats[1].guess(await answerOf(seats[1]));
    await becomes(hits, new RegExp(`^${(await seats[1].player()).name} hit .* and 2 others$`, "m"));
    await becomes(async () => (await tv.texts(".team-line li")).length, 2);
    await assertFits(tv, ".fighter, .health, .team-line");
    const cut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
    assert.equal(await tv.page.locator(".fighter .name").evaluateAll(cut), 0);
    assert.doesNotMatch((await tv.texts(".tv-bar"))[0], /Round|\d:\d\d/);
    await assertAccessible(tv, "health bars");

    const { players } = await host.snapshot();
    const last = [1, 2].map((team) => players.findLast((player) => player.team === team && !player.out).id);
    await inParallel(49, (index) => last.includes(seats[index + 1].id) || seats[index + 1].leave());
    await becomes(() => tv.page.locator(".racer .health").count(), 2);
    await tv.sees(/^1 out/, ".who-is-out");
    await assertFits(tv, ".racer, .tile, .who-is-out");
    await assertAccessible(tv, "the last two");
  });
});
