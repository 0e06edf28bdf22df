import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Client, expect, refused } from "../support/client.js";
import { fakeClock } from "../support/clock.js";
import { adminFlags, adminToken, Operator } from "../support/operator.js";
import { gather, inParallel, race, refusesToStart, serve } from "../support/scenes.js";
import { scratchFolder } from "../support/server.js";
import { Challenge, quickMatch } from "../support/strangers.js";

const hour = 3_600_000;
const sqlite = () => `sqlite:${join(scratchFolder(), "store.sqlite")}`;
const report = (seat, body) => seat.call("POST", "/abuse-reports", body);
const from = ({ url }, address) => new Client(url, { localAddress: address });

async function site(t, options) {
  const server = await serve(t, { flags: adminFlags, clock: fakeClock({ frozen: true }), ...options });
  return { ...server, operator: new Operator(server.api) };
}

test("without a token on the server there is no admin, and nobody to report to", async (t) => {
  const { api } = await serve(t);
  const [ada] = await gather(api);
  for (const route of ["", "/lobbies", `/lobbies/${ada.code}`, "/abuse-reports"])
    await refused(new Operator(api).call("GET", route), 404, "not_found");
  await refused(new Operator(api).call("DELETE", `/lobbies/${ada.code}`), 404, "not_found");
  await refused(report(ada, { about: "name" }), 404, "not_found");
});

test("a short token is refused at start, and not repeated", async () => {
  await refusesToStart(["--admin-token", "sesame"], /^(?!.*sesame).*--admin-token.*20 to 200/);
  await refusesToStart([], /^(?!.*sesame).*WORDRACE_ADMIN_TOKEN/, { WORDRACE_ADMIN_TOKEN: "sesame" });
  for (const mistyped of [["--admin-tokn", adminToken], [`--admin-tokn=${adminToken}`]])
    await refusesToStart(mistyped, /^(?!.*sesame).*--admin-tokn/);
});

test("every admin route needs the token, which no log level prints", async (t) => {
  const { api, operator, output } = await site(t, { flags: [...adminFlags, "--log-level", "trace"] });
  const [ada] = await gather(api);
  const one = [`/lobbies/${ada.code}`, `/abuse-reports/${ada.code}`];
  const routes = [
    ...["/lobbies", one[0], "/abuse-reports"].map((route) => ["GET", route]),
    ...one.map((route) => ["DELETE", route]),
  ];
  for (const token of ["", ada.token, adminToken.slice(0, -1), `${adminToken}x`]) {
    for (const route of routes) await refused(new Operator(api, token).call(...route), 401, "bad_token");
  }
  await operator.close(ada.code);
  assert.doesNotMatch(output(), /sesame/);
});

test("after ten wrong tokens an address must wait, with the right one too", async (t) => {
  const server = await site(t, { rateLimits: true });
  for (let tries = 0; tries < 10; tries++)
    await refused(new Operator(server.api, `wrong${tries}`).call("GET", "/lobbies"), 401, "bad_token");
  await refused(server.operator.call("GET", "/lobbies"), 429, "rate_limited");
  assert.deepEqual(await new Operator(from(server, "127.0.0.2")).lobbies(), []);
  server.clock.advance(10_000);
  for (let looks = 0; looks < 20; looks++) await server.operator.lobbies();
});

test("the list has every kind of lobby with its names, and nothing that depends on a secret", async (t) => {
  const { api, operator } = await site(t);
  const [[ada], [twin]] = [await race(api), await race(api, { words: ["crane"] })];
  await ada.guess("geese");
  await twin.guess("moist");
  const challenge = await Challenge.from((await gather(api, { guests: [] }))[0]);
  const cy = await challenge.attempt("Cy");
  const stranger = await quickMatch(api);

  const listed = new Map((await operator.lobbies()).map(({ code, ...rest }) => [code, rest]));
  const hosted = {
    purpose: "hosted",
    phase: "playing",
    language: "en",
    kept: false,
    present: 2,
    names: ["Ada", "Bo"],
  };
  assert.deepEqual([listed.get(ada.code), listed.get(twin.code)], [hosted, hosted]);
  assert.deepEqual(
    [challenge.id, cy.code, stranger.code].map((code) => [listed.get(code).purpose, listed.get(code).names]),
    [
      ["challenge", ["Cy"]],
      ["attempt", ["Cy"]],
      ["quick_match", [(await stranger.player()).name]],
    ],
  );
  assert.deepEqual(await expect(200, operator.call("GET", `/lobbies/${ada.code.toLowerCase()}`)), {
    code: ada.code,
    ...hosted,
  });
  for (const code of ["ZZZZZZ", "0123456789abcdef", "!"])
    await refused(operator.call("GET", `/lobbies/${code}`), 404, "lobby_not_found");
});

