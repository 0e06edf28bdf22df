// Links, codes and results on their way out of the page, and what it costs to load.
import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { describe, it } from "node:test";
import { PNG } from "pngjs";
import { begin } from "../support/scenes.js";
import { devices } from "./support/browser.js";
import { copiedBy } from "./support/clipboard.js";
import { playWholeGame } from "./support/game.js";
import { scanQrCode } from "./support/looks.js";
import { useBrowser } from "./support/scenes.js";
import { becomes } from "./support/visitor.js";

const lanAddresses = Object.values(networkInterfaces())
  .flat()
  .filter(({ family, internal }) => family === "IPv4" && !internal)
  .map(({ address }) => address);

describe("sharing", () => {
  const setUp = useBrowser();

  it("copies the link on plain HTTP, and says Copied only when it did", async (t) => {
    const { visit, base } = await setUp(t);
    const ada = await visit();
    const code = await ada.create("Ada");
    assert.equal(await ada.page.evaluate(() => navigator.clipboard), undefined);
    assert.equal(await copiedBy(ada, "Copy invite link"), `${base}/join/${code}`);

    await ada.page.reload();
    await ada.page.evaluate(() => Object.assign(document, { execCommand: () => false }));
    await ada.press("Copy invite link");
    const field = ada.page.getByLabel("Text to copy");
    const selected = () =>
      field.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
    await becomes(selected, `${base}/join/${code}`);
    assert.deepEqual(await ada.texts(".toast"), []);
  });

  it("gives a host on localhost a link and a QR code with the LAN address", async (t) => {
    if (lanAddresses.length === 0) return t.skip("this machine is on no network");
    const { visit, server } = await setUp(t, { host: "0.0.0.0" });
    const ada = await visit({}, `http://localhost:${server.port}`);
    const code = await ada.create("Ada");
    await ada.sees(/Join at \d+\.\d+\.\d+\.\d+:/);
    const link = await copiedBy(ada, "Copy invite link");
    assert.ok(
      lanAddresses.some((address) => link === `http://${address}:${server.port}/join/${code}`),
      link,
    );
    assert.equal(await scanQrCode(ada), link);
  });

  it("keeps a sub-path in its assets, stream, invite and QR code", async (t) => {
    const { browser, visit, base, proxy } = await setUp(t, { behind: "/games/w" });
    const ada = await visit();
    const link = `${base}/join/${await ada.create("Ada")}`;
    assert.equal(ada.page.url(), link);
    assert.equal(await scanQrCode(ada), link);
    assert.equal(await copiedBy(ada, "Copy invite link"), link);
    await playWholeGame(browser, base);
    assert.ok(proxy.sent("GET", /^\/games\/w\/api\/.*\/events/).length >= 4);
    assert.deepEqual(
      proxy.requests.filter(({ url }) => !url.startsWith("/games/w/")),
      [],
    );
  });

  it("keeps the code off a streamer's screen, address and watch page", async (t) => {
    const { visit, seatOf, base } = await setUp(t);
    const ada = await (await visit()).open();
    await ada.unfold("Hosting a class");
    await ada.page.getByLabel("Hide the code").click();
    await ada.press("Create a game");
    await ada.sees(/The code is hidden/);
    await ada.page.reload();
    await ada.unfold("TV and streaming");
    const seat = await seatOf(ada);
    const overlay = await copiedBy(ada, "Copy overlay link");
    const viewer = await (await visit()).open(overlay.slice(base.length + 1).replace("?transparent", ""));
    const assertHidden = async (selector) => {
      for (const visitor of [ada, viewer]) {
        await visitor.waitFor(selector);
        assert.ok(!(visitor.page.url() + (await visitor.page.content())).includes(seat.code), selector);
        assert.equal(await visitor.page.locator(".qr").count(), 0);
      }
    };
    await assertHidden(".chips");
    await seat.configure({ pause_seconds: 0 });
    await begin(seat);
    await ada.menu("Invite your friends");
    await assertHidden(".board");

    const obs = await (await visit()).open(overlay.slice(base.length + 1));
    await obs.waitFor(".board");
    const cornerAlpha = async ({ page }) =>
      PNG.sync.read(await page.screenshot({ omitBackground: true })).data[3];
    assert.deepEqual([await cornerAlpha(obs), await cornerAlpha(viewer)], [0, 255]);
    await seat.press("stop");
    await assertHidden(".podium");

    await ada.unfold("TV and streaming");
    await ada.page.getByRole("dialog").getByLabel("Hide the code").click();
    await becomes(() => ada.texts("dialog .code"), [seat.code]);
    assert.equal(ada.page.url(), `${base}/join/${seat.code}`);
  });

  it("shares a result with every round's shapes and no letters", async (t) => {
    const { round } = await setUp(t);
    const { ada, host } = await round({ words: ["those", "chose"], scoring: "guesses" });
    await ada.guess("geese");
    await host.press("skip");
    await host.press("skip");
    await ada.sees(/Round 2 of 2/);
    await ada.page.reload();
    await ada.guess("horse");
    await host.press("skip");
    assert.equal(
      await copiedBy(ada, "Share result"),
      "wordrace: nobody scored\n\nRound 1\n⬜⬜⬜🟢🟢\n\nRound 2\n🔶🔶⬜🟢🟢",
    );
  });

  it("loads under 100 KB compressed, from the home page into a round", async (t) => {
    const { visit } = await setUp(t);
    const ada = await visit(devices.phone);
    const sizes = [];
    ada.page.on("requestfinished", (request) => sizes.push(request.sizes()));
    const sum = async (part) => (await Promise.all(sizes)).reduce((total, size) => total + size[part], 0);
    await (await ada.open()).waitFor(".home");
    const home = (await sum("responseBodySize")) + (await sum("responseHeadersSize"));
    await ada.press("Play against bots");
    await ada.waitFor("main.ready, main.game");
    const everything = await sum("responseBodySize");
    t.diagnostic(
      `home page ${home} bytes with headers; all files ${everything} bytes, their headers ${await sum("responseHeadersSize")}`,
    );
    assert.ok(home > 10_000 && home < 100_000, `${home} bytes`);
    assert.ok(everything < 100_000, `${everything} bytes`);
  });
});
