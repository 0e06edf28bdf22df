// What a first visit costs on the wire, with nothing cached.
import assert from "node:assert/strict";
import { once } from "node:events";
import net from "node:net";
import { describe, it } from "node:test";
import { catalogueOf } from "../support/catalogues.js";
import { named } from "./support/browser.js";
import { useBrowser } from "./support/scenes.js";

const maxFiles = 7;
const maxBytes = 80_000;

/** A relay on loopback that counts all bytes in both directions, and the requests that are not for the API. */
async function meter(t, port) {
  const tally = { bytes: 0, files: [] };
  const relay = net.createServer((browser) => {
    const server = net.connect(port, "127.0.0.1");
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      from.on("data", (chunk) => {
        tally.bytes += chunk.length;
      });
      from.on("error", () => to.destroy()).pipe(to);
    }
    browser.on("data", (chunk) => tally.files.push(...(String(chunk).match(/^GET \/(?!api\/)\S*/gm) ?? [])));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  return { tally, url: named(`http://127.0.0.1:${relay.address().port}`) };
}

/** A browser with tabs asks for the icon too, and the headless shell does not. */
const addIcon = ({ page }, { files }) =>
  files.includes("GET /static/icon.svg") ||
  page.evaluate(() => Object.assign(new Image(), { src: "static/icon.svg" }).decode());

const journeys = {
  async "from the home page to the first round"(visitor) {
    await (await visitor.open()).press("Play against bots");
    await visitor.waitFor(".keyboard");
  },
  async "to the television"(visitor, lobby) {
    await (await visitor.open(`tv/${(await lobby()).code}`)).waitFor(".qr");
    await visitor.page.locator(".qr").evaluate((image) => image.decode());
  },
  async "to the solo page"(visitor) {
    await (await visitor.open("solo")).waitFor('.solo[aria-busy="false"]');
  },
};

describe("a first visit", () => {
  const setUp = useBrowser();

  for (const [name, travel] of Object.entries(journeys)) {
    it(`${name} takes a handful of files and under 80 KB`, async (t) => {
      const { server, visit, lobby } = await setUp(t);
      const { tally, url } = await meter(t, server.port);
      const visitor = await visit(undefined, url);
      await travel(visitor, lobby);
      await addIcon(visitor, tally);
      t.diagnostic(`${tally.files.length} files, ${tally.bytes} bytes`);
      assert.ok(tally.files.length > 0 && tally.files.length <= maxFiles, tally.files.join("\n"));
      assert.ok(tally.bytes < maxBytes, `${tally.bytes} bytes`);
    });
  }

  // Its catalogue is the largest, and its keyboard comes with the list of languages.
  it("in Greek takes as few files, and under 90 KB", async (t) => {
    const { server, visit } = await setUp(t);
    const { tally, url } = await meter(t, server.port);
    const visitor = await (await visit({ locale: "el" }, url)).open();
    await visitor.press((await catalogueOf("el")).home.bots);
    await visitor.waitFor(".key[data-letter]");
    await addIcon(visitor, tally);
    t.diagnostic(`${tally.files.length} files, ${tally.bytes} bytes`);
    assert.ok(
      tally.files.length <= maxFiles && tally.bytes < 90_000,
      `${tally.bytes} bytes of ${tally.files}`,
    );
  });
});
