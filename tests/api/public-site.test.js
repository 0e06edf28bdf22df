// The site's own settings, and what chat apps, phones, crawlers and programs are given.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { readJson } from "../support/catalogues.js";
import { Client, expect, refused, Seat } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { description } from "../support/contract.js";
import {
  begin,
  changesNothing,
  eventually,
  gather,
  refusesToStart,
  serve,
  sharedServer,
} from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { Challenge, quickMatch, tryQuickMatch } from "../support/strangers.js";

const cardOf = (html) =>
  Object.fromEntries(
    Array.from(html.matchAll(/property="og:(\w+)" content="([^"]*)"/g), (match) => match.slice(1)),
  );

function sizeOf({ bytes, headers }) {
  const { width, height } = PNG.sync.read(bytes);
  return `${headers["content-type"]} ${width}x${height}`;
}

test("creating a game takes the password, and joining one does not", async (t) => {
  const flags = ["--create-password", "open sesame", "--log-level", "trace"];
  const { url, api, clock, output } = await serve(t, {
    flags,
    rateLimits: true,
    clock: fakeClock({ frozen: true }),
  });
  const knowing = (password) => new Client(url, { headers: { "x-create-password": password } });
  const tryCreate = (client) => client.call("POST", "/api/v1/lobbies");
  await refused(tryCreate(api), 403, "password_needed", /X-Create-Password/);
  await (await knowing("open sesame").create()).via(api).join("Bo");

  for (let tries = 0; tries < 30; tries++)
    await refused(tryCreate(knowing("Open sesame")), 403, "password_needed");
  await refused(tryCreate(knowing("open sesame")), 429, "rate_limited");
  clock.advance(10_000);
  await knowing("open sesame").create();
  assert.doesNotMatch(output(), /sesame/);
});

test("quick match can be switched off, by flag or by variable", async (t) => {
  for (const options of [{ flags: ["--no-quick-match"] }, { env: { WORDRACE_NO_QUICK_MATCH: "1" } }]) {
    const { api } = await serve(t, options);
    await refused(tryQuickMatch(api), 404, "not_found", /no quick matches/);
    await refused(api.call("GET", "/api/v1/quick-match"), 404, "not_found");
  }
  await quickMatch((await serve(t, { env: { WORDRACE_NO_QUICK_MATCH: "false" } })).api);
});

test("a bad name, link or password is refused at start", async () => {
  for (const [flag, values] of Object.entries({
    "--site-name": [" ", "two\nlines", "x".repeat(81)],
    "--legal-url": ["javascript:alert(1)", "example.org/legal", 'https://example.org/"'],
    "--create-password": ["", "pässword", " padded"],
  })) {
    for (const value of values) await refusesToStart([flag, value], new RegExp(flag));
  }
});