for (const [kind, store] of Object.entries({ memory: () => "memory", sqlite })) {
  test(`the list comes in pages on ${kind}, and looking keeps nothing alive`, async (t) => {
    const { api, operator, clock } = await site(t, { store: store() });
    const codes = await inParallel(120, async () => (await api.create()).code);
    assert.equal((await expect(200, operator.call("GET", "/lobbies"))).lobbies.length, 50);
    clock.advance(hour);
    assert.deepEqual(
      (await operator.lobbies()).map(({ code }) => code),
      codes.sort(),
    );
    clock.advance(1.1 * hour);
    assert.deepEqual(await operator.lobbies(), []);
  });
}

test("closing ends a lobby, a quick match, an attempt or a challenge for good", async (t) => {
  const store = sqlite();
  const { api, operator, kill, clock } = await site(t, { store });
  const [ada] = await race(api, { keep: true });
  const challenge = await Challenge.from((await gather(api))[0]);
  const seats = [ada, await quickMatch(api), await challenge.attempt("Cy")];
  for (const seat of seats) {
    const stream = await seat.follow();
    await operator.close(seat.code);
    assert.equal(await stream.closing(), "expired");
    await refused(operator.call("DELETE", `/lobbies/${seat.code}`), 404, "lobby_not_found");
  }
  await operator.close(challenge.id);

  await kill();
  const again = await site(t, { store, clock });
  for (const seat of seats) await refused(seat.via(again.api).call("GET", ""), 404, "lobby_not_found");
  await refused(challenge.via(again.api).read(), 404, "not_found");
});

test("a report keeps the name as it was, counts each address once, and outlives a kill", async (t) => {
  const store = sqlite();
  const server = await site(t, { store, rateLimits: true });
  const [ada, bo] = await gather(server.api, { guests: ["<b>Rude</b>"] });
  for (const seat of [ada, ada, ada.spectator.via(from(server, "127.0.0.2"))])
    await expect(204, report(seat, { about: "name", player: bo.id }));
  await expect(200, bo.call("PATCH", `/players/${bo.id}`, { name: "Sweet" }));
  await refused(
    report(ada, { about: "some free text" }),
    400,
    "bad_request",
    /"name", "words" or "behaviour"/,
  );
  await refused(report(ada, { about: "name", player: 9 }), 404, "not_found");

  await server.kill();
  const { operator, clock } = await site(t, { store, clock: server.clock });
  assert.deepEqual(await operator.reports(), [
    { code: ada.code, about: "name", name: "<b>Rude</b>", count: 2, at: clock.now() },
  ]);
  clock.advance(30 * 24 * hour);
  assert.deepEqual(await operator.reports(), []);
});

test("reports of an attempt go under its challenge, and are dismissed by hand or by closing", async (t) => {
  const { api, operator } = await site(t);
  const [ada] = await gather(api);
  const challenge = await Challenge.from(ada);
  await expect(204, report(await challenge.attempt("Cy"), { about: "words" }));
  await expect(
    204,
    api.call("POST", `${challenge.path}/abuse-reports`, { body: { about: "name", player: 1 } }),
  );
  await expect(204, report(ada, { about: "behaviour" }));
  const said = async () => (await operator.reports()).map(({ code, about, name }) => [code, about, name]);
  assert.deepEqual(await said(), [
    [ada.code, "behaviour", null],
    [challenge.id, "name", "Cy"],
    [challenge.id, "words", null],
  ]);
  await expect(204, operator.call("DELETE", `/abuse-reports/${challenge.id}`));
  assert.equal((await said()).length, 1);
  await operator.close(ada.code);
  assert.deepEqual(await said(), []);
});

test("a flood of reports is slowed, and cannot push out one that two people made", async (t) => {
  const server = await site(t);
  const [ada] = await gather(server.api);
  for (const address of ["127.0.0.2", "127.0.0.3"])
    await expect(204, report(ada.via(from(server, address)), { about: "words" }));
  await inParallel(205, async () => expect(204, report(await server.api.create(), { about: "name" })), 3);
  const reports = await server.operator.reports();
  assert.deepEqual([reports.length, reports.at(-1).code], [200, ada.code]);

  const [bo] = await gather((await site(t, { rateLimits: true })).api);
  for (let sent = 0; sent < 10; sent++) await expect(204, report(bo, { about: "name" }));
  await refused(report(bo, { about: "name" }), 429, "rate_limited");
});
