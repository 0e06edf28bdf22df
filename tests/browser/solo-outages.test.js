// The solo page when the server is slow, away, or hidden by a Wi-Fi login.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { useBrowser } from "./support/scenes.js";
import { openSolo, ready } from "./support/solo.js";
import { becomes } from "./support/visitor.js";

const outages = {
  "the server is away": (response) => response.destroy(),
  "the server says nothing": () => {},
  "a Wi-Fi login answers": (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in"),
};

const answered = async (visitor) => (await visitor.guesses()).map(({ word }) => word);

/** The page's own files still come. */
function cutOff(proxy, outage) {
  proxy.meddle = (request, response, forward) =>
    request.url.includes("/api/") ? outage(response) : forward();
}

describe("the solo page in an outage", () => {
  const setUp = useBrowser();

  for (const [name, outage] of Object.entries(outages)) {
    it(`says so when ${name} as a game starts, and plays what was typed meanwhile`, async (t) => {
      const { visit, proxy } = await setUp(t, { behind: "" });
      cutOff(proxy, outage);
      const ada = await (await visit()).open("solo");
      for (const place of [".message", "#announcer"]) await ada.sees(/^Trying to reach the server/, place);
      for (const word of ["qqqqq", "zzzzz"]) await ada.enter(word);
      proxy.meddle = null;
      await becomes(() => answered(ada), ["qqqqq", "zzzzz"]);
      await ada.sees("", ".message");
    });
  }

  it("keeps trying for as long as it takes", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "" });
    const ada = await visit();
    await ada.page.clock.install();
    cutOff(proxy, outages["a Wi-Fi login answers"]);
    await (await ada.open("solo")).sees(/^Trying to reach the server/, ".message");
    await ada.page.clock.fastForward("10:00");
    const tries = proxy.sent("POST", /jotto/).length;
    await becomes(() => proxy.sent("POST", /jotto/).length >= tries + 2, true);
    proxy.meddle = null;
    await ready(ada, 5);
    await ada.guess("qqqqq");
  });

  it("keeps every guess that a Wi-Fi login answered, through a reload", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "" });
    const ada = await openSolo(await visit());
    cutOff(proxy, outages["a Wi-Fi login answers"]);
    const entered = ["qqqqq", "zzzzz", "xxxxx"];
    for (const word of entered) await ada.enter(word);
    await ada.page.keyboard.type("jj");
    for (const place of [".message", "#announcer"]) await ada.sees("Still sending your guess…", place);
    await (await openSolo(ada)).sees("Still sending your guess…", ".message");
    proxy.meddle = null;
    await becomes(() => answered(ada), entered);
    assert.deepEqual((await ada.rows())[3], { word: "jj", colours: "" });
  });

  it("plays the word that was entered behind a refused one, and says why that one went", async (t) => {
    const { visit, proxy } = await setUp(t, { behind: "" });
    const ada = await openSolo(await visit());
    await ada.page.getByLabel("Real words only").check();
    await ready(ada, 5);
    const held = [];
    proxy.meddle = (_request, _response, forward) => held.push(forward);
    for (const word of ["zzzzz", "xylyl"]) await ada.enter(word);
    proxy.meddle = null;
    for (const forward of held) forward();
    await ada.sees("ZZZZZ is not in the word list.", ".toast");
    await becomes(() => answered(ada), ["xylyl"]);

    await ada.enter("qqqqq");
    await ada.sees("QQQQQ is not in the word list.", ".message");
    await ada.enter("xylyl");
    await becomes(() => answered(ada), ["xylyl", "xylyl"]);
  });
});