describe("a site with a name", () => {
  const name = 'Tom & "Jo" <club>';
  const server = sharedServer({ flags: ["--site-name", name] });
  const get = (path, headers) => server.api.call("GET", path, { headers });

  test("shows it as text, in the page and in the manifest", async () => {
    const { text } = await get("/");
    assert.match(text, /<title>Tom &amp; &quot;Jo&quot; &lt;club><\/title>/);
    assert.ok(!text.includes("<club"));
    assert.equal((await expect(200, get("/app.webmanifest"))).name, name);
  });

  test("gives each kind of link a card with a picture, the same for any code, and takes no seat", async () => {
    const [ada] = await gather(server.api);
    const challenge = await Challenge.from(ada);
    const titles = [];
    await changesNothing(ada, async () => {
      for (const [real, invented] of [
        [`/join/${ada.code}`, "/join/ZZZZZZ"],
        [`/challenge/${challenge.id}`, "/challenge/0"],
        ["/solo?daily=2031-03-01&letters=7", "/solo?daily=%22%3E"],
      ]) {
        const { text } = await get(real);
        assert.equal(text, (await get(invented)).text);
        const { title, image } = cardOf(text);
        titles.push(title);
        assert.equal(image, `${server.url}/static/card.png`);
      }
    });
    assert.deepEqual(titles, ["You’re invited to a word race", "You’ve been challenged!", "The daily word"]);
    assert.deepEqual(await challenge.table(), []);
    assert.equal(sizeOf(await get("/static/card.png")), "image/png 1200x630");
  });

  test("writes a card in its link's language, and the page in the reader's", async () => {
    const cases = [
      ["", "pt-PT,en;q=0.5", "pt", "pt"],
      ["", "ja, en;q=0.2, el;q=0.8", "el", "el"],
      ["", "nb", "en", "en"],
      ["", ";;q=,\u00e9", "en", "en"],
      ["?lang=ar", "de-AT", "ar", "de"],
      ["?lang=%22%3E", "de", "en", "de"],
    ];
    for (const [query, accepted, card, page] of cases) {
      const { text, headers } = await get(`/join/K7MQ2X${query}`, { "accept-language": accepted });
      const wordsIn = (tag) => readJson(`translations/${tag}/page.json`);
      assert.equal(cardOf(text).title, wordsIn(card).cards.join.title);
      assert.ok(
        text.includes(`<noscript>${wordsIn(page).noscript}<`) && text.includes(`words-${page}.js`),
        text,
      );
      assert.match(headers.vary, /Accept-Language/);
    }
  });

  test("names the picture by a proxy's address", async () => {
    const proxied = { host: "example.org", "x-forwarded-proto": "https", "x-forwarded-prefix": "/games/w/" };
    assert.equal(
      cardOf((await get("/join/K7MQ2X", proxied)).text).image,
      "https://example.org/games/w/static/card.png",
    );
    const odd = await get("/join/K7MQ2X", { "x-forwarded-prefix": '/"><b>' });
    assert.deepEqual([odd.status, cardOf(odd.text).image], [200, undefined]);
  });

  test("has a manifest whose icons are what it says", async () => {
    const { icons, start_url, display } = await expect(200, get("/app.webmanifest"));
    assert.deepEqual([start_url, display, icons.length], ["./", "standalone", 4]);
    for (const { src, sizes, type } of icons) assert.equal(sizeOf(await get(`/${src}`)), `${type} ${sizes}`);
  });

  test("keeps games out of search, and lets chat apps in", async () => {
    const groups = (await expect(200, get("/robots.txt"))).split("\n\n");
    const rulesFor = (agent) =>
      groups.find((group) => group.includes(`User-agent: ${agent}\n`)).match(/^(Dis)?allow.*/gim);
    assert.deepEqual(rulesFor("*"), ["Allow: /$", "Allow: /solo", "Allow: /static/", "Disallow: /"]);
    assert.deepEqual(rulesFor("Twitterbot"), ["Disallow: /api/"]);
    for (const [path, tag] of [
      ...["/", "/solo"].map((open) => [open, undefined]),
      ...["/play", "/join/A", "/tv/A", "/watch/A", "/challenge/A"].map((game) => [game, "noindex"]),
    ])
      assert.equal((await get(path)).headers["x-robots-tag"], tag, path);
  });

  test("serves its whole description as one file", async () => {
    const { text, body } = await get("/openapi.json");
    const routes = ({ paths }) => Object.entries(paths).map(([path, item]) => [path, Object.keys(item)]);
    assert.deepEqual(routes(body), routes(description));
    assert.doesNotMatch(text, /"\$ref": "[^#]/);
  });

  test("shows a seat that says so as a bot, which never becomes the host", async () => {
    const [ada] = await gather(server.api, { guests: [] });
    const program = new Seat(
      server.api,
      await expect(201, ada.spectator.call("POST", "/players", { bot: true })),
    );
    const bo = await ada.join("Bo");
    const { bot, level } = await program.player();
    assert.deepEqual([bot, level, (await bo.player()).bot], [true, null, false]);
    await refused(ada.call("PUT", "/host", { player: program.id }), 400, "bad_request", /bot/);

    await begin(ada);
    for (const seat of [program, bo, ada]) await seat.guess("those");
    const [{ played }] = (await expect(200, ada.call("GET", "/report"))).words;
    assert.equal(played, 2);
    await ada.leave();
    assert.equal((await bo.snapshot()).host, bo.id);
    assert.ok((await (await quickMatch(server.api, { bot: true })).player()).bot);
  });
});

test("the solver in the manual joins as a bot and solves every round", async (t) => {
  const manual = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const [, program] = manual.match(/```js\n(.*?)```/s);
  assert.ok(program.split("\n").length <= 35);
  const file = join(scratchFolder(), "solver.mjs");
  writeFileSync(file, program);

  const { url, api } = await serve(t);
  for (const language of ["en", "es"]) {
    const host = await api.create({
      playing: false,
      settings: { rounds: 3, pause_seconds: 0, max_guesses: 12, language },
    });
    const running = promisify(execFile)(process.execPath, [file, url, host.code]);
    await eventually(async () => (await host.snapshot()).players.length === 2);
    await host.press("start");
    await running;
    const { standings, players } = await host.snapshot();
    assert.deepEqual([standings[0].solved, players[1].bot], [3, true]);
  }
});
